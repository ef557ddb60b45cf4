import { sameItems } from "@lorewalk/core/internal";
import type { FileInfo, FolderEntry, ReadResult } from "./source.ts";

const FEW_READERS = 1024;

/** Something that results are built from: a path, a folder's listing, or another result. */
export class Input {
  isFresh = false;
  #readers: Input[] = [];
  #tidyAt = FEW_READERS;

  /** A set would cost several times as much, so repeats are let in and cleared now and then. */
  addReader(reader: Input | undefined): void {
    const readers = this.#readers;
    if (!reader || readers[readers.length - 1] === reader) return;
    if (readers.push(reader) < this.#tidyAt) return;
    this.#readers = [...new Set(readers)];
    this.#tidyAt = Math.max(FEW_READERS, 4 * this.#readers.length);
  }

  /** Marks it, and all that was built from it, as out of date. */
  outdate(): void {
    const pending: Input[] = [this];
    for (let next = pending.pop(); next; next = pending.pop()) {
      next.isFresh = false;
      for (const reader of next.#readers) pending.push(reader);
      next.#readers = [];
    }
  }
}

/** It holds the usual answers, which saves asking each view in turn. */
export class PathInput extends Input {
  own: FileInfo | undefined;
  target: FileInfo | undefined;
  realPath: string | undefined;
  contents: ReadResult | undefined;
}

export class Listing extends Input {
  entries: readonly FolderEntry[] | undefined;
}

/** What a result is built from besides the source. The items of a list are compared with `===`. */
export type Variant = string | readonly unknown[];

export const isSameVariant = (a: Variant, b: Variant): boolean =>
  typeof a === "string" || typeof b === "string" ? a === b : sameItems(a, b);

export class Result extends Input {
  value: unknown;
  variant: Variant = "";
}

/** All that a folder lacks. Agents look for dozens of names in each, and find one or two. */
export class Gaps extends Input {
  entries: Listing["entries"];
  /** Those entries' names, folded. Without them, nothing is known to be missing. */
  names: ReadonlySet<string> | undefined;
}
