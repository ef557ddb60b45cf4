import { indexByStem, PathText } from "../file-index.ts";
import { type Change, type Commit, commitReader, LOG } from "./commits.ts";
import type { Log } from "./log.ts";

/** This many commits may be read before it is known that they are needed. */
const HEAD_START = 10_000;
/** What git printed ahead is decoded only as far as it is needed. */
const PIECE = 2 ** 18;
/** Each is kept in memory. */
export const MAX_CHANGES = 500_000;

/** Every change along the first parents of the head, read as far back as it is needed. */
export class Timeline {
  readonly log: Log;
  /** By age. */
  readonly commits: string[] = [];
  /** By age. */
  readonly changes: Change[][] = [];
  /** The newest first. */
  readonly byPath = new Map<string, Change[]>();
  /** Older commits were needed, and there was no room for them. */
  isCutShort = false;
  readonly #atHead = new Map<string, string>();
  #ahead: Buffer | undefined;
  #isComplete = false;
  #count = 0;
  #paths: { sorted?: string[]; byStem?: Map<string, string[]>; text?: PathText } = {};

  private constructor(log: Log) {
    this.log = log;
  }

  static async open(log: Log): Promise<Timeline> {
    const timeline = new Timeline(log);
    const take = log.startAhead?.([...LOG, `-n${HEAD_START}`, log.head, "--"]);
    for (const entry of (await log.run(["ls-tree", "-rz", log.head])).split("\0")) {
      const tab = entry.indexOf("\t");
      if (tab > 0)
        timeline.#atHead.set(entry.slice(tab + 1), entry.slice(entry.indexOf(" ", 7) + 1, tab));
    }
    timeline.#ahead = take?.();
    return timeline;
  }

  /** Reads on to the commit that added each file as it was at its age, and no further. */
  async reach(files: readonly { file: string; age?: number }[]): Promise<void> {
    const isOpen = ({ file, age = 0 }: (typeof files)[number]): boolean =>
      !!this.blobAt(file, age) && !this.lifeOf(file, age).some(({ before }) => !before);
    const open = new Set(files.filter(isOpen).map(({ file }) => file));
    if (open.size === 0 || this.#isComplete || this.isCutShort) return;
    const isDone = (): boolean => open.size === 0 || this.isCutShort;
    const visit = (commit: Commit): boolean => {
      this.#note(commit);
      for (const { path, before } of commit.changes) if (!before) open.delete(path);
      this.isCutShort = open.size > 0 && this.#count > MAX_CHANGES;
      return isDone();
    };
    const [ahead, early] = [this.#ahead ?? Buffer.alloc(0), commitReader(0, visit)];
    for (let at = 0; at < ahead.length && !isDone(); at += PIECE)
      early.write(ahead.subarray(at, at + PIECE));
    this.#ahead = undefined;
    if (!isDone()) {
      const [last, { write, end }] = [
        this.commits.at(-1),
        commitReader(this.commits.length, visit),
      ];
      const from = last ? ["--skip=1", last] : [this.log.head];
      await this.log.run([...LOG, ...from, "--"], { onOutput: write });
      this.#isComplete = !isDone();
      if (this.#isComplete) end();
    }
    this.#paths = {};
  }

  #note({ id, changes }: Commit): void {
    this.commits.push(id);
    this.changes.push(changes);
    this.#count += changes.length;
    for (const change of changes)
      if (!this.byPath.get(change.path)?.push(change)) this.byPath.set(change.path, [change]);
  }

  /** The changes to a file, from the one that gave it its text at `age` back to the one that added it. */
  lifeOf(path: string, age = 0): Change[] {
    if (!this.blobAt(path, age)) return [];
    const changes = (this.byPath.get(path) ?? []).filter((change) => change.age >= age);
    return changes.slice(0, changes.findIndex(({ before }) => !before) + 1 || undefined);
  }

  /** A file's blob as the commit of this age left it. */
  blobAt(path: string, age: number): string | undefined {
    const later = this.byPath.get(path)?.findLast((change) => change.age < age);
    return later ? later.before : this.#atHead.get(path);
  }

  /** Every file that any commit read so far has had. */
  get files(): readonly string[] {
    // Perf: git has sorted the head's files already.
    this.#paths.sorted ??= [...this.#atHead.keys(), ...this.lost().map(({ path }) => path)].sort();
    return this.#paths.sorted;
  }

  /** The changes that removed the files that the head lacks. */
  lost(): Change[] {
    const lost: Change[] = [];
    for (const [last] of this.byPath.values()) if (last && !last.after) lost.push(last);
    return lost;
  }

  /** The files and folders of any commit read so far whose name has this stem. */
  withStem(stem: string): string[] {
    this.#paths.byStem ??= indexByStem(this.files);
    return this.#paths.byStem.get(stem.toLowerCase()) ?? [];
  }

  /** The files of any such commit that hold every one of `literals`, in any letter case. */
  holding(literals: readonly string[]): string[] {
    this.#paths.text ??= new PathText(this.files);
    return [...this.#paths.text.holding(literals)];
  }

  /** The files of any such commit that are `path`, or lie below it. */
  filesAt(path: string): string[] {
    const { files } = this;
    const firstFrom = (text: string): number => {
      let [low, high] = [0, files.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((files[middle] as string) < text) low = middle + 1;
        else high = middle;
      }
      return low;
    };
    // "0" is the character after "/".
    const below = files.slice(firstFrom(`${path}/`), firstFrom(`${path}0`));
    return files[firstFrom(path)] === path ? [path, ...below] : below;
  }

  /** Whether the commit of this age has such a file or folder. */
  has(path: string, age: number): boolean {
    return this.filesAt(path).some((file) => this.blobAt(file, age));
  }

  /** The age of the newest commit that removed a file at or below `path`. */
  removalOf(path: string): number | undefined {
    const ageOf = (file: string): number =>
      this.byPath.get(file)?.find(({ after }) => !after)?.age ?? Infinity;
    const age = this.filesAt(path).reduce((least, file) => Math.min(least, ageOf(file)), Infinity);
    return age < Infinity ? age : undefined;
  }
}
