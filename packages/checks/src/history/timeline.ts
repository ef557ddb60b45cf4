import { StringDecoder } from "node:string_decoder";
import { indexByStem } from "../file-index.ts";
import type { Log } from "./log.ts";

/** What one commit did to one file. An age counts the first parents between it and the head. */
export interface Change {
  age: number;
  path: string;
  /** Its blob before, unless it was added. */
  before: string | undefined;
  /** Its blob afterwards, unless it was removed. */
  after: string | undefined;
}

/** Each flag after the first line undoes what a configuration could change, or make git run. */
const LOG = [
  ...["-c", "log.diffMerges=first-parent", "log", "--first-parent", "-m", "--raw", "-z", "--format=%H"],
  ...["--root", "--no-renames", "--no-abbrev", "--no-color", "--no-show-signature", "--encoding=none"],
];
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
  #isComplete = false;
  #count = 0;
  #paths: { sorted: string[]; byStem: Map<string, string[]> } | undefined;

  private constructor(log: Log) {
    this.log = log;
  }

  static async open(log: Log): Promise<Timeline> {
    const timeline = new Timeline(log);
    for (const entry of (await log.run(["ls-tree", "-rz", log.head])).split("\0")) {
      const tab = entry.indexOf("\t");
      if (tab > 0)
        timeline.#atHead.set(entry.slice(tab + 1), entry.slice(entry.indexOf(" ", 7) + 1, tab));
    }
    return timeline;
  }

  /** Reads on to the commit that added each file as it was at its age, and no further. */
  async reach(files: readonly { file: string; age?: number }[]): Promise<void> {
    const isOpen = ({ file, age = 0 }: (typeof files)[number]): boolean =>
      !!this.blobAt(file, age) && !this.lifeOf(file, age).some(({ before }) => !before);
    const open = new Set(files.filter(isOpen).map(({ file }) => file));
    if (open.size === 0 || this.#isComplete || this.isCutShort) return;
    const decoder = new StringDecoder();
    let [rest, raw, isDone] = ["", "", false];
    // Git names each commit, and then gives two fields for each file.
    const onOutput = (chunk: Buffer): boolean => {
      const fields = (rest + decoder.write(chunk)).split("\0");
      rest = fields.pop() as string;
      for (const field of fields) {
        if (raw) {
          if (raw.endsWith("A")) open.delete(field);
          this.#note(raw, field);
          raw = "";
        } else if (field.includes(":")) raw = field;
        else {
          this.isCutShort = open.size > 0 && this.#count > MAX_CHANGES;
          isDone = open.size === 0 || this.isCutShort;
          if (isDone) break;
          this.commits.push(field);
          this.changes.push([]);
        }
      }
      return isDone;
    };
    const last = this.commits.at(-1);
    await this.log.run([...LOG, ...(last ? ["--skip=1", last] : [this.log.head]), "--"], { onOutput });
    this.#isComplete = !isDone;
    this.#paths = undefined;
  }

  #note(raw: string, path: string): void {
    const age = this.commits.length - 1;
    const [, , old, now, status] = raw.split(" ");
    const [before, after] = [status === "A" ? undefined : old, status === "D" ? undefined : now];
    const change = { age, path, before, after };
    this.changes[age]?.push(change);
    if (!this.byPath.get(path)?.push(change)) this.byPath.set(path, [change]);
    this.#count++;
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

  #known(): { sorted: string[]; byStem: Map<string, string[]> } {
    if (!this.#paths) {
      const sorted = [...new Set([...this.#atHead.keys(), ...this.byPath.keys()])].sort();
      this.#paths = { sorted, byStem: indexByStem(sorted) };
    }
    return this.#paths;
  }

  /** Every file that any commit read so far has had. */
  get files(): readonly string[] {
    return this.#known().sorted;
  }

  /** Those files, and their folders, whose name has this stem. */
  withStem(stem: string): string[] {
    return this.#known().byStem.get(stem.toLowerCase()) ?? [];
  }

  /** Those files that are `path`, or lie below it. */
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
