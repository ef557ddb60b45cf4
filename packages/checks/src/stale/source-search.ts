import { groupBy } from "@lorewalk/core/internal";
import { isSource, mayHoldNames, TextFinder } from "./source-text.ts";

/** The files as they are now, by their paths from the root. */
export interface WorkingTree {
  files(): readonly string[];
  /** The bytes are needed only until the next read. */
  read(path: string, maxBytes: number): Buffer | undefined;
}

/** Past these sizes, a file is data or is generated. */
const MAX_SOURCE_BYTES = 2 ** 23;
const MAX_OTHER_BYTES = 2 ** 20;

/** For each text that was looked for, a file that has it, or `null` if none has. */
export type Homes = Map<string, string | null>;

/** Which texts the code and configuration of the whole tree hold. */
export class SourceSearch {
  readonly homes: Homes;
  readonly #tree: WorkingTree;
  readonly #changed = new Set<string>();

  constructor(tree: WorkingTree, homes: Homes = new Map()) {
    this.#tree = tree;
    this.homes = homes;
  }

  /** These files, or any, may have gained or lost a text. */
  changed(paths: readonly string[] | undefined): void {
    if (!paths) this.homes.clear();
    for (const path of paths ?? []) if (mayHoldNames(path)) this.#changed.add(path);
  }

  /** The search of the tree as it would be with these texts saved. */
  with(unsaved: ReadonlyMap<string, string>): SourceSearch {
    if (![...unsaved.keys()].some(mayHoldNames)) return this;
    const tree: WorkingTree = {
      files: () => [...new Set([...this.#tree.files(), ...unsaved.keys()])],
      read: (path, maxBytes) => {
        const text = unsaved.get(path);
        return text === undefined ? this.#tree.read(path, maxBytes) : Buffer.from(text);
      },
    };
    const search = new SourceSearch(tree, new Map(this.homes));
    search.changed([...this.#changed, ...unsaved.keys()]);
    return search;
  }

  /** Brings `homes` up to date for `texts`. It pauses now and then, so that git can be served. */
  *find(texts: readonly string[]): Iterable<void> {
    const changed = new Set(this.#changed);
    this.#changed.clear();
    const absent: string[] = [];
    for (const [text, home] of changed.size > 0 ? this.homes : []) {
      if (home === null) absent.push(text);
      else if (changed.has(home)) this.homes.delete(text);
    }
    if (absent.length > 0) {
      const files = this.#tree.files().filter((path) => changed.has(path));
      yield* this.#search(absent, files);
    }
    const unknown = texts.filter((text) => !this.homes.has(text));
    if (unknown.length === 0) return;
    const files = this.#tree.files().filter(mayHoldNames);
    const kinds = groupBy(files, isSource);
    yield* this.#search(unknown, [...(kinds.get(true) ?? []), ...(kinds.get(false) ?? [])]);
  }

  *#search(texts: readonly string[], files: readonly string[]): Iterable<void> {
    const left = new Set(texts);
    const isLeft = (text: string): boolean => left.has(text);
    let [finder, sought] = [new TextFinder(left), left.size];
    for (const [i, path] of files.entries()) {
      if (left.size === 0) return;
      if (i % 16 === 0) yield;
      // Fewer and longer texts are found faster.
      if (left.size < sought * 0.9) [finder, sought] = [new TextFinder(left), left.size];
      const isCode = isSource(path);
      const bytes = this.#tree.read(path, isCode ? MAX_SOURCE_BYTES : MAX_OTHER_BYTES);
      if (!bytes || (!isCode && bytes.subarray(0, 512).includes(0))) continue;
      finder.eachHit(bytes, isCode, isLeft, ({ text }) => {
        left.delete(text);
        this.homes.set(text, path);
      });
    }
    // A search that began later may have finished first.
    for (const text of left) if (!this.homes.has(text)) this.homes.set(text, null);
  }
}
