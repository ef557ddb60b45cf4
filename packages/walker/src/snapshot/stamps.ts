import { lstatSync, type Stats } from "node:fs";
import { mayBeAfter } from "@lorewalk/source/internal";

/**
 * A folder's stamp is its change time, modification time and inode. Tools can set a modification
 * time back, but doing so moves the change time on.
 */
export const STAMP_SIZE = 3;

const NO_THROW = { throwIfNoEntry: false } as const;

function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, NO_THROW);
  } catch {
    return undefined;
  }
}

export function pushStamp(path: string, stamps: number[]): void {
  const stats = statOf(path);
  if (stats) stamps.push(stats.ctimeMs, stats.mtimeMs, stats.ino);
  else stamps.push(Number.NaN, Number.NaN, Number.NaN);
}

export function hasStamp(path: string, stamps: ArrayLike<number>, index: number): boolean {
  const stats = statOf(path);
  const at = index * STAMP_SIZE;
  return (
    stats !== undefined &&
    stats.ctimeMs === stamps[at] &&
    stats.mtimeMs === stamps[at + 1] &&
    stats.ino === stamps[at + 2]
  );
}

/**
 * Git's "racy" rule. A folder that changed within a tick of being read can change again and keep
 * its stamp. Such a stamp is spoiled, so the next scan reads that folder again.
 */
export function spoilRacyStamps(stamps: number[], beganMs: number): void {
  for (let at = 0; at < stamps.length; at += STAMP_SIZE) {
    if (mayBeAfter(stamps[at] as number, beganMs)) stamps[at] = Number.NaN;
  }
}
