/* Finds names in source code, in any language, without parsing it. */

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
const SLOTS = 2 ** 18;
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

const longestWord = (text: string): string =>
  (text.match(/\w+/g) ?? [""]).reduce((best, word) => (word.length > best.length ? word : best));

/** Finds texts as whole words, at a cost that does not grow with their number. */
export class TextFinder {
  readonly #slots = new Uint16Array(SLOTS);
  /** Each text is looked for wherever its longest word is. */
  readonly #byWord = new Map<string, Set<string>>();

  constructor(texts: Iterable<string>) {
    for (const text of new Set(texts)) this.#count(text, 1).add(text);
  }

  #count(text: string, step: number): Set<string> {
    const word = longestWord(text);
    const hash = Buffer.from(word).reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0);
    (this.#slots[hash & (SLOTS - 1)] as number) += step;
    if (!this.#byWord.has(word)) this.#byWord.set(word, new Set());
    return this.#byWord.get(word) as Set<string>;
  }

  /** Stops looking for one of its texts. */
  drop(text: string): void {
    this.#count(text, -1).delete(text);
  }

  /** In source code, a comment does not count, nor does a header's name. */
  eachHit(bytes: Buffer, isCode: boolean, visit: (hit: Hit) => void): void {
    const [slots, { length }] = [this.#slots, bytes];
    for (let at = 0; at < length; at++) {
      if (IN_WORD[bytes[at] as number] === 0) continue;
      const start = at;
      let hash = 0;
      for (; at < length && IN_WORD[bytes[at] as number] === 1; at++)
        hash = (Math.imul(hash, 31) + (bytes[at] as number)) | 0;
      if (slots[hash & (SLOTS - 1)] !== 0) this.#look(bytes, start, at, isCode, visit);
    }
  }

  #look(bytes: Buffer, start: number, end: number, isCode: boolean, visit: (hit: Hit) => void) {
    const word = bytes.toString("latin1", start, end);
    for (const text of this.#byWord.get(word) ?? []) {
      const from = start - text.indexOf(word);
      const to = from + text.length;
      if (from < 0 || bytes.toString("latin1", from, to) !== text) continue;
      const above = bytes.toString("latin1", Math.max(0, from - REACH), from);
      const before = above.slice(above.lastIndexOf("\n") + 1);
      const [after = ""] = bytes.toString("latin1", to, to + REACH).split("\n", 1);
      if (!isCode || !(COMMENT.test(before) || FILE_NAME.test(after)))
        visit({ text, before, after });
    }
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
