import { existsSync, lstatSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomic } from "@lorewalk/source";
import { readRegularFile } from "@lorewalk/source/internal";
import type { Findings } from "../findings.ts";
import { endOf } from "../folder-list.ts";
import { STAMP_SIZE } from "./stamps.ts";
import { restoreTasks, storeTasks } from "./stored-tasks.ts";

/** Raise it when the layout or the walker's rules change. Other versions are not read. */
const FORMAT_VERSION = 3;
const MAGIC = 0x6b6c776c;
/**
 * Six 32-bit words: magic, version, checksum, folder count, and the two texts' lengths. Then come
 * the stamps, the paths' starts, the paths, and the rest as JSON.
 */
const HEADER_BYTES = 24;
const CHECKSUM_END = 12;

const MAX_SNAPSHOTS = 64;
const MAX_TOTAL_BYTES = 256 * 1024 * 1024;
const OWN_FILE = /^\.?[0-9a-f]{8}\.snapshot(?:\.\w+\.tmp)?$/;

export type Snapshot = Omit<Findings, "stamps"> & { stamps: Float64Array };

/** The stamps of all folders, in their order, in any number of pieces. */
type StampRuns = readonly ArrayLike<number>[];

function withRun(sum: number, words: Int32Array, from: number, to: number): number {
  let hash = sum;
  for (let i = from; i < to; i++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ (words[i] as number), 0x01000193);
  return hash;
}

/** Guards against damage, not forgery. `node:crypto` takes longer to load than this to run. */
function checksum(words: Int32Array): number {
  let sum = 0;
  // In runs, as V8 takes up its compiled code sooner at a call than within a loop.
  for (let at = 0; at < words.length; at += 2048)
    sum = withRun(sum, words, at, Math.min(at + 2048, words.length));
  return sum >>> 0;
}

const bodyChecksum = (bytes: Uint8Array): number =>
  checksum(new Int32Array(bytes.buffer, CHECKSUM_END, (bytes.length - CHECKSUM_END) >> 2));

const snapshotsIn = (cacheDir: string): string => join(cacheDir, "snapshots");

const pathOf = (cacheDir: string, key: string): string =>
  join(
    snapshotsIn(cacheDir),
    `${checksum(new Int32Array(Buffer.from(key)))
      .toString(16)
      .padStart(8, "0")}.snapshot`,
  );

const pathsStart = (count: number): number =>
  HEADER_BYTES + count * STAMP_SIZE * 8 + (count + 1) * 4;

function tablesIn(file: ArrayBufferLike, count: number) {
  const stamps = new Float64Array(file, HEADER_BYTES, count * STAMP_SIZE);
  return { stamps, starts: new Int32Array(file, HEADER_BYTES + stamps.byteLength, count + 1) };
}

/** The snapshot made with exactly this `key`, if there is one and it is whole. */
export function loadSnapshot(cacheDir: string, key: string): Snapshot | undefined {
  const file = readRegularFile(pathOf(cacheDir, key), MAX_TOTAL_BYTES);
  if ("ok" in file || file.length < HEADER_BYTES) return undefined;
  const bytes = Buffer.from(file.buffer, 0, file.length);
  const [magic, version, sum, count = 0, pathBytes = 0, noteBytes = 0] = new Uint32Array(
    bytes.buffer,
    0,
    6,
  );
  if (magic !== MAGIC || version !== FORMAT_VERSION || sum !== bodyChecksum(bytes))
    return undefined;
  try {
    const { stamps, starts } = tablesIn(bytes.buffer, count);
    const pathsAt = pathsStart(count);
    const notesAt = pathsAt + pathBytes;
    const stored = JSON.parse(bytes.toString("utf8", notesAt, notesAt + noteBytes));
    if (stored.key !== key) return undefined;
    const folders = { bytes: new Uint8Array(bytes.buffer, pathsAt, pathBytes), starts, count };
    return { folders, stamps, notes: stored.notes, deferred: restoreTasks(stored.deferred) };
  } catch {
    return undefined;
  }
}

function encode(key: string, { folders, notes, deferred }: Findings, stamps: StampRuns): Buffer {
  const { count } = folders;
  const text = JSON.stringify({ key, notes, deferred: storeTasks(deferred) });
  const [pathBytes, noteBytes] = [endOf(folders), Buffer.byteLength(text)];
  const pathsAt = pathsStart(count);
  const bytes = Buffer.from(new ArrayBuffer((pathsAt + pathBytes + noteBytes + 3) & ~3));
  const tables = tablesIn(bytes.buffer, count);
  let filled = 0;
  for (const run of stamps) {
    tables.stamps.set(run, filled);
    filled += run.length;
  }
  tables.starts.set(folders.starts.subarray(0, count + 1));
  bytes.set(folders.bytes.subarray(0, pathBytes), pathsAt);
  bytes.write(text, pathsAt + pathBytes);
  const header = new Uint32Array(bytes.buffer, 0, 6);
  header.set([MAGIC, FORMAT_VERSION, 0, count, pathBytes, noteBytes]);
  header[2] = bodyChecksum(bytes);
  return bytes;
}

/** Snapshots and their temporary files, the newest first. */
function listOwnFiles(cacheDir: string): { path: string; size: number }[] {
  const folder = snapshotsIn(cacheDir);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => OWN_FILE.test(name))
    .flatMap((name) => {
      const stats = lstatSync(join(folder, name), { throwIfNoEntry: false });
      return stats?.isFile()
        ? { path: join(folder, name), size: stats.size, time: stats.mtimeMs }
        : [];
    })
    .sort((a, b) => b.time - a.time);
}

function evictOldest(cacheDir: string): void {
  let total = 0;
  for (const [i, { path, size }] of listOwnFiles(cacheDir).entries()) {
    total += size;
    if (i >= MAX_SNAPSHOTS || total > MAX_TOTAL_BYTES) rmSync(path, { force: true });
  }
}

/** Replaces the snapshot in one step, so scans that run together each leave a whole one. */
export function saveSnapshot(
  cacheDir: string,
  key: string,
  findings: Findings,
  stamps: StampRuns,
): void {
  try {
    mkdirSync(snapshotsIn(cacheDir), { recursive: true, mode: 0o700 });
    writeFileAtomic(pathOf(cacheDir, key), encode(key, findings, stamps), {
      durable: false,
      mode: 0o600,
    });
    evictOldest(cacheDir);
  } catch {
    // A cache that can't be written costs only time.
  }
}

/** Removes every snapshot under `cacheDir`, and nothing else. */
export function clearSnapshots(cacheDir: string): { files: number; bytes: number } {
  const files = listOwnFiles(cacheDir);
  for (const { path } of files) rmSync(path, { force: true });
  return { files: files.length, bytes: files.reduce((sum, { size }) => sum + size, 0) };
}
