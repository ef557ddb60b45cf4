import * as fs from "node:fs";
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
    descriptor = fs.openSync(folder, "r");
    fs.fsyncSync(descriptor);
  } catch {
    // Windows and some network file systems can't sync a folder. The rename still happened.
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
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
  const old = fs.lstatSync(path, { throwIfNoEntry: false });
  const keptMode = mode ?? (old?.isFile() ? old.mode & 0o7777 : undefined);
  const descriptor = fs.openSync(temporary, "wx", keptMode);
  try {
    try {
      if (keptMode !== undefined) fs.fchmodSync(descriptor, keptMode);
      fs.writeFileSync(descriptor, data);
      if (durable) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    if (exclusive) fs.linkSync(temporary, path);
    else fs.renameSync(temporary, path);
  } finally {
    if (fs.existsSync(temporary)) fs.unlinkSync(temporary);
  }
  if (durable) syncFolder(dirname(path));
}
