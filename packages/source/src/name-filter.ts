/** What a pattern says of the names that it matches. */
export interface NameEnds {
  /** The name, if only one will do. */
  literal: string | undefined;
  /** Text that every matching name starts with, and ends with. Either may be empty. */
  head: string;
  tail: string;
}

/** All past ASCII share a slot, so that bytes of UTF-8 and units of UTF-16 get the same answer. */
const OTHER = 128;
const SLOTS = 256;
const SLASH = 47;

function mark(table: Int32Array, code: number, bit: number): void {
  const [from, to] = Number.isNaN(code)
    ? [0, SLOTS]
    : code < OTHER
      ? [code, code + 1]
      : [OTHER, SLOTS];
  for (let slot = from; slot < to; slot++) table[slot] = (table[slot] as number) | bit;
}

/**
 * Rules out most names by their length and their first and last characters, however many
 * patterns there are. It works on bytes too, so that neither a folder's listing nor git's index
 * need make a string of a name that can't matter.
 */
export class NameFilter {
  readonly #first = new Int32Array(SLOTS);
  readonly #last = new Int32Array(SLOTS);
  /** By the character before the last, which tells `.ts` from `.js`. */
  readonly #penult = new Int32Array(SLOTS);
  /** By the length, which tells `CLAUDE.md` from `CHANGELOG.md`. */
  readonly #length = new Int32Array(SLOTS);

  constructor(patterns: readonly NameEnds[]) {
    // A bit for each way to start. Past 32 they are shared, which only lets more names through.
    const bits = new Map<string, number>();
    for (const { literal, head, tail } of patterns) {
      const bit = bits.get(head.charAt(0)) ?? 1 << bits.size;
      if (!bits.has(head.charAt(0))) mark(this.#first, head.charCodeAt(0), bit);
      bits.set(head.charAt(0), bit);
      mark(this.#last, tail.charCodeAt(tail.length - 1), bit);
      // A last character past ASCII takes several bytes, so what stands before it is in doubt.
      const isWide = tail.charCodeAt(tail.length - 1) >= OTHER;
      mark(this.#penult, isWide ? Number.NaN : tail.charCodeAt(tail.length - 2), bit);
      const isShortAscii = literal !== undefined && /^[ -~]{1,127}$/.test(literal);
      mark(this.#length, isShortAscii ? literal.length : Number.NaN, bit);
    }
  }

  #passes(first: number, penult: number, last: number, length: number): boolean {
    const ends = (this.#penult[penult] as number) & (this.#last[last] as number);
    return ((this.#first[first] as number) & ends & (this.#length[length & 255] as number)) !== 0;
  }

  /** Not 0 for each byte that a name may start with. A hot loop looks here before it calls. */
  get firstBytes(): Readonly<Int32Array> {
    return this.#first;
  }

  passes(name: string): boolean {
    const first = Math.min(name.charCodeAt(0), OTHER);
    if (this.#first[first] === 0) return false;
    const penult = Math.min(name.charCodeAt(Math.max(0, name.length - 2)), OTHER);
    const last = Math.min(name.charCodeAt(name.length - 1), OTHER);
    return this.#passes(first, penult, last, name.length);
  }

  /** `passes` for the name at these bytes. */
  passesBytes(bytes: Uint8Array, start: number, end: number): boolean {
    const penult = bytes[Math.max(start, end - 2)] as number;
    return this.#passes(bytes[start] as number, penult, bytes[end - 1] as number, end - start);
  }

  /** `passes` for the last name of the path at these bytes. */
  passesPath(bytes: Uint8Array, start: number, end: number): boolean {
    let at = end - 1;
    if (this.#last[bytes[at] as number] === 0) return false;
    while (at > start && bytes[at - 1] !== SLASH) at--;
    return this.passesBytes(bytes, at, end);
  }
}
