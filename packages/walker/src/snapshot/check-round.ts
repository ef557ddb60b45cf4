import type { FolderList } from "../folder-list.ts";

export const CHECK_SLICE = 256;
export const [UNCHECKED, SAME, CHANGED] = [0, 1, 2];

/** A snapshot being compared with the disk by any number of threads. */
export interface CheckRound {
  folders: FolderList;
  stamps: Float64Array;
  /** Shared: the next slice to take. */
  next: Int32Array;
  /** Shared: each folder's verdict. */
  verdicts: Uint8Array;
  /** Whether the threads use the native reader. */
  native: boolean;
  /** A slice kept for this thread. */
  reserved?: number;
}

/** Checks the next free slice, or the one given. Returns how many folders it held. */
export function checkSlice(
  { verdicts, next }: CheckRound,
  hasStamp: (index: number) => boolean,
  slice = Atomics.add(next, 0, 1),
): number {
  const from = slice * CHECK_SLICE;
  const to = Math.min(from + CHECK_SLICE, verdicts.length);
  for (let i = from; i < to; i++) verdicts[i] = hasStamp(i) ? SAME : CHANGED;
  return Math.max(0, to - from);
}
