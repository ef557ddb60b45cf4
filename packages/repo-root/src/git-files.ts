import { lstatSync, readFileSync, readlinkSync, realpathSync, type Stats, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Git's own bound on a `.git` file. It also keeps a planted giant from being read. */
const MAX_BYTES = 1 << 20;

export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const stat = (path: string): Stats | undefined =>
  attempt(() => statSync(path, { throwIfNoEntry: false }));

export const realPath = (path: string): string => attempt(() => realpathSync.native(path)) ?? path;

/** The real path of the folder `path`, or for a file or a missing path, of the nearest above it. */
export function nearestFolder(path: string): string {
  let dir = resolve(path);
  while (!stat(dir)?.isDirectory() && dir !== dirname(dir)) dir = dirname(dir);
  return realPath(dir);
}

/** A small regular file's text. A FIFO would block the read, so it is never opened. */
export function readSmallFile(path: string): string | undefined {
  const stats = stat(path);
  if (!stats?.isFile() || stats.size > MAX_BYTES) return undefined;
  return attempt(() => readFileSync(path, "utf8"));
}

/** Reads a configuration value or a variable as git reads a boolean. */
export function gitBoolean(value: string | undefined): boolean {
  return value !== undefined && !/^(?:false|no|off|0|)$/i.test(value);
}

const withoutLineEnd = (text: string): string => text.replace(/[\r\n]+$/, "");

export function commonDirOf(gitDir: string): string {
  const pointer = readSmallFile(join(gitDir, "commondir"));
  return pointer ? realPath(resolve(gitDir, withoutLineEnd(pointer))) : gitDir;
}

function hasValidHead(gitDir: string): boolean {
  const head = join(gitDir, "HEAD");
  const stats = attempt(() => lstatSync(head, { throwIfNoEntry: false }));
  if (!stats) return false;
  if (stats.isSymbolicLink()) return readlinkSync(head).startsWith("refs/");
  return /^(?:ref:\s*refs\/|[0-9a-fA-F]{40})/.test(readSmallFile(head) ?? "");
}

/** Git's test: a valid HEAD here, and `objects` and `refs` in the common folder. */
export function isGitDir(path: string): boolean {
  if (!hasValidHead(path)) return false;
  const common = commonDirOf(path);
  return ["objects", "refs"].every((name) => stat(join(common, name))?.isDirectory());
}

/** The git folder that a `gitdir: PATH` file names, if it is one. */
export function followGitFile(path: string): string | undefined {
  const text = readSmallFile(path);
  if (!text?.startsWith("gitdir: ")) return undefined;
  const target = realPath(resolve(dirname(path), withoutLineEnd(text.slice("gitdir: ".length))));
  return isGitDir(target) ? target : undefined;
}
