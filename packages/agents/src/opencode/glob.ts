import { basename, dirname, isAbsolute, resolve } from "node:path";
import { oncePer } from "@lorewalk/core/internal";
import type { FolderEntry } from "@lorewalk/source";
import { backtracks, expandBraces } from "@lorewalk/syntax/glob";
import { child } from "../engine/folders.ts";
import { globMatcher } from "../engine/globs.ts";
import { locate } from "../engine/mentions.ts";
import type { Run } from "../engine/run.ts";

const MAGIC = /[*?[(]/;

/** What each segment matches in one listing. A `**` pattern asks again from every start folder. */
const matchesIn = oncePer((_: readonly FolderEntry[]) => new Map<string, string[]>());

function namesMatching(
  run: Run,
  folder: string,
  segment: string,
  matches: (name: string) => boolean,
): string[] {
  const listing = run.source.list(folder) ?? [];
  const known = matchesIn(listing);
  if (!known.has(segment)) known.set(segment, listing.map(({ name }) => name).filter(matches));
  return known.get(segment) as string[];
}

/**
 * `top` and all below it, less git's own folder. As in opencode, `**` goes through no link, though
 * it may end at one unless it starts the pattern.
 */
function foldersFrom(run: Run, top: string, mayEndAtLink: boolean): string[] {
  const found: string[] = [];
  const pending = [top];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    found.push(folder);
    for (const { name, type } of run.source.list(folder)?.toReversed() ?? []) {
      if (type === "directory" && name !== ".git") pending.push(child(folder, name));
      else if (type === "link" && mayEndAtLink) found.push(child(folder, name));
    }
  }
  return found;
}

function expand(run: Run, folder: string, pattern: string): string[] {
  const segments = pattern.split("/").filter(Boolean);
  if (segments.at(-1) === "**") segments.push("*");
  let paths = [folder];
  for (const [i, segment] of segments.entries()) {
    const matches = globMatcher(segment);
    const step = (path: string): string[] => {
      if (segment === "**") return foldersFrom(run, path, i > 0);
      if (!MAGIC.test(segment)) return [resolve(path, segment)];
      return namesMatching(run, path, segment, matches).map((name) => child(path, name));
    };
    paths = [...new Set(paths.flatMap(step))];
  }
  return paths.filter((path) => run.isFile(path));
}

/** The files that one item of `instructions` names. A relative one is tried from each folder. */
export function filesNamed(run: Run, item: string, folders: readonly string[]): string[] {
  const from = (folder: string, glob: string): string[] =>
    backtracks(glob)
      ? []
      : (expandBraces([glob]) ?? []).flatMap((plain) => expand(run, folder, plain));
  if (!item.startsWith("~/") && !isAbsolute(item))
    return folders.flatMap((folder) => from(folder, item));
  const path = locate(run, run.cwd, item);
  return path ? from(dirname(path), basename(path)) : [];
}
