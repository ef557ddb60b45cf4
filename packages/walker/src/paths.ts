import { sep } from "node:path";

/** `dir` with a separator at its end. Names are then added as strings, which `join` is slow at. */
export const prefixOf = (dir: string): string => (dir.endsWith(sep) ? dir : dir + sep);

/** Whether `path`, or a folder above it, is in `folders`. */
export function isUnderAny(path: string, folders: ReadonlySet<string>): boolean {
  for (let end = path.length; end > 0; end = path.lastIndexOf(sep, end - 1)) {
    if (folders.has(path.slice(0, end))) return true;
  }
  return folders.has(path.slice(0, path.indexOf(sep) + 1));
}
