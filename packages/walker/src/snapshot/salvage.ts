import type { Note, Task } from "../findings.ts";
import { isUnderAny } from "../paths.ts";
import type { Snapshot } from "./file.ts";
import { STAMP_SIZE } from "./stamps.ts";

/** Tests for a few paths among very many. A length is known at once, where a hash must be made. */
function among(paths: ReadonlySet<string>): (path: string) => boolean {
  const lengths = new Set([...paths].map(({ length }) => length));
  return (path) => lengths.has(path.length) && paths.has(path);
}

export interface Salvage {
  folders: string[];
  notes: Note[];
  /** The stamps of `folders`, in runs. */
  stamps(): Float64Array[];
  /** Those of `tasks` that are not among `folders`. */
  lacking(tasks: readonly Task[]): Task[];
}

/** The part of a snapshot that still holds: not `dirty`, and not in or below `outdated`. */
export function salvage(
  snapshot: Snapshot,
  dirty: ReadonlySet<string>,
  outdated: ReadonlySet<string>,
): Salvage {
  const isDirty = among(dirty);
  const holds = (path: string): boolean =>
    !isDirty(path) && (outdated.size === 0 || !isUnderAny(path, outdated));
  const dropped: number[] = [];
  const folders = snapshot.folders.filter((path, i) => holds(path) || !dropped.push(i));
  return {
    folders,
    notes: snapshot.notes.filter(({ path }) => holds(path)),
    stamps: () =>
      [...dropped, snapshot.folders.length].map((end, i) => {
        const start = (dropped[i - 1] ?? -1) + 1;
        return snapshot.stamps.subarray(start * STAMP_SIZE, end * STAMP_SIZE);
      }),
    lacking(tasks) {
      const known = new Set(folders.filter(among(new Set(tasks.map(({ path }) => path)))));
      return tasks.filter(({ path }) => !known.has(path));
    },
  };
}
