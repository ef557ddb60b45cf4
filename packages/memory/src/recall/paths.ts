import { isAbsolute } from "node:path";
import { relativePosix } from "@lorewalk/core/internal";
import { backtracks, globMatcher } from "@lorewalk/syntax/glob";
import type { Note } from "../notes/shelves.ts";
import type { Store } from "../store/store.ts";
import { excerpt } from "../text.ts";

/** Tells whether one of a note's `paths` covers one of `given`, which are taken from the root. */
export function pathMatcher(store: Store, given: readonly string[]): (note: Note) => boolean {
  const { root } = store.options;
  const files = given.map((file) => (root && isAbsolute(file) ? relativePosix(root, file) : file));
  const known = new Map<string, boolean>();
  const covers = (glob: string, note: Note): boolean => {
    if (backtracks(glob)) {
      const message = `The pattern "${excerpt(glob, 60)}" has too many wildcards, and is not used.`;
      store.warn("memory-front-matter", note.path, message);
      return false;
    }
    if (!known.has(glob)) known.set(glob, files.some(globMatcher(glob)));
    return known.get(glob) === true;
  };
  return (note) => files.length > 0 && note.paths.some((glob) => covers(glob, note));
}
