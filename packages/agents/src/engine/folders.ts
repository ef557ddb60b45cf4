import { basename, dirname, resolve, sep } from "node:path";
import type { Source } from "@lorewalk/source";
import { textOf } from "./text.ts";

/** Where to look. `root` counts as holding a `.git`, whether or not the source shows one. */
export interface Tree {
  source: Source;
  root?: string;
  lacks?(folder: string, name: string): boolean;
}

/** For normalised paths. It is called too often to go through `path.relative`. */
export function within(path: string, folder: string): boolean {
  if (!path.startsWith(folder)) return false;
  return path.length === folder.length || folder.endsWith(sep) || path[folder.length] === sep;
}

const MAX_FOLDERS_KEPT = 2000;
const MAX_NAMES_KEPT = 100;

/**
 * Every session asks for the same names in the folders above it. A cache finds a string that it has
 * seen much sooner than an equal one, so each path is spelled out once.
 */
interface Spelling {
  path: string;
  parent: string;
  children: Map<string, string>;
}

const spellings = new Map<string, Spelling>();
let latest: Spelling | undefined;

function spellingOf(path: string): Spelling {
  let spelling = spellings.get(path);
  if (!spelling) {
    if (spellings.size >= MAX_FOLDERS_KEPT) spellings.clear();
    const parent = dirname(path);
    spelling = { path, parent: spellings.get(parent)?.path ?? parent, children: new Map() };
    spellings.set(path, spelling);
  }
  return spelling;
}

/** The folders from `top` down to `folder`, both included. With no `top`, all that are above. */
export function foldersDown(top: string | undefined, folder: string): string[] {
  const chain: string[] = [];
  for (let at = spellingOf(folder); ; at = spellingOf(at.parent)) {
    chain.push(at.path);
    if (at.path === top || at.parent === at.path) return chain.reverse();
  }
}

/** `join` for a normalised folder and a plain name, without normalising again. */
export function child(folder: string, name: string): string {
  // Several names are asked for in one folder in a row.
  if (latest?.path !== folder) latest = spellingOf(folder);
  const { children } = latest;
  let path = children.get(name);
  if (!path) {
    const native = sep === "/" ? name : name.replaceAll("/", sep);
    path = folder.endsWith(sep) ? folder + native : folder + sep + native;
    if (children.size < MAX_NAMES_KEPT) children.set(name, path);
  }
  return path;
}

function nearestFolder(start: string, test: (folder: string) => boolean): string | undefined {
  return foldersDown(undefined, start).findLast(test);
}

/** The nearest folder at or above `start` that holds any of `markers`. */
export function markedRoot(
  tree: Tree,
  start: string,
  markers: readonly string[] = [".git"],
): string | undefined {
  return nearestFolder(start, (folder) =>
    markers.some(
      (name) =>
        (name === ".git" && folder === tree.root) ||
        (!tree.lacks?.(folder, name) && tree.source.stat(child(folder, name))),
    ),
  );
}

/** The top of the enclosing work tree. Unlike a marker, a `.git` that is no repository is passed. */
export function workTreeTop(tree: Tree, start: string): string | undefined {
  const { source, root } = tree;
  return nearestFolder(start, (folder) => {
    if (folder === root) return true;
    if (tree.lacks?.(folder, ".git")) return false;
    const type = source.stat(child(folder, ".git"))?.type;
    if (type !== "directory") return type === "file";
    return ["HEAD", "objects", "refs"].every((name) => source.stat(child(folder, `.git/${name}`)));
  });
}

function pointerIn(source: Source, path: string): string | undefined {
  const file = source.read(path);
  if (!file.ok) return undefined;
  const target = textOf(file.bytes)
    .trim()
    .replace(/^gitdir:\s*/, "");
  return source.realPath(resolve(dirname(path), target));
}

/** The checkout that the linked worktree `top` belongs to. Any other `top` is its own. */
export function mainCheckout(source: Source, top: string): string {
  const gitDir = pointerIn(source, child(top, ".git"));
  const commonDir = gitDir && pointerIn(source, child(gitDir, "commondir"));
  if (!commonDir) return top;
  return basename(commonDir) === ".git" ? dirname(commonDir) : commonDir;
}

/**
 * What lies below `top` that is no folder, depth first with names in byte order. Links are
 * followed, and each real folder is entered once.
 */
export function filesBelow(
  source: Source,
  top: string,
  enter: (path: string, name: string) => boolean = () => true,
): string[] {
  if (source.stat(top)?.type !== "directory") return [];
  const files: string[] = [];
  const visited = new Set<string | undefined>();
  const pending = [{ path: top, isFolder: true }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (!next.isFolder) files.push(next.path);
    if (!next.isFolder || visited.has(source.realPath(next.path))) continue;
    visited.add(source.realPath(next.path));
    for (const { name, type } of source.list(next.path)?.toReversed() ?? []) {
      const path = child(next.path, name);
      const isFolder = (type === "link" ? source.stat(path)?.type : type) === "directory";
      if (!isFolder || enter(path, name)) pending.push({ path, isFolder });
    }
  }
  return files;
}
