import { lstatSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "@lorewalk/core";
import { ancestorsOf, relativePosix } from "@lorewalk/core/internal";
import { diskSource } from "@lorewalk/source";
import { describeError } from "@lorewalk/source/internal";
import { applyChanges, type Failure, type Write } from "./apply.ts";
import { diffOf } from "./diff.ts";
import { type Change, contentAt, isSameContent } from "./edit.ts";
import { type RunRecord, readRecord, restored, stored, writeRecord } from "./record.ts";

/** Where one command keeps its last run in one working tree. */
export interface Journal {
  root: string;
  /** A file outside the working tree. Each command has its own. */
  record: string;
}

export interface Undone {
  /** What was put back, or with `dryRun` would be. */
  changes: Change[];
  /** The paths that were edited since, and are left as they are. */
  edited: string[];
  failures: Failure[];
}

function recordOf(root: string, changes: readonly Write[]): RunRecord {
  const disk = diskSource();
  const folders = new Set(changes.map(({ path }) => dirname(path)));
  const missing = [...folders].flatMap((at) => ancestorsOf(at)).filter((at) => !disk.lstat(at));
  return {
    version: 1,
    finished: false,
    changes: changes.map(({ path, before, after, needsEarlier }) => {
      const info = before instanceof Uint8Array && disk.lstat(path) && lstatSync(path);
      const mode = info ? info.mode & 0o777 : undefined;
      return {
        path: relativePosix(root, path),
        before: stored(before),
        after: stored(after),
        mode,
        needsEarlier,
      };
    }),
    folders: [...new Set(missing)].map((at) => relativePosix(root, at)),
  };
}

/** A run that was killed, and the one that finishes its work, count as one. */
function joined(killed: RunRecord, next: RunRecord): RunRecord {
  const changes = new Map(killed.changes.map((change) => [change.path, change]));
  for (const change of next.changes) {
    const first = changes.get(change.path);
    const goesOn = first && isSameContent(restored(first.after), restored(change.before));
    changes.set(change.path, goesOn ? { ...first, after: change.after } : change);
  }
  return { ...next, changes: [...changes.values()], folders: [...killed.folders, ...next.folders] };
}

/**
 * `applyChanges`, so that `undoLastRun` can take them back. A run that changes nothing leaves the
 * last one's record. Throws UsageError, before it changes anything, if it cannot keep the record.
 */
export function applyUndoably({ root, record }: Journal, changes: readonly Write[]): Failure[] {
  const found = readRecord(record);
  const last = found instanceof UsageError ? undefined : found;
  const killed = last?.finished === false ? last : undefined;
  if (changes.length === 0 && !killed) return [];
  const planned = recordOf(root, changes);
  const whole = (run: RunRecord): RunRecord => (killed ? joined(killed, run) : run);
  try {
    writeRecord(record, whole(planned));
  } catch (error) {
    throw new UsageError(`The record of the run could not be written: ${describeError(error)}.`);
  }
  const failures = applyChanges(root, changes);
  const failed = new Set(failures.map(({ path }) => relativePosix(root, path)));
  const made = whole({
    ...planned,
    changes: planned.changes.filter(({ path }) => !failed.has(path)),
  });
  const kept = made.changes.length > 0 ? made : last;
  if (kept) writeRecord(record, { ...kept, finished: true });
  else rmSync(record);
  return failures;
}

/** Takes back the last run, if there is one. Throws UsageError if its record cannot be used. */
export function undoLastRun(
  { root, record }: Journal,
  { dryRun = false } = {},
): Undone | undefined {
  const run = readRecord(record);
  if (run instanceof UsageError) throw run;
  if (!run) return undefined;
  const disk = diskSource();
  const changes: (Change & Write)[] = [];
  const edited: string[] = [];
  const hasMoves = run.changes.some(({ needsEarlier }) => needsEarlier);
  let isStuck = false;
  for (const { path: name, mode, ...change } of run.changes.toReversed()) {
    const [path, before, after] = [
      join(root, name),
      restored(change.after),
      restored(change.before),
    ];
    const now = contentAt(disk, path);
    if (isSameContent(now, before))
      changes.push({
        path,
        before,
        after,
        mode,
        needsEarlier: hasMoves,
        diff: diffOf(name, before, after),
      });
    else if (!isSameContent(now, after)) {
      edited.push(path);
      isStuck ||= change.needsEarlier === true;
    }
  }
  // The moved text cannot go back, so it must stay where it is.
  if (isStuck) return { changes: [], edited, failures: [] };
  if (dryRun) return { changes, edited, failures: [] };
  const made = new Set(run.folders);
  const failures = applyChanges(root, changes, (folder) => made.has(relativePosix(root, folder)));
  // What failed can be tried again.
  if (failures.length === 0) rmSync(record);
  const failed = new Set(failures.map(({ path }) => path));
  return { changes: changes.filter(({ path }) => !failed.has(path)), edited, failures };
}
