// The layout of git's index, in versions 2 and 3.
import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import type { NameFilter } from "./name-filter.ts";
import type { EntryType } from "./source.ts";

/** Names in byte order, as spans of one buffer. They are decoded only when asked for. */
export interface Names {
  bytes: Buffer;
  starts: ArrayLike<number>;
  ends: ArrayLike<number>;
  describe(index: number): { type: EntryType; size: number };
  problem?: string;
}

const HEADER_BYTES = 12;
const STAT_BYTES = 40;
const EXTENDED = 0x40;
const NAME_LENGTH = 0xfff;
const [MODE_AT, SIZE_AT] = [24, 36];

export const typeOfMode = (mode: number): EntryType =>
  mode >> 12 === 0o12 ? "link" : mode >> 12 === 0o16 ? "directory" : "file";

/** How many entries the header promises, if it is of a known version and they can fit the file. */
function entryCount(header: Buffer, fileBytes: number): number | undefined {
  if (fileBytes < HEADER_BYTES || header.toString("latin1", 0, 4) !== "DIRC") return undefined;
  const count = header.readUInt32BE(8);
  return header.readUInt32BE(4) > 3 || count > fileBytes / 64 ? undefined : count;
}

const nameStart = (bytes: Buffer, flagsAt: number): number =>
  flagsAt + ((bytes[flagsAt] as number) & EXTENDED ? 4 : 2);

function nameEnd(bytes: Buffer, flagsAt: number, start: number): number {
  const stated = (((bytes[flagsAt] as number) << 8) | (bytes[flagsAt + 1] as number)) & NAME_LENGTH;
  return stated < NAME_LENGTH ? start + stated : bytes.indexOf(0, start);
}

const nextEntry = (entry: number, end: number): number => entry + ((end - entry + 8) & ~7);

/** An extension with a lower-case name changes what the entries mean. */
const isEssential = (firstByte: number | undefined): boolean => (firstByte as number) > 0x5a;

/** Undefined for a compressed, split, sparse or damaged index, which is left to git. */
export function parseIndex(bytes: Buffer, hashBytes: number): Names | undefined {
  const count = entryCount(bytes, bytes.length);
  if (count === undefined) return undefined;
  const starts = new Uint32Array(count);
  const ends = new Uint32Array(count);
  let at = HEADER_BYTES;
  for (let i = 0; i < count; i++) {
    const flagsAt = at + STAT_BYTES + hashBytes;
    const start = nameStart(bytes, flagsAt);
    const end = nameEnd(bytes, flagsAt, start);
    if (bytes[end] !== 0) return undefined;
    starts[i] = start;
    ends[i] = end;
    at = nextEntry(at, end);
  }
  for (; at + 8 <= bytes.length - hashBytes; at += 8 + bytes.readUInt32BE(at + 4)) {
    if (isEssential(bytes[at])) return undefined;
  }
  function describe(index: number): { type: EntryType; size: number } {
    // Entries start at 12 and then every 8 bytes, which hides the two that extended flags take.
    const entry = ((((starts[index] as number) - 14 - STAT_BYTES - hashBytes) >> 3) << 3) + 12;
    const type = typeOfMode(bytes.readUInt32BE(entry + MODE_AT));
    return { type, size: bytes.readUInt32BE(entry + SIZE_AT) };
  }
  return { bytes, starts, ends, describe };
}

/** Small enough to stay in the processor's cache. Fresh memory costs five times as much to fill. */
const PIECE_BYTES = 65536;

/** A sifting in progress. */
interface Sieve {
  test: NameFilter;
  hashBytes: number;
  /** How many entries are still to come. */
  left: number;
  kept: Uint8Array[];
}

/** Takes the whole entries that `piece` starts with, and returns their length. */
function siftPiece(sieve: Sieve, piece: Buffer, size: number): number {
  const { test, hashBytes, kept } = sieve;
  let at = 0;
  for (; sieve.left > 0; sieve.left--) {
    const flagsAt = at + STAT_BYTES + hashBytes;
    if (flagsAt + 2 > size) break;
    const start = nameStart(piece, flagsAt);
    const end = nameEnd(piece, flagsAt, start);
    const next = nextEntry(at, end);
    if (next > size || piece[end] !== 0) break;
    if (test.passesPath(piece, start, end)) kept.push(Buffer.from(piece.subarray(at, next)));
    at = next;
  }
  return at;
}

function siftOpen(file: number, hashBytes: number, test: NameFilter): Buffer | undefined {
  const stats = fstatSync(file);
  if (!stats.isFile()) return undefined;
  const header = Buffer.alloc(HEADER_BYTES);
  readSync(file, header, 0, HEADER_BYTES, 0);
  const left = entryCount(header, stats.size);
  if (left === undefined) return undefined;
  const sieve: Sieve = { test, hashBytes, left, kept: [] };
  const piece = Buffer.alloc(PIECE_BYTES);
  let at = HEADER_BYTES;
  while (sieve.left > 0) {
    const taken = siftPiece(sieve, piece, readSync(file, piece, 0, PIECE_BYTES, at));
    if (taken === 0) return undefined;
    at += taken;
  }
  for (; at + 8 <= stats.size - hashBytes; at += 8 + piece.readUInt32BE(4)) {
    if (readSync(file, piece, 0, 8, at) < 8 || isEssential(piece[0])) return undefined;
  }
  header.writeUInt32BE(sieve.kept.length, 8);
  return Buffer.concat([header, ...sieve.kept]);
}

/**
 * The index at `path` with only the entries that pass, read a piece at a time. Undefined if
 * anything about it is unusual: reading it whole then says what.
 */
export function siftIndex(path: string, hashBytes: number, test: NameFilter): Buffer | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    return siftOpen(file, hashBytes, test);
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
