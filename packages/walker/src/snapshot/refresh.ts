import { dirname } from "node:path";
import type { Source } from "@lorewalk/source";
import { addFindings, type Note, type Task } from "../findings.ts";
import { ignoreText } from "../ignore/files.ts";
import type { Job } from "../job.ts";
import { isUnderAny, prefixOf } from "../paths.ts";
import { findChanged } from "./changes.ts";
import { loadSnapshot, type Snapshot, saveSnapshot } from "./file.ts";
import { STAMP_SIZE, spoilRacyStamps } from "./stamps.ts";

/** An edit in place leaves the folder's times alone, so ignore files are read again. */
function ignoreFilesChanged({ path, ignoreFiles }: Note, source: Source): boolean {
  return Object.entries(ignoreFiles ?? {}).some(([name, text]) => {
    const file = prefixOf(path) + name;
    return ignoreText(file, source.read(file)) !== text;
  });
}

/** What a folder hands down to everything below it. One that can't be read hands down that. */
const rulesOf = (note: Note | undefined): string =>
  JSON.stringify([note?.ignoreFiles, note?.repository, note?.problems]);

/** `folders` and all above them: the walk must pass through those to get there. */
function withAncestors(folders: Iterable<string>, start: string): Set<string> {
  const all = new Set([start]);
  for (let folder of folders) for (; !all.has(folder); folder = dirname(folder)) all.add(folder);
  return all;
}

/**
 * Walks down to the `dirty` folders only. Returns the subtrees that need a walk of their own,
 * and the folders below which the snapshot no longer holds.
 */
function revisit(job: Job, top: Task, snapshot: Snapshot, dirty: ReadonlySet<string>) {
  const { visitor } = job;
  const oldNotes = new Map(snapshot.notes.map((note) => [note.path, note]));
  const outdated = new Set(dirty);
  const fresh: Task[] = [];
  const clean: Task[] = [];
  const stack = [top];
  for (let task = stack.pop(); task; task = stack.pop()) {
    const children: Task[] = [];
    visitor.visit(task, children);
    const last = visitor.findings.notes.at(-1);
    const note = last?.path === task.path ? last : undefined;
    const sameRules = rulesOf(note) === rulesOf(oldNotes.get(task.path));
    if (sameRules) outdated.delete(task.path);
    for (const child of children) {
      (!sameRules ? fresh : dirty.has(child.path) ? stack : clean).push(child);
    }
  }
  return { fresh, clean, outdated };
}

/** The part of the snapshot that still holds, and which of `clean` it covers. */
function salvage(snapshot: Snapshot, dirty: ReadonlySet<string>, outdated: ReadonlySet<string>) {
  const holds = (path: string): boolean =>
    !dirty.has(path) && (outdated.size === 0 || !isUnderAny(path, outdated));
  const folders: string[] = [];
  const stamps: number[] = [];
  snapshot.folders.forEach((path, i) => {
    if (!holds(path)) return;
    folders.push(path);
    for (let k = 0; k < STAMP_SIZE; k++) stamps.push(snapshot.stamps[i * STAMP_SIZE + k] as number);
  });
  return { folders, stamps, notes: snapshot.notes.filter(({ path }) => holds(path)), deferred: [] };
}

/**
 * Walks from `top`, reading only what differs from the last snapshot, and saves a new one.
 * Returns whether there was a snapshot to use.
 */
export async function walkWithSnapshot(
  job: Job,
  top: Task,
  cacheDir: string,
  source: Source,
): Promise<boolean> {
  const { visitor } = job;
  const beganMs = Date.now();
  // All that the result depends on, other than the folders below: options, and rules from above.
  // Git lists no FIFOs, so what it found must not stand in for another strategy's walk.
  const key = JSON.stringify([{ ...visitor.plan, git: job.options.strategy === "git" }, top]);
  const snapshot = loadSnapshot(cacheDir, key);
  let changed = true;
  if (snapshot) {
    const moved = await findChanged(job, snapshot);
    const edited = snapshot.notes.filter((note) => ignoreFilesChanged(note, source));
    const volatile = snapshot.notes.filter((note) => note.volatile);
    const dirty = withAncestors(
      [...moved, ...[...edited, ...volatile].map(({ path }) => path)],
      top.path,
    );
    const { fresh, clean, outdated } = revisit(job, top, snapshot, dirty);
    const kept = salvage(snapshot, dirty, outdated);
    const unknown = new Map(clean.map((task) => [task.path, task]));
    for (const path of kept.folders) unknown.delete(path);
    const added = [...fresh, ...unknown.values()];
    await job.run(added);
    spoilRacyStamps(visitor.findings.stamps, beganMs);
    changed =
      moved.length + edited.length + added.length > 0 ||
      kept.folders.length + dirty.size !== snapshot.folders.length;
    addFindings(visitor.findings, kept);
  } else {
    await job.run([top]);
    spoilRacyStamps(visitor.findings.stamps, beganMs);
  }
  if (changed) saveSnapshot(cacheDir, key, visitor.findings);
  return snapshot !== undefined;
}
