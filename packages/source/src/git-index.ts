import { join } from "node:path";
import { type Environment, type Repository, readGitConfig } from "@lorewalk/repo-root";
import { readRegularFile } from "./disk.ts";
import { runGit } from "./git.ts";

/** What git tracks in one checkout. Paths are from its root, with `/`. */
export interface TrackedFiles {
  /** Whether `path` is a tracked file, or a folder with one below it. */
  has(path: string): boolean;
  list(): string[];
}

/** Names in byte order, as spans of one buffer. They are decoded only when asked for. */
interface Names {
  bytes: Buffer;
  starts: ArrayLike<number>;
}

const STAT_BYTES = 40;
const EXTENDED = 0x4000;
const NAME_LENGTH = 0xfff;
const MAX_INDEX_BYTES = 2 ** 30;

/** Versions 2 and 3 of the index. Compressed, split and sparse ones are left to git. */
function parseIndex(bytes: Buffer, hashBytes: number): Names | undefined {
  if (bytes.length < 12 || bytes.toString("latin1", 0, 4) !== "DIRC") return undefined;
  const count = bytes.readUInt32BE(8);
  if (bytes.readUInt32BE(4) > 3 || count > bytes.length / 64) return undefined;
  const starts = new Uint32Array(count);
  let at = 12;
  for (let i = 0; i < count; i++) {
    const flagsAt = at + STAT_BYTES + hashBytes;
    const flags = ((bytes[flagsAt] as number) << 8) | (bytes[flagsAt + 1] as number);
    const start = flagsAt + (flags & EXTENDED ? 4 : 2);
    const stated = flags & NAME_LENGTH;
    const end = stated < NAME_LENGTH ? start + stated : bytes.indexOf(0, start);
    if (bytes[end] !== 0) return undefined;
    starts[i] = start;
    at += (end - at + 8) & ~7;
  }
  // An extension with a lower-case name changes what the entries mean.
  for (; at + 8 <= bytes.length - hashBytes; at += 8 + bytes.readUInt32BE(at + 4)) {
    if ((bytes[at] as number) > 0x5a) return undefined;
  }
  return { bytes, starts };
}

function askGit(root: string, gitDir: string, env: Environment): Names {
  const listed = runGit(root, ["ls-files", "-z"], { env, gitDir });
  const bytes = listed.ok ? listed.stdout : Buffer.alloc(0);
  const starts: number[] = [];
  for (let at = 0; at < bytes.length; at = bytes.indexOf(0, at) + 1 || bytes.length)
    starts.push(at);
  return { bytes, starts };
}

function readNames(repository: Repository, env: Environment): Names {
  const { root, gitDir } = repository;
  const file = readRegularFile(join(gitDir, "index"), MAX_INDEX_BYTES);
  if (root === undefined || "ok" in file) return { bytes: Buffer.alloc(0), starts: [] };
  const ownConfig = readGitConfig(repository, {
    home: undefined,
    env: { GIT_CONFIG_NOSYSTEM: "1" },
  });
  const hashBytes = ownConfig.get("extensions.objectformat") === "sha256" ? 32 : 20;
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  return parseIndex(bytes, hashBytes) ?? askGit(root, gitDir, env);
}

/** Reads a checkout's index, with no git process for the usual kind. */
export function readTrackedFiles(
  repository: Repository,
  { env = {} }: { env?: Environment } = {},
): TrackedFiles {
  const { bytes, starts } = readNames(repository, env);
  const nameAt = (start: number): Buffer => bytes.subarray(start, bytes.indexOf(0, start));
  /** The first name that does not sort before `path`. */
  const firstFrom = (path: string): string => {
    const key = Buffer.from(path);
    let low = 0;
    for (let high = starts.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (nameAt(starts[middle] as number).compare(key) < 0) low = middle + 1;
      else high = middle;
    }
    return low < starts.length ? nameAt(starts[low] as number).toString() : "";
  };
  return {
    has: (path) => firstFrom(path) === path || firstFrom(`${path}/`).startsWith(`${path}/`),
    list: () => [
      // A file in conflict has an entry for each side.
      ...new Set(
        Array.from(starts, (start) => bytes.toString("utf8", start, bytes.indexOf(0, start))),
      ),
    ],
  };
}
