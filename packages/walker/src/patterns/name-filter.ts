import type { Segment } from "./segment.ts";

/** All past ASCII share a slot, so that bytes of UTF-8 and units of UTF-16 get the same answer. */
const OTHER = 128;
const SLOTS = 256;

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
 * patterns there are. It works on bytes too, so that a listing need not make a string of a name
 * that can't matter.
 */
export class NameFilter {
  readonly first = new Int32Array(SLOTS);
  readonly last = new Int32Array(SLOTS);
  /** By the character before the last, which tells `.ts` from `.js`. */
  readonly penult = new Int32Array(SLOTS);
  /** By the length, which tells `CLAUDE.md` from `CHANGELOG.md`. */
  readonly length = new Int32Array(SLOTS);

  constructor(segments: readonly Pick<Segment, "literal" | "head" | "tail">[]) {
    // A bit for each way to start. Past 32 they are shared, which only lets more names through.
    const bits = new Map<string, number>();
    for (const { literal, head, tail } of segments) {
      const bit = bits.get(head.charAt(0)) ?? 1 << bits.size;
      if (!bits.has(head.charAt(0))) mark(this.first, head.charCodeAt(0), bit);
      bits.set(head.charAt(0), bit);
      mark(this.last, tail.charCodeAt(tail.length - 1), bit);
      // A last character past ASCII takes several bytes, so what stands before it is in doubt.
      const isWide = tail.charCodeAt(tail.length - 1) >= OTHER;
      mark(this.penult, isWide ? Number.NaN : tail.charCodeAt(tail.length - 2), bit);
      const isShortAscii = literal !== undefined && /^[ -~]{1,127}$/.test(literal);
      mark(this.length, isShortAscii ? literal.length : Number.NaN, bit);
    }
  }

  passes(name: string): boolean {
    const bits = this.first[Math.min(name.charCodeAt(0), OTHER)] as number;
    if (bits === 0) return false;
    const last = Math.min(name.charCodeAt(name.length - 1), OTHER);
    const penult = Math.min(name.charCodeAt(Math.max(0, name.length - 2)), OTHER);
    const ends = (this.last[last] as number) & (this.penult[penult] as number);
    return (bits & ends & (this.length[name.length & 255] as number)) !== 0;
  }
}
