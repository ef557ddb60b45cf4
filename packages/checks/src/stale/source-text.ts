/* Finds names in source code, in any language, without parsing it. */
import { remembered } from "@lorewalk/core/internal";

export const isSource = (path: string): boolean =>
  /\.(?:[cm]?[jt]sx?|py|pyi|rb|rake|go|rs|java|kts?|groovy|swift|mm?|cs|fs|[ch](?:pp)?|cc|php|exs?|sh|vue|svelte|lua|dart|scala|zig)$/.test(
    path,
  ) && !/\.min\.js$/.test(path);

/** Names also live in schemas, templates and configuration, but not in documents or data. */
export const mayHoldNames = (path: string): boolean =>
  !/\.(?:md[cx]?|rst|adoc|snap|golden|lock|sum|svg|png|jpe?g|gif|webp|avif|ico|pdf|woff2?|[ot]tf|eot|mp[34]|wav|webm|wasm|zip|gz|jar|map|[ct]sv|jsonl|po|cast|log|patch|diff|cursorrules)$|-lock\.|(?<!CMakeLists)\.txt$/.test(
    path,
  );

const IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/\w/.test(String.fromCharCode(byte))),
);
/** How much of a line is looked at, on each side of a name. */
const REACH = 160;
const COMMENT = /^\s*(?:\/\/|\/?\*(?:\s|\*|$)|#(?:\s|$))|\s(?:\/\/|#) [^"'`]*$/;
const FILE_NAME = /^\.(?:h|hpp|md)\b/;

/** A place where a text stands in code, with the rest of its line. */
export interface Hit {
  text: string;
  before: string;
  after: string;
}

const tripleAt = (bytes: Uint8Array, end: number): number =>
  (((bytes[end - 2] as number) << 10) ^
    ((bytes[end - 1] as number) << 5) ^
    (bytes[end] as number)) &
  0xffff;

/** A hash of the byte before `to`, and of the rest of the word that it ends or follows. */
function lastWordAt(bytes: Uint8Array, to: number): number {
  let hash = bytes[to - 1] as number;
  for (let at = to - 2; at >= 0 && IN_WORD[bytes[at] as number] === 1; at--)
    hash = (Math.imul(hash, 31) + (bytes[at] as number)) & 0xffff;
  return hash;
}

type Visit = (hit: Hit) => void;
type Entry = { text: string; bytes: Buffer };

/** Whether a word starts at `from`, and with the bytes of `own`. */
function standsAt(bytes: Buffer, from: number, own: Buffer): boolean {
  if (from < 0 || (from > 0 && IN_WORD[bytes[from - 1] as number] === 1)) return false;
  let at = 0;
  while (at < own.length && bytes[from + at] === own[at]) at++;
  return at === own.length;
}

/**
 * Finds many texts at once, as whole words, by Wu and Manber's method: three bytes show how far
 * ahead the nearest end of any text can be. A text has at least three bytes.
 */
export class TextFinder {
  readonly #shifts = new Uint8Array(2 ** 16);
  /** Perf: a table tells of most words sooner than the map would that it lacks them. */
  readonly #isEnd = new Uint8Array(2 ** 16);
  readonly #byEnd = new Map<number, Entry[]>();
  readonly #window: number;

  constructor(texts: Iterable<string>) {
    const all = [...texts].map((text) => ({ text, bytes: Buffer.from(text) }));
    this.#window = Math.max(
      3,
      all.reduce((least, { bytes }) => Math.min(least, bytes.length), 64),
    );
    this.#shifts.fill(this.#window - 2);
    for (const entry of all) {
      const last = entry.bytes.length - 1;
      for (let shift = 0; shift < this.#window - 2; shift++) {
        const triple = tripleAt(entry.bytes, last - shift);
        this.#shifts[triple] = Math.min(this.#shifts[triple] as number, shift);
      }
      const end = lastWordAt(entry.bytes, last + 1);
      this.#isEnd[end] = 1;
      remembered(this.#byEnd, end, () => []).push(entry);
    }
  }

  /**
   * In source code, a comment does not count, nor does a header's name. Only the texts that
   * `isSought` are looked at.
   */
  eachHit(bytes: Buffer, isCode: boolean, isSought: (text: string) => boolean, visit: Visit): void {
    for (let to = this.#nextEnd(bytes, this.#window - 1); to > 0; to = this.#nextEnd(bytes, to)) {
      for (const entry of this.#byEnd.get(lastWordAt(bytes, to)) as Entry[]) {
        const { text } = entry;
        const from = to - entry.bytes.length;
        if (!standsAt(bytes, from, entry.bytes) || !isSought(text)) continue;
        const above = bytes.toString("latin1", Math.max(0, from - REACH), from);
        const before = above.slice(above.lastIndexOf("\n") + 1);
        const [after = ""] = bytes.toString("latin1", to, to + REACH).split("\n", 1);
        if (!isCode || !(COMMENT.test(before) || FILE_NAME.test(after)))
          visit({ text, before, after });
      }
    }
  }

  /** Where the next word ends, from `start` on, that may be one of the texts. Or 0. */
  #nextEnd(bytes: Buffer, start: number): number {
    const [shifts, isEnd, { length }] = [this.#shifts, this.#isEnd, bytes];
    for (let at = start; at < length; ) {
      const shift = shifts[tripleAt(bytes, at)] as number;
      at += shift || 1;
      if (shift > 0 || (at < length && IN_WORD[bytes[at] as number] === 1)) continue;
      if (isEnd[lastWordAt(bytes, at)] === 1) return at;
    }
    return 0;
  }
}

const KEYWORD =
  /(?:^|[\s(])(?:function\*?|class|interface|type|typealias|enum|struct|trait|union|protocol|record|object|module|mod|namespace|def[pn]?|defmodule|fn|func|fun|const|let|var|val|static|macro_rules!|#\s*define)\s+(?:mut\s+|self\.|\([^()]*\)\s*)?$/;
const MEMBER = /^\s*(?:(?:public|private|protected|internal|pub(?:\(\w+\))?)\s[^=(]*|async\s+)$/;

/** Whether the code declares the name there, or reads it from the environment, and does not just use it. */
export function isDefinition({ text, before, after }: Hit): boolean {
  if (/\b(?:import|use)\s|^\s*from\s/.test(before)) return false;
  if (KEYWORD.test(before))
    return (
      !/^\s*=\s*(?:require|await import)\(|^,?\s*$/.test(after) ||
      /^\s*(?:class|module|struct)\s|\b(?:def|class|enum|interface|struct)\s+$/.test(before)
    );
  if (MEMBER.test(before)) return /^\s*(?:[(=;:]|\{ *get|<[\w, ]+>\()/.test(after);
  if (/^[A-Z\d_]+$/.test(text) && /env/i.test(before)) return true;
  if (before === "") return /^\s*(?::[^=]+)?=(?!=)|^\(\) *\{/.test(after);
  // A function of C, and a method of a class in JavaScript.
  if (/^[A-Za-z][\w:<>,*& ]*[ *&:]$/.test(before)) return after.startsWith("(");
  return /^\s+$/.test(before) && /^\([^()]*\)(?:: [^=]+)? \{\s*$/.test(after);
}
