import { join, sep } from "node:path";
import type { Diagnostic } from "@lorewalk/core";
import { ancestorsOf, comparePaths } from "@lorewalk/core/internal";
import { readFailureDiagnostic, type Source } from "@lorewalk/source";
import { walk } from "@lorewalk/walker";
import type { Session } from "../session.ts";
import type { MergeOptions, MergeScope } from "./types.ts";
import { walkOptions } from "./walk-options.ts";

/** A folder gives only the first of these that it has. */
const ALTERNATIVES = ["CLAUDE.md", "AGENTS.md", "GEMINI.md"];
/** What each folder gives, in order. */
const NAMES = [...ALTERNATIVES, ".claude/CLAUDE.md", ".claude/rules/**/*.md", "CLAUDE.local.md"];

export interface MergeSource {
  path: string;
  scope: MergeScope;
  /** The folder that gives it. The global file has none. */
  folder: string | undefined;
}

interface Found {
  path: string;
  folder: string;
  name: string;
}

/** Looks up `name` in one folder without listing it: a folder above may be huge or unreadable. */
async function lookUp(source: Source, folder: string, name: string, problems: Diagnostic[]) {
  const segments = name.split("/");
  const wild = segments.findIndex((segment) => /[*?[{]/.test(segment));
  const path = join(folder, ...(wild < 0 ? segments : segments.slice(0, wild)));
  if (!source.lstat(path)) return [];
  if (source.stat(path)?.type === (wild < 0 ? "file" : "directory")) {
    if (wild < 0) return [path];
    const rest = segments.slice(wild);
    const maxDepth = rest[0] === "**" ? undefined : 0;
    const options = { ignore: false, hidden: true, excludeUnlessTracked: [], maxDepth };
    const found = await walk(path, { ...options, names: [rest.join("/")] });
    problems.push(...found.diagnostics.filter(({ rule }) => rule !== "walk-truncated"));
    const real = source.realPath(path) as string;
    return found.files.map((file) => path + file.path.slice(real.length));
  }
  const failure = source.read(path);
  if (!failure.ok) problems.push(readFailureDiagnostic(path, failure));
  return [];
}

function isOutranked({ folder, name }: Found, source: Source): boolean {
  const before = ALTERNATIVES.slice(0, Math.max(0, ALTERNATIVES.indexOf(name)));
  return before.some((other) => source.stat(join(folder, other))?.type === "file");
}

/** The files that `merge` starts from, in order: global, the folders down to `dir`, the subtree. */
export async function findMergeSources(
  session: Session,
  options: MergeOptions,
): Promise<{ sources: MergeSource[]; diagnostics: Diagnostic[] }> {
  const { source, home } = session;
  const dir = session.folder(options.dir);
  const walking = walkOptions(session, options, { names: NAMES, hidden: [".claude"] });
  const { names } = walking;
  const diagnostics: Diagnostic[] = [];
  const sources: MergeSource[] = [];
  const add = (found: Found, scope: MergeScope): void => {
    if (names === NAMES && isOutranked(found, source)) return;
    sources.push({ path: found.path, scope, folder: found.folder });
  };

  const globalNames = names === NAMES ? ["CLAUDE.md"] : names.filter((name) => !/[*/]/.test(name));
  for (const name of home && options.global !== false ? globalNames : []) {
    const [path] = await lookUp(source, join(home as string, ".claude"), name, diagnostics);
    if (path) sources.push({ path, scope: "global", folder: undefined });
  }
  // The top of the file system is left out, unless it is `dir` itself.
  for (const folder of [...ancestorsOf(dir).slice(1, -1), dir]) {
    for (const name of names) {
      const paths = await lookUp(source, folder, name, diagnostics);
      for (const path of paths) add({ path, folder, name }, "ancestor");
    }
  }
  if (options.subtree === false) return { sources, diagnostics };

  const below = await walk(dir, walking);
  const depth = ({ folder }: Found): number =>
    options.order === "breadth" ? folder.split(sep).length : 0;
  const inOrder = (a: Found, b: Found): number =>
    depth(a) - depth(b) ||
    comparePaths(a.folder, b.folder) ||
    names.indexOf(a.name) - names.indexOf(b.name);
  for (const found of below.files.filter(({ folder }) => folder !== dir).sort(inOrder)) {
    add(found, "subtree");
  }
  return { sources, diagnostics: diagnostics.concat(below.diagnostics) };
}
