import { basename, dirname, join } from "node:path";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { createSource } from "./cached.ts";
import type { ReadOptions, Source } from "./source.ts";
import { backendOf } from "./views.ts";

/** macOS also takes the two ways to write an accented letter for the same. */
export const fold = (path: string): string => path.normalize().toLowerCase();

/** Whether `source` finds an entry of `folder` by a name in another letter case. */
export function foldsCase(source: Source, folder: string): boolean {
  const names = source.list(folder)?.map(({ name }) => name) ?? [];
  const name = names.find((one) => /[a-z]/i.test(one));
  const other = name?.replace(/[a-z]/i, (char) => String.fromCharCode(char.charCodeAt(0) ^ 32));
  return !!other && !names.includes(other) && source.lstat(join(folder, other)) !== undefined;
}

/**
 * A disk that folds letter case, as one that does not would hold the same checkout. Below `root`,
 * an entry answers only to the name that it is tracked by, or else is listed by. Tracked files
 * that differ only in case cannot all be on such a disk: they are left out, and given as `clashes`.
 */
export function exactCaseSource(
  base: Source,
  root: string,
  tracked: readonly string[],
  { maxBytes }: ReadOptions = {},
): { source: Source; clashes: ReadonlySet<string> } {
  const spellings = new Map<string, string[]>();
  for (const file of tracked) {
    for (let path = file; path; path = path.slice(0, Math.max(0, path.lastIndexOf("/")))) {
      const key = fold(path);
      if (spellings.get(key)?.includes(path)) break;
      if (!spellings.get(key)?.push(path)) spellings.set(key, [path]);
    }
  }
  const shared = new Set([...spellings.values()].filter((all) => all.length > 1).flat());
  const clashes = new Set(shared.size > 0 ? tracked.filter((file) => shared.has(file)) : []);

  const trackedAs = (path: string): string[] | undefined =>
    spellings
      .get(fold(relativePosix(root, path)))
      ?.filter((spelling) => !clashes.has(spelling))
      .map((spelling) => join(root, spelling));
  const isSpelled = (path: string): boolean =>
    trackedAs(path)?.includes(path) ??
    base.list(dirname(path))?.some(({ name }) => name === basename(path)) ??
    true;

  const source = createSource(
    {
      ...backendOf(base),
      lstat(path) {
        const info = base.lstat(path);
        return info && (!isInside(dirname(path), root) || isSpelled(path)) ? info : undefined;
      },
      list(folder) {
        if (!isInside(folder, root)) return base.list(folder);
        return base.list(folder)?.flatMap(
          (entry) =>
            trackedAs(join(folder, entry.name))
              ?.filter((path) => dirname(path) === folder)
              .map((path) => ({ name: basename(path), type: entry.type })) ?? entry,
        );
      },
    },
    maxBytes,
  );
  return { source, clashes };
}
