import { dirname } from "node:path";
import type { Findings, Task } from "../findings.ts";
import { addFolders, finderOf, pathsOf } from "../folder-list.ts";
import { isUnderAny } from "../paths.ts";
import type { Snapshot } from "./file.ts";
import { STAMP_SIZE } from "./stamps.ts";

export interface Salvage {
  /** How many folders still hold. */
  count: number;
  /** Those of `tasks` that are not among them. */
  lacking(tasks: readonly Task[]): Task[];
  /** Adds them, with all that they held. Returns their stamps, in runs. */
  addTo(findings: Findings): Float64Array[];
}

/** The part of a snapshot that still holds: not `dirty`, and not in or below `outdated`. */
export function salvage(
  { folders, stamps, notes, deferred }: Snapshot,
  dirty: ReadonlySet<string>,
  outdated: ReadonlySet<string>,
): Salvage {
  const holds = (path: string): boolean =>
    !dirty.has(path) && (outdated.size === 0 || !isUnderAny(path, outdated));
  const indexOf = finderOf(folders);
  const dropped =
    outdated.size > 0
      ? pathsOf(folders).flatMap((path, index) => (holds(path) ? [] : index))
      : [...dirty].flatMap((path) => indexOf(path) ?? []).sort((a, b) => a - b);
  return {
    count: folders.count - dropped.length,
    lacking: (tasks) => tasks.filter(({ path }) => !holds(path) || indexOf(path) === undefined),
    addTo(findings) {
      findings.notes = findings.notes.concat(notes.filter(({ path }) => holds(path)));
      findings.deferred = findings.deferred.concat(
        deferred.filter(({ task }) => holds(dirname(task.path))),
      );
      return [...dropped, folders.count].map((to, i) => {
        const from = (dropped[i - 1] ?? -1) + 1;
        addFolders(findings.folders, folders, from, to);
        return stamps.subarray(from * STAMP_SIZE, to * STAMP_SIZE);
      });
    },
  };
}
