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

const FIRST_PAGE = 128;
const LARGEST_PAGE = 1024;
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
  #next: string | undefined;
  #count = 0;
  #paths: { sorted: string[]; byStem: Map<string, string[]> } | undefined;

  private constructor(log: Log) {
    this.log = log;
    this.#next = log.head;
  }

  static async open(log: Log): Promise<Timeline> {
    const timeline = new Timeline(log);
    const [tree] = await Promise.all([log.run(["ls-tree", "-rz", log.head]), timeline.#readPage()]);
    for (const entry of tree.split("\0")) {
      const tab = entry.indexOf("\t");
      if (tab > 0)
        timeline.#atHead.set(entry.slice(tab + 1), entry.slice(entry.indexOf(" ", 7) + 1, tab));
    }
    return timeline;
  }

  async #readPage(): Promise<void> {
    const first = this.commits.length;
    const size = Math.min(FIRST_PAGE + first, LARGEST_PAGE);
    const listing = ["rev-list", "--first-parent", `-n${size + 1}`, this.#next as string, "--"];
    const ids = (await this.log.run(listing)).split("\n").filter(Boolean);
    const page = ids.slice(0, size);
    this.#next = ids[size];
    this.#paths = undefined;
    this.commits.push(...page);
    this.changes.push(...page.map(() => []));
    const input = page.map((id, i) => `${[id, ids[i + 1] ?? []].flat().join(" ")}\n`).join("");
    const command = ["diff-tree", "--stdin", "-r", "-z", "--raw", "--root", "--no-renames"];
    const fields = (await this.log.run(command, { input })).split("\0");
    // Git names each commit that changed something, and then gives two fields for each file.
    for (let i = 0, age = first; i + 1 < fields.length; i++) {
      const field = fields[i] as string;
      if (field.startsWith(":")) this.#note(age, field, fields[++i] as string);
      else age = this.commits.indexOf(field, age);
    }
  }

  #note(age: number, raw: string, path: string): void {
    const [, , old, now, status] = raw.split(" ");
    const [before, after] = [status === "A" ? undefined : old, status === "D" ? undefined : now];
    const change = { age, path, before, after };
    this.changes[age]?.push(change);
    if (!this.byPath.get(path)?.push(change)) this.byPath.set(path, [change]);
    this.#count++;
  }

  /** The changes to a file, from the one that gave it its text at `age` back to the one that added it. */
  async lifeOf(path: string, age = 0): Promise<Change[]> {
    if (!this.blobAt(path, age)) return [];
    for (;;) {
      const changes = (this.byPath.get(path) ?? []).filter((change) => change.age >= age);
      const birth = changes.findIndex(({ before }) => !before);
      if (birth >= 0) return changes.slice(0, birth + 1);
      if (!this.#next) return changes;
      if (this.#count > MAX_CHANGES) {
        this.isCutShort = true;
        return changes;
      }
      await this.#readPage();
    }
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
