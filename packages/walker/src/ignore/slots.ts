// A sketch is filed under one slot: a hash of how a name starts, or ends, or of both and its length.
// A name is looked up under each slot that a sketch which fits it could have. Slots collide, which
// only costs time.
import type { Sketch } from "./sketch.ts";

/** How many characters of each end count. */
const REACH = 5;
const [START, END] = [1, 2];
const WORDS = 512;

/** It stays within the integers that V8 holds without a box. */
const mixed = (hash: number, code: number): number => Math.imul(hash + code, 0x2f0b4c47) >>> 3;

/** A slot sets two bits of one word, as in a Bloom filter. */
const wordOf = (slot: number): number => (slot >> 20) & (WORDS - 1);
const bitsOf = (slot: number): number => (1 << (slot >> 15)) | (1 << (slot >> 10));
const has = (words: Int32Array, slot: number): boolean =>
  (~(words[wordOf(slot)] as number) & bitsOf(slot)) === 0;

function startOf(text: string): number {
  let hash = START;
  for (let i = 0; i < REACH && i < text.length; i++) hash = mixed(hash, text.charCodeAt(i));
  return hash;
}

function endOf(text: string): number {
  let hash = END;
  for (let i = 1; i <= REACH && i <= text.length; i++)
    hash = mixed(hash, text.charCodeAt(text.length - i));
  return hash;
}

/** Undefined if it says nothing of either end. */
export function slotOf({ head, tail }: Sketch): number | undefined {
  if (tail === undefined) return mixed(startOf(head) ^ endOf(head), head.length);
  if (head.length > tail.length && tail.length < REACH) return startOf(head);
  return tail ? endOf(tail) : undefined;
}

/** Every slot that a sketch which fits `name` could have. */
export function slotsFor(name: string): number[] {
  const slots: number[] = [];
  let [start, end] = [START, END];
  for (let i = 0; i < REACH && i < name.length; i++) {
    start = mixed(start, name.charCodeAt(i));
    end = mixed(end, name.charCodeAt(name.length - 1 - i));
    slots.push(start, end);
  }
  slots.push(mixed(start ^ end, name.length));
  return slots;
}

/** What some sketches have in common with any name that fits one. */
export interface SlotSet {
  words: Int32Array;
  /** Some text of each sketch that has no slot. */
  texts: readonly string[];
  /** For each ASCII character, a bit for those that follow it at one place in each text. */
  pairs: Int32Array;
}

/** No name has this text. V8 would undo its code for an empty list on meeting one that is not. */
export const NO_TEXTS: readonly string[] = ["\0"];

export const noSlots = (): SlotSet => ({
  words: new Int32Array(WORDS),
  texts: NO_TEXTS,
  pairs: new Int32Array(128),
});

function withTexts({ words, texts, pairs: old }: SlotSet, more: readonly string[]): SlotSet {
  const pairs = old.slice();
  for (const text of more) {
    // Few names have anything but small letters.
    const at = Math.max(0, Math.min(text.search(/[^a-z]/), text.length - 2));
    const [a, b] = [text.charCodeAt(at) & 127, text.charCodeAt(at + 1)];
    if (text === "") pairs.fill(-1);
    else pairs[a] = (pairs[a] as number) | (text.length === 1 ? -1 : 1 << b);
  }
  return { words, texts: [...new Set([...texts, ...more])], pairs };
}

/** A sketch with its `slotOf`. */
interface Filed {
  sketch: Sketch;
  slot: number | undefined;
}

/** `set`, with more sketches. */
export function withSketches(set: SlotSet, more: readonly Filed[]): SlotSet {
  const words = set.words.slice();
  const texts: string[] = [];
  for (let i = 0; i < more.length; i++) {
    const { sketch, slot } = more[i] as Filed;
    if (slot === undefined) texts.push(sketch.middle);
    else words[wordOf(slot)] = (words[wordOf(slot)] as number) | bitsOf(slot);
  }
  const both = { words, texts: set.texts, pairs: set.pairs };
  return texts.length > 0 ? withTexts(both, texts) : both;
}

/** False if no sketch in the set fits `name`. It is asked about every folder. */
export function mayFit({ words, texts }: SlotSet, name: string): boolean {
  const { length } = name;
  let start = START;
  let end = END;
  for (let i = 0; i < REACH && i < length; i++) {
    start = mixed(start, name.charCodeAt(i));
    end = mixed(end, name.charCodeAt(length - 1 - i));
    if (has(words, start) || has(words, end)) return true;
  }
  for (let i = 0; i < texts.length; i++) if (name.includes(texts[i] as string)) return true;
  return has(words, mixed(start ^ end, length));
}

/** `mayFit` for UTF-8 that is followed by a NUL. It passes a few more, and all that is not ASCII. */
export function mayFitBytes(
  { words, pairs }: SlotSet,
  bytes: Uint8Array,
  from: number,
  to: number,
): boolean {
  let start = START;
  let end = END;
  let inText = 0;
  for (let i = 0; i < to - from; i++) {
    const code = bytes[from + i] as number;
    inText |= ((pairs[code & 127] as number) >> (bytes[from + i + 1] as number)) | (code >> 7);
    if (i >= REACH) continue;
    start = mixed(start, code);
    end = mixed(end, bytes[to - 1 - i] as number);
    if (has(words, start) || has(words, end)) return true;
  }
  return (inText & 1) === 1 || has(words, mixed(start ^ end, to - from));
}
