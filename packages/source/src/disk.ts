import {
  closeSync,
  constants,
  type Dirent,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  type Stats,
} from "node:fs";
import { LIMITS } from "@lorewalk/core";
import { createSource } from "./cached.ts";
import { describeError, SPECIAL, tooLarge } from "./errors.ts";
import type {
  Backend,
  EntryType,
  FolderEntry,
  ReadFailure,
  ReadOptions,
  Source,
} from "./source.ts";

function typeOf(entry: Dirent | Stats): EntryType {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "directory";
  return entry.isSymbolicLink() ? "link" : "other";
}

function orNothing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** One read from the disk, with no cache, for loops in which nothing is asked twice. */
export function readRegularFile(
  path: string,
  maxBytes: number = LIMITS.fileBytes,
): Uint8Array | ReadFailure {
  let descriptor: number | undefined;
  try {
    // The file may have become a FIFO since it was looked at; opening one must not wait.
    descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return SPECIAL;
    if (stats.size > maxBytes) return tooLarge(stats.size, maxBytes);
    // Only the stated size is read: files under /proc state none and may never end.
    const bytes = Buffer.allocUnsafeSlow(stats.size);
    let filled = 0;
    while (filled < bytes.length) {
      const count = readSync(descriptor, bytes, filled, bytes.length - filled, filled);
      if (count === 0) break;
      filled += count;
    }
    return bytes.subarray(0, filled);
  } catch (error) {
    return { ok: false, problem: "unreadable", reason: `cannot be read: ${describeError(error)}` };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** One listing from the disk, with no cache and in no fixed order. */
export function listFolder(path: string): FolderEntry[] | undefined {
  const entries = orNothing(() => readdirSync(path, { withFileTypes: true }));
  return entries?.map((entry) => ({ name: entry.name, type: typeOf(entry) }));
}

export interface DiskOptions extends ReadOptions {
  /** Is told of each entry that is found, the folders on its way included, and when it last changed. */
  onEntry?: (path: string, ctimeMs: number) => void;
}

/** The files on this machine. */
export function diskSource({ maxBytes, onEntry }: DiskOptions = {}): Source {
  const backend: Backend = {
    lstat(path) {
      const stats = orNothing(() => lstatSync(path, { throwIfNoEntry: false }));
      if (stats) onEntry?.(path, stats.ctimeMs);
      return stats && { type: typeOf(stats), size: stats.size, id: `${stats.dev}:${stats.ino}` };
    },
    readLink: (path) => orNothing(() => readlinkSync(path)),
    list: listFolder,
    read: readRegularFile,
  };
  return createSource(backend, maxBytes);
}
