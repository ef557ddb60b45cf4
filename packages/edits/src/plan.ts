import { dirname } from "node:path";
import { groupBy, isInside, relativePosix } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import { diffOf } from "./diff.ts";
import { type Change, contentAt, contentOf, type Edit, isSameContent } from "./edit.ts";
import { exactText, replaceIn } from "./text.ts";

export interface Repository {
  source: Source;
  /** By its real path. Nothing outside it is changed. */
  root: string;
}

/** The folder of `path` or, if that is missing, the nearest entry above it. */
export function nearestAbove(source: Source, path: string): string {
  const folder = dirname(path);
  return folder === path || source.lstat(folder) ? folder : nearestAbove(source, folder);
}

/** Whether `path` is in the working tree, with nothing but plain folders on the way to it. */
export function isWritable({ source, root }: Repository, path: string): boolean {
  if (!isInside(path, root) || /(?:^|\/)\.git(?:\/|$)/i.test(relativePosix(root, path)))
    return false;
  const folder = nearestAbove(source, path);
  return source.realPath(folder) === folder && source.stat(folder)?.type === "directory";
}

function changeOf(repository: Repository, edits: readonly [Edit, ...Edit[]]): Change | undefined {
  const [first] = edits;
  const { path } = first;
  const before = isWritable(repository, path) ? contentAt(repository.source, path) : null;
  if (before === null) return undefined;
  const old = before && !("link" in before) ? exactText(before) : undefined;
  if (!old && (before instanceof Uint8Array || first.kind === "edit")) return undefined;
  const replacements = edits.flatMap((edit) => (edit.kind === "edit" ? edit.edits : []));
  const after =
    first.kind === "edit" ? old?.encode(replaceIn(old.text, replacements)) : contentOf(first);
  if (isSameContent(before, after)) return undefined;
  return { path, before, after, diff: diffOf(relativePosix(repository.root, path), before, after) };
}

/**
 * One change for each path that `edits` would alter. The replacements in one file are made together;
 * of other edits to one path, the first counts. There is none for a path that is not `isWritable`,
 * nor for a file that is not valid in its encoding.
 */
export function planEdits(repository: Repository, edits: readonly Edit[]): Change[] {
  const byPath = groupBy(edits, ({ path }) => path);
  return [...byPath.values()].flatMap((own) => changeOf(repository, own) ?? []);
}
