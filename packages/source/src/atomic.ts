import {
  closeSync,
  existsSync,
  fchmodSync,
  fsyncSync,
  linkSync,
  lstatSync,
  openSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";

export interface AtomicWriteOptions {
  /** Permission bits. By default a replaced file keeps its own. */
  mode?: number;
  /** Waits until the data and the new name are on the disk. On by default. */
  durable?: boolean;
  /** Fails with EEXIST instead of replacing a file. */
  exclusive?: boolean;
}

function syncFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(folder, "r");
    fsyncSync(descriptor);
  } catch {
    // Windows and some network file systems can't sync a folder. The rename still happened.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/**
 * Writes `.NAME.RANDOM.tmp` beside `path` and renames it into place, so a reader sees the old
 * file or the new one, never a part. A link at `path` is replaced, not followed. It throws the
 * file system's error, and then leaves nothing behind.
 */
export function writeFileAtomic(
  path: string,
  data: string | Uint8Array,
  { mode, durable = true, exclusive = false }: AtomicWriteOptions = {},
): void {
  const unique = Math.random().toString(36).slice(2, 12);
  const temporary = join(dirname(path), `.${basename(path).slice(0, 48)}.${unique}.tmp`);
  const old = lstatSync(path, { throwIfNoEntry: false });
  const keptMode = mode ?? (old?.isFile() ? old.mode & 0o7777 : undefined);
  const descriptor = openSync(temporary, "wx", keptMode);
  try {
    try {
      if (keptMode !== undefined) fchmodSync(descriptor, keptMode);
      writeFileSync(descriptor, data);
      if (durable) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    if (exclusive) linkSync(temporary, path);
    else renameSync(temporary, path);
  } finally {
    if (existsSync(temporary)) unlinkSync(temporary);
  }
  if (durable) syncFolder(dirname(path));
}
