import { basename, dirname, sep } from "node:path";
import { ancestorsOf, isInside } from "@lorewalk/core/internal";
import { MISSING } from "./errors.ts";
import { fold } from "./letter-case.ts";
import {
  Gaps,
  Input,
  isSameVariant,
  Listing,
  PathInput,
  Result,
  type Variant,
} from "./memo-inputs.ts";
import { observedSource } from "./observed.ts";
import type { ReadOptions, ReadResult, Source } from "./source.ts";

/** Results of one kind, by key. A result whose `variant` differs is computed again. */
export interface Table<T> {
  get(key: string, compute: () => T, variant?: Variant): T;
  has(key: string): boolean;
}

const sameEntries = (a: Listing["entries"], b: Listing["entries"]): boolean =>
  a?.length === b?.length &&
  (a ?? []).every(({ name, type }, i) => name === b?.[i]?.name && type === b[i]?.type);

const namesOf = (entries: Listing["entries"]): Set<string> | undefined =>
  entries && new Set(entries.map(({ name }) => fold(name)));

/**
 * Keeps results together with the paths that each was built from, so that a change to one file
 * drops only what read it. A result must read nothing but `source` and other results.
 */
export class Memo {
  /** One object for good, whatever it is a view of. */
  readonly source: Source;
  readonly #root: string;
  #base: Source;
  #reader: Result | undefined;
  readonly #paths = new Map<string, PathInput>();
  readonly #listings = new Map<string, Listing>();
  readonly #gaps = new Map<string, Gaps>();
  #latest: { folder: string; gaps: Gaps } | undefined;
  /** The first segment, folded, of each path that `lacks` was asked about. */
  readonly #sought = new Map<string, string>();
  readonly #tables = new Map<string, Table<unknown>>();
  readonly #layout = new Input();

  constructor(base: Source, root: string) {
    this.#root = root;
    this.#base = base;
    this.source = {
      lstat: (path) => this.#ask(path).own,
      stat: (path) => this.#ask(path).target,
      realPath: (path) => this.#ask(path).realPath,
      readLink: (path) => (this.#ask(path).own ? this.#base.readLink(path) : undefined),
      read: (path, options) => this.#read(path, options),
      list: (path) => this.#list(path),
      invalidate: (path) => this.#base.invalidate(path),
    };
  }

  #ask(path: string): PathInput {
    let input = this.#paths.get(path);
    if (!input) {
      input = new PathInput();
      this.#paths.set(path, input);
    }
    if (!input.isFresh) this.#look(path, input);
    input.addReader(this.#reader);
    return input;
  }

  #look(path: string, input: PathInput): void {
    const base = this.#base;
    input.isFresh = true;
    input.contents = undefined;
    input.own = base.lstat(path);
    input.realPath = input.own && base.realPath(path);
    input.target = input.realPath === path ? input.own : input.own && base.stat(path);
    const folder = dirname(path);
    if (input.realPath === path || (!input.own && base.realPath(folder) === folder)) return;
    // A path reads the links on its way, and what they lead to.
    const onWay = (step: string): unknown => step === path || this.#ask(step).addReader(input);
    observedSource(base, onWay).realPath(path);
  }

  #read(path: string, options: ReadOptions | undefined): ReadResult {
    const input = this.#ask(path);
    if (!input.own) return MISSING;
    if (options?.maxBytes !== undefined) return this.#base.read(path, options);
    input.contents ??= this.#base.read(path);
    return input.contents;
  }

  #list(path: string): Listing["entries"] {
    const { realPath, target } = this.#ask(path);
    if (!realPath || target?.type !== "directory") return undefined;
    let listing = this.#listings.get(realPath);
    if (!listing) {
      listing = new Listing();
      listing.entries = this.#base.list(realPath);
      this.#listings.set(realPath, listing);
    }
    listing.addReader(this.#reader);
    return listing.entries;
  }

  /** Folders above the root are few, and may be huge, so they are not listed. */
  #gapsIn(folder: string): Gaps {
    if (this.#latest?.folder === folder) return this.#latest.gaps;
    let gaps = this.#gaps.get(folder);
    if (!gaps) {
      gaps = new Gaps();
      const isListed = isInside(folder, this.#root) && this.#base.realPath(folder) === folder;
      gaps.entries = isListed ? this.#base.list(folder) : undefined;
      gaps.names = namesOf(gaps.entries);
      this.#gaps.set(folder, gaps);
    }
    this.#latest = { folder, gaps };
    return gaps;
  }

  /**
   * Whether the listing of `folder` shows that nothing is at `relative`, a path with `/`. It costs
   * far less than asking `source`, which must still be asked when this says no.
   */
  lacks(folder: string, relative: string): boolean {
    const gaps = this.#gapsIn(folder);
    let name = this.#sought.get(relative);
    if (name === undefined) {
      name = fold(/^(?!\.\.?(?:\/|$))[^/\\:]+(?=\/|$)/.exec(relative)?.[0] ?? "");
      this.#sought.set(relative, name);
    }
    if (!name || gaps.names?.has(name) !== false) return false;
    gaps.addReader(this.#reader);
    return true;
  }

  /** Only a new entry that someone has looked for changes a result. */
  #updateGaps(folder: string): void {
    const gaps = this.#gaps.get(folder);
    const entries = gaps?.names && this.#base.list(folder);
    if (!gaps?.names || entries === gaps.entries) return;
    const [before, names] = [gaps.names, namesOf(entries)];
    const isNew = (name: string): boolean => !before.has(name) && (names?.has(name) ?? true);
    if ([...this.#sought.values()].some(isNew)) gaps.outdate();
    gaps.entries = entries;
    gaps.names = names;
  }

  /** For a result that is built from a list of all paths, which did not come from `source`. */
  dependOnLayout(): void {
    this.#layout.addReader(this.#reader);
  }

  /** That list has changed. */
  layoutChanged(): void {
    this.#layout.outdate();
  }

  #refresh(result: Result, compute: () => unknown, variant: Variant): void {
    const outer = this.#reader;
    result.outdate();
    this.#reader = result;
    try {
      result.value = compute();
    } finally {
      this.#reader = outer;
    }
    result.isFresh = true;
    result.variant = variant;
  }

  /** The same name gives the same table. */
  table<T>(name: string): Table<T> {
    const known = this.#tables.get(name);
    if (known) return known as Table<T>;
    const results = new Map<string, Result>();
    const table: Table<T> = {
      has: (key) => results.get(key)?.isFresh === true,
      get: (key, compute, variant = "") => {
        let result = results.get(key);
        if (!result) {
          result = new Result();
          results.set(key, result);
        }
        if (!result.isFresh || !isSameVariant(result.variant, variant))
          this.#refresh(result, compute, variant);
        result.addReader(this.#reader);
        return result.value as T;
      },
    };
    this.#tables.set(name, table);
    return table;
  }

  #forget(top: string): void {
    const below = top.endsWith(sep) ? top : top + sep;
    this.#latest = undefined;
    for (const inputs of [this.#paths, this.#listings, this.#gaps]) {
      for (const [path, input] of inputs) {
        if (path !== top && !path.startsWith(below)) continue;
        input.outdate();
        inputs.delete(path);
      }
    }
  }

  /** Goes on with `base`, which differs from the last one at `changed`. Their folders are real. */
  update(base: Source, changed: Iterable<string>): void {
    this.#base = base;
    for (const path of changed) {
      const input = this.#paths.get(path);
      const wasListed = this.#gaps.get(dirname(path))?.names?.has(fold(basename(path))) ?? true;
      if (wasListed && input?.own?.type === "file" && base.lstat(path)?.type === "file") {
        input.outdate();
        continue;
      }
      this.#forget(path);
      // The folders above may have come or gone with it.
      for (const folder of ancestorsOf(path)) {
        const [above, listing] = [this.#paths.get(folder), this.#listings.get(folder)];
        if (above && above.own?.type !== base.lstat(folder)?.type) this.#forget(folder);
        this.#updateGaps(folder);
        if (!listing || sameEntries(listing.entries, base.list(folder))) continue;
        listing.outdate();
        this.#listings.delete(folder);
      }
    }
  }
}
