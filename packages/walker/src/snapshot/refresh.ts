import { dirname } from "node:path";
import type { Note, Task } from "../findings.ts";
import { ignoreText, keyOfRules, nestedScope } from "../ignore/files.ts";
import type { Job } from "../job.ts";
import { prefixOf } from "../paths.ts";
import type { Visitor } from "../visit.ts";
import { loadSnapshot, type Snapshot, saveSnapshot } from "./file.ts";
import { type Salvage, salvage } from "./salvage.ts";
import { spoilRacyStamps } from "./stamps.ts";

/** Reading one folder again costs about as much as saving this many. */
const WORTH_SAVING = 200;

/** An edit in place leaves the folder's times alone, so its rules are read again. */
function rulesChanged({ path, ignoreFiles, repository }: Note, { reader, plan }: Visitor): boolean {
  if (repository !== undefined && repository !== keyOfRules(nestedScope(path, plan.git)))
    return true;
  return Object.entries(ignoreFiles ?? {}).some(([name, text]) => {
    const file = prefixOf(path) + name;
    return ignoreText(file, reader.read(file)) !== text;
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

/** A walk that reads only what differs from the last snapshot, and saves a new one. */
export class SnapshotWalk {
  /** The snapshot of the last walk with these options, if there is one. */
  readonly last: Snapshot | undefined;
  readonly #job: Job;
  readonly #top: Task;
  readonly #cacheDir: string;
  readonly #key: string;
  readonly #beganMs = Date.now();
  #unchanged = false;
  #refreshed: { kept: Salvage; differences: number; outdated: number } | undefined;

  constructor(job: Job, top: Task, cacheDir: string) {
    this.#job = job;
    this.#top = top;
    this.#cacheDir = cacheDir;
    // All that the result depends on, other than the folders below: options, and rules from above.
    // The strategy counts too, since whoever names one wants to see it run.
    const { strategy = "auto" } = job.options;
    const by = typeof strategy === "string" ? strategy : strategy.name;
    this.#key = JSON.stringify([{ ...job.visitor.plan, git: undefined }, top, by]);
    this.last = loadSnapshot(cacheDir, this.#key);
  }

  /** Reads the `moved` folders of `last` again. Returns the subtrees that need a walk of their own. */
  refresh(moved: readonly string[]): Task[] {
    const snapshot = this.last as Snapshot;
    const edited = snapshot.notes.filter((note) => rulesChanged(note, this.#job.visitor));
    const volatile = snapshot.notes.filter((note) => note.volatile);
    const noted = [...edited, ...volatile].map(({ path }) => path);
    if (moved.length + noted.length === 0) {
      this.#job.visitor.findings = { ...snapshot, stamps: [] };
      this.#unchanged = true;
      return [];
    }
    const dirty = withAncestors([...moved, ...noted], this.#top.path);
    const { fresh, clean, outdated } = revisit(this.#job, this.#top, snapshot, dirty);
    const kept = salvage(snapshot, dirty, outdated);
    const added = [...fresh, ...kept.lacking(clean)];
    const differences = moved.length + edited.length + added.length + outdated.size;
    this.#refreshed = { kept, differences, outdated: outdated.size };
    return added;
  }

  /** Once the visits are done: adds what still holds to the findings, and saves if that pays. */
  finish(): void {
    if (this.#unchanged) return;
    if (!this.#refreshed) {
      this.#save([]);
      return;
    }
    const { findings } = this.#job.visitor;
    const { kept, differences, outdated } = this.#refreshed;
    // The old snapshot stays right, as it leads the next scan to the same few folders.
    const slight = outdated === 0 && findings.folders.count * WORTH_SAVING < kept.count;
    const stamps = kept.addTo(findings);
    if (differences > 0 && !slight) this.#save(stamps);
  }

  /** `oldStamps` are those of the findings' last folders, taken earlier. */
  #save(oldStamps: readonly Float64Array[]): void {
    const { findings } = this.#job.visitor;
    spoilRacyStamps(findings.stamps, this.#beganMs);
    saveSnapshot(this.#cacheDir, this.#key, findings, [findings.stamps, ...oldStamps]);
  }
}
