import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Environment, type Repository, readGitConfig } from "@lorewalk/repo-root";
import { readRegularFile } from "./disk.ts";
import { runGit } from "./git.ts";
import { type Names, parseIndex, siftIndex, typeOfMode } from "./index-file.ts";
import type { NameFilter } from "./name-filter.ts";
import type { EntryType } from "./source.ts";

/** What git tracks in one checkout. Paths are from its root, with `/`. */
export interface TrackedFiles {
  /** Whether `path` is a tracked file, or a folder with one below it. */
  has(path: string): boolean;
  list(): string[];
  /**
   * The entries whose own name passes the test.
   * Only those are decoded, so a search of a large index is quick. With no test, all of them.
   */
  select(test?: NameFilter): TrackedEntry[];
  /** The links and submodules. */
  special(): TrackedEntry[];
  /** Why the index could not be read. It then counts as empty. */
  problem: string | undefined;
}

export interface TrackedEntry {
  path: string;
  /** A submodule is a `directory`. */
  type: EntryType;
  /** As it was when git last looked. 0 if git has not recorded it. */
  size: number;
}

const MAX_INDEX_BYTES = 2 ** 30;

const noNames = (problem?: string): Names => ({
  bytes: Buffer.alloc(0),
  starts: [],
  ends: [],
  describe: () => ({ type: "other", size: 0 }),
  problem,
});

function askGit(root: string, gitDir: string, env: Environment): Names {
  const listed = runGit(root, ["ls-files", "-z", "--stage"], { env, gitDir });
  if (!listed.ok) return noNames(listed.reason);
  const bytes = listed.stdout;
  const [starts, ends]: [number[], number[]] = [[], []];
  for (let at = 0; at < bytes.length; at = (ends.at(-1) as number) + 1 || bytes.length) {
    starts.push(bytes.indexOf(9, at) + 1);
    ends.push(bytes.indexOf(0, at));
  }
  function describe(index: number): Omit<TrackedEntry, "path"> {
    const line = (ends[index - 1] ?? -1) + 1;
    const mode = Number.parseInt(bytes.toString("latin1", line, line + 6), 8);
    return { type: typeOfMode(mode), size: 0 };
  }
  return { bytes, starts, ends, describe };
}

function readNames(repository: Repository, env: Environment, only: NameFilter | undefined): Names {
  const { root, gitDir } = repository;
  const path = join(gitDir, "index");
  // A new repository has no index yet.
  if (root === undefined || !existsSync(path)) return noNames();
  const ownConfig = readGitConfig(repository, {
    home: undefined,
    env: { GIT_CONFIG_NOSYSTEM: "1" },
  });
  const hashBytes = ownConfig.get("extensions.objectformat") === "sha256" ? 32 : 20;
  const sifted = only && siftIndex(path, hashBytes, only);
  const file = sifted ?? readRegularFile(path, MAX_INDEX_BYTES);
  if ("ok" in file) return noNames(`${path} ${file.reason}`);
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  return parseIndex(bytes, hashBytes) ?? askGit(root, gitDir, env);
}

function indexesPassing({ bytes, starts, ends }: Names, test: NameFilter | undefined): number[] {
  const passing: number[] = [];
  for (let i = 0; i < starts.length; i++) {
    if (!test || test.passesPath(bytes, starts[i] as number, ends[i] as number)) passing.push(i);
  }
  return passing;
}

/**
 * Reads a checkout's index, with no git process for the usual kind. It may leave out the entries
 * that do not pass `only`, and is then quicker.
 */
export function readTrackedFiles(
  repository: Repository,
  { env = {}, only }: { env?: Environment; only?: NameFilter } = {},
): TrackedFiles {
  const names = readNames(repository, env, only);
  const { bytes, starts, ends, describe, problem } = names;
  const nameAt = (index: number): string => bytes.toString("utf8", starts[index], ends[index]);
  /** The first name that does not sort before `path`. */
  const firstFrom = (path: string): string => {
    const key = Buffer.from(path);
    let low = 0;
    for (let high = starts.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (key.compare(bytes, starts[middle], ends[middle]) > 0) low = middle + 1;
      else high = middle;
    }
    return low < starts.length ? nameAt(low) : "";
  };
  return {
    has: (path) => firstFrom(path) === path || firstFrom(`${path}/`).startsWith(`${path}/`),
    // A file in conflict has an entry for each side.
    list: () => [...new Set(Array.from(starts, (_, index) => nameAt(index)))],
    select: (test) =>
      indexesPassing(names, test)
        .map((index) => ({ path: nameAt(index), ...describe(index) }))
        .filter(({ path }, i, all) => path !== all[i - 1]?.path),
    special() {
      const entries: TrackedEntry[] = [];
      for (let index = 0; index < starts.length; index++) {
        const { type, size } = describe(index);
        if (type !== "file") entries.push({ path: nameAt(index), type, size });
      }
      return entries;
    },
    problem,
  };
}
