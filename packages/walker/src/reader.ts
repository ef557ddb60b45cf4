import { readdirSync, statSync } from "node:fs";
import type { EntryType, ReadResult, Source } from "@lorewalk/source";
import type { NameFilter } from "@lorewalk/source/internal";
import { readRegularFile } from "@lorewalk/source/internal";
import type { Findings, Task } from "./findings.ts";
import { type FolderList, pathAt } from "./folder-list.ts";
import type { ParsedScope } from "./ignore/scope.ts";
import { hasStamp, pushStamp } from "./snapshot/stamps.ts";
import type { FolderEntry } from "./types.ts";

/** Where visits get their listings and ignore files. */
export interface Reader {
  /**
   * A folder's entries. It may leave out the regular files that `filter` does not pass. It adds
   * the folder's stamp to `stamps` first, even if it then throws the file system's error.
   * With a `filter` and no `stamps`, it may give regular files their `size`: a snapshot holds none.
   */
  list(path: string, filter?: NameFilter, stamps?: number[]): readonly FolderEntry[];
  /** The bytes hold only until the reader's next call. */
  read(path: string): ReadResult;
  /** The size of the regular file that the path leads to, or that it leads to a folder. */
  sizeOf(path: string): number | "directory" | undefined;
  /** A quicker way through the folders to which no rule applies, if the reader has one. */
  sweeperOf?(visitor: SweepRules): Sweep;
}

/** The part of the `Visitor` that a sweep calls on. */
export interface SweepRules {
  findings: Findings;
  plan: { start: string; maxDepth: number; stamp: boolean };
  globs: { stateOf(key: string): { filter: NameFilter; otherwise: string | undefined } };
  rulesOf(folder: Task): ParsedScope;
  visitEntries(folder: Task, entries: readonly FolderEntry[], next: Task[]): Task;
}

/** Visits up to `limit` folders from `task` down. Returns how many, which may be none. */
export type Sweep = (task: Task, next: Task[], limit: number) => number;

export interface DiskReader extends Reader {
  /** The test of whether the folder at an index still has its stamp. */
  stampCheckerOf(folders: FolderList, stamps: ArrayLike<number>): (index: number) => boolean;
}

const WITH_TYPES = { withFileTypes: true } as const;

/** Straight to the disk: this is the hot loop, and nothing in it is asked twice. */
export const diskReader: DiskReader = {
  list(path, _filter, stamps) {
    if (stamps) pushStamp(path, stamps);
    return readdirSync(path, WITH_TYPES);
  },
  read(path) {
    const bytes = readRegularFile(path);
    return "ok" in bytes ? bytes : { ok: true, bytes, realPath: path };
  },
  sizeOf(path) {
    try {
      const stats = statSync(path);
      return stats.isFile() ? stats.size : stats.isDirectory() ? "directory" : undefined;
    } catch {
      return undefined;
    }
  },
  stampCheckerOf: (folders, stamps) => (index) => hasStamp(pathAt(folders, index), stamps, index),
};

/** Its fields are only declared, as initialising them would double the cost of making one. */
export class PlainEntry implements FolderEntry {
  declare readonly name: string;
  declare readonly type: EntryType;
  declare readonly size: number | undefined;

  constructor(name: string, type: EntryType, size?: number) {
    this.name = name;
    this.type = type;
    this.size = size;
  }

  isFile(): boolean {
    return this.type === "file";
  }

  isDirectory(): boolean {
    return this.type === "directory";
  }

  isSymbolicLink(): boolean {
    return this.type === "link";
  }
}

export function sourceReader(source: Source): Reader {
  return {
    list(path) {
      const entries = source.list(path);
      if (!entries) throw new Error("it cannot be listed");
      return entries.map(({ name, type }) => new PlainEntry(name, type));
    },
    read: source.read,
    sizeOf(path) {
      const info = source.stat(path);
      return info?.type === "file" ? info.size : info?.type === "directory" ? info.type : undefined;
    },
  };
}
