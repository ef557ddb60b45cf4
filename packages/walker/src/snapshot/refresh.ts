import { dirname } from "node:path";
import type { Note, Task } from "../findings.ts";
import { ignoreText } from "../ignore/files.ts";
import type { Job } from "../job.ts";
import { prefixOf } from "../paths.ts";
import { diskReader } from "../reader.ts";
import { findChanged } from "./changes.ts";
import { loadSnapshot, type Snapshot, saveSnapshot } from "./file.ts";
import { salvage } from "./salvage.ts";
import { spoilRacyStamps } from "./stamps.ts";

/** Reading one folder again costs about as much as saving this many. */
const WORTH_SAVING = 200;

/** An edit in place leaves the folder's times alone, so ignore files are read again. */
function ignoreFilesChanged({ path, ignoreFiles }: Note): boolean {
  return Object.entries(ignoreFiles ?? {}).some(([name, text]) => {
    const file = prefixOf(path) + name;
    return ignoreText(file, diskReader.read(file)) !== text;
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

/** Brings `snapshot` up to date in the visitor's findings, and saves it if that pays. */
async function refresh(job: Job, top: Task, snapshot: Snapshot, save: Save): Promise<void> {
  const { findings } = job.visitor;
  const moved = await findChanged(job, snapshot);
  const edited = snapshot.notes.filter(ignoreFilesChanged);
  const volatile = snapshot.notes.filter((note) => note.volatile);
  const noted = [...edited, ...volatile].map(({ path }) => path);
  const dirty = withAncestors([...moved, ...noted], top.path);
  const { fresh, clean, outdated } = revisit(job, top, snapshot, dirty);
  const kept = salvage(snapshot, dirty, outdated);
  const added = [...fresh, ...kept.lacking(clean)];
  if (added.length > 0) await job.run(added);
  const differences = moved.length + edited.length + added.length + outdated.size;
  // The old snapshot stays right, as it leads the next scan to the same few folders.
  const slight =
    outdated.size === 0 && findings.folders.length * WORTH_SAVING < kept.folders.length;
  findings.folders = findings.folders.concat(kept.folders);
  findings.notes = findings.notes.concat(kept.notes);
  if (differences > 0 && !slight) save(kept.stamps());
}

/** Saves the visitor's findings. `oldStamps` are those of its last folders, taken earlier. */
type Save = (oldStamps: readonly Float64Array[]) => void;

/**
 * Walks from `top`, reading only what differs from the last snapshot, and saves a new one.
 * Returns whether there was a snapshot to use.
 */
export async function walkWithSnapshot(job: Job, top: Task, cacheDir: string): Promise<boolean> {
  const { plan, findings } = job.visitor;
  const beganMs = Date.now();
  // All that the result depends on, other than the folders below: options, and rules from above.
  // The strategy counts too, since whoever names one wants to see it run.
  const { strategy = "auto" } = job.options;
  const by = typeof strategy === "string" ? strategy : strategy.name;
  const key = JSON.stringify([{ ...plan, git: undefined }, top, by]);
  const save: Save = (oldStamps) => {
    spoilRacyStamps(findings.stamps, beganMs);
    saveSnapshot(cacheDir, key, findings, [findings.stamps, ...oldStamps]);
  };
  const snapshot = loadSnapshot(cacheDir, key);
  if (snapshot) {
    await refresh(job, top, snapshot, save);
  } else {
    await job.run([top]);
    save([]);
  }
  return snapshot !== undefined;
}
