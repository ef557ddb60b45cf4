// A sketch is filed under one slot, by what it says of a name's ends. A name is looked up under
// the few slots that a sketch which fits it could have. Slots collide, which only costs time.
import { fits, type Sketch } from "./sketch.ts";

const SLOTS = 16384;

const whole = (first: number, last: number, length: number): number =>
  (first * 127 + last + length * 2053) & (SLOTS - 1);
/** It is even. The next slot is for sketches with a dot, which few folders' names have. */
const pair = (a: number, b: number, kind: number): number =>
  ((a * 89 + b + kind * 4001) * 2) & (SLOTS - 1);
const START = 0;
const END = 1;
const DOT = 46;

/** Undefined if it says too little of either end. */
function slotOf({ head, tail, middle }: Sketch): number | undefined {
  if (tail === undefined) {
    return whole(head.charCodeAt(0), head.charCodeAt(head.length - 1), head.length);
  }
  const dot = (head + middle + tail).includes(".") ? 1 : 0;
  const { length } = tail;
  if (length > 1) return pair(tail.charCodeAt(length - 2), tail.charCodeAt(length - 1), END) + dot;
  return head.length > 1 ? pair(head.charCodeAt(0), head.charCodeAt(1), START) + dot : undefined;
}

/** What the sketches of several indexes have in common with any name that fits one. */
export interface SlotSet {
  /** A bit for each slot in use. */
  bits: Uint8Array;
  /** Some text of each sketch that has no slot. */
  texts: readonly string[];
  /** For each ASCII character, a bit for those that follow it at one place in each text. */
  pairs: Int32Array;
}

export const noSlots = (): SlotSet => ({
  bits: new Uint8Array(SLOTS / 8),
  texts: [],
  pairs: new Int32Array(128),
});

/** `set`, with more texts. */
export function withTexts(set: SlotSet, more: readonly string[]): SlotSet {
  const added = more.filter((text) => !set.texts.includes(text));
  if (added.length === 0) return set;
  const pairs = set.pairs.slice();
  for (const text of added) {
    // Few names have anything but small letters.
    const at = Math.max(0, Math.min(text.search(/[^a-z]/), text.length - 2));
    const [a, b] = [text.charCodeAt(at) & 127, text.charCodeAt(at + 1)];
    if (text === "") pairs.fill(-1);
    else pairs[a] = (pairs[a] as number) | (text.length === 1 ? -1 : 1 << b);
  }
  return { bits: set.bits, texts: [...set.texts, ...new Set(added)], pairs };
}

/** False if no sketch in the set fits `name`. It is asked about every folder. */
export function mayFit({ bits, texts }: SlotSet, name: string): boolean {
  const { length } = name;
  const first = name.charCodeAt(0);
  const last = name.charCodeAt(length - 1);
  const own = whole(first, last, length);
  const start = pair(first, name.charCodeAt(Math.min(1, length - 1)), START);
  const end = pair(name.charCodeAt(Math.max(0, length - 2)), last, END);
  const ends =
    ((bits[start >> 3] as number) >> (start & 7)) | ((bits[end >> 3] as number) >> (end & 7));
  let may = ((((bits[own >> 3] as number) >> (own & 7)) | ends) & 1) === 1;
  if ((ends & 2) === 2 && name.includes(".")) may = true;
  for (let i = 0; i < texts.length; i++) if (name.includes(texts[i] as string)) may = true;
  return may;
}

/** `mayFit` for an ASCII name that is followed by a NUL. It passes a few more. */
export function mayFitBytes(
  { bits, pairs }: SlotSet,
  bytes: Uint8Array,
  from: number,
  to: number,
): boolean {
  const first = bytes[from] as number;
  const last = bytes[to - 1] as number;
  const step = to - from > 1 ? 1 : 0;
  const own = whole(first, last, to - from);
  const start = pair(first, bytes[from + step] as number, START);
  const end = pair(bytes[to - 1 - step] as number, last, END);
  const ends =
    ((bits[start >> 3] as number) >> (start & 7)) | ((bits[end >> 3] as number) >> (end & 7));
  let may = ((bits[own >> 3] as number) >> (own & 7)) | ends;
  for (let i = from; i < to; i++) {
    const code = bytes[i] as number;
    may |= ((pairs[code] as number) >> (bytes[i + 1] as number)) | (code === DOT ? ends >> 1 : 0);
  }
  return (may & 1) === 1;
}

/** Finds the items whose sketch fits a name. */
export class SketchIndex<Item extends { sketch: Sketch }> {
  readonly #bySlot = new Map<number, Item[]>();
  readonly #unfiled: Item[] = [];

  add(item: Item): void {
    const slot = slotOf(item.sketch);
    const items = slot === undefined ? this.#unfiled : this.#bySlot.get(slot);
    if (items) items.push(item);
    else this.#bySlot.set(slot as number, [item]);
  }

  /** `set`, with this index's sketches too. */
  addedTo(set: SlotSet = noSlots()): SlotSet {
    const bits = set.bits.slice();
    for (const slot of this.#bySlot.keys()) {
      bits[slot >> 3] = (bits[slot >> 3] as number) | (1 << (slot & 7));
    }
    const texts = this.#unfiled.map(({ sketch }) => sketch.middle || sketch.tail || sketch.head);
    return withTexts({ bits, texts: set.texts, pairs: set.pairs }, texts);
  }

  /** Adds them to `found`, in no order, and some perhaps twice. */
  collect(name: string, found: Item[]): void {
    const { length } = name;
    if (length === 0) return;
    const [first, last] = [name.charCodeAt(0), name.charCodeAt(length - 1)];
    const start = pair(first, name.charCodeAt(Math.min(1, length - 1)), START);
    const end = pair(name.charCodeAt(Math.max(0, length - 2)), last, END);
    const slots = [whole(first, last, length), start, start + 1, end, end + 1];
    for (let i = 0; i <= slots.length; i++) {
      const items = i < slots.length ? this.#bySlot.get(slots[i] as number) : this.#unfiled;
      if (items) for (const item of items) if (fits(item.sketch, name)) found.push(item);
    }
  }
}
