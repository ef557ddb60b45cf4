import { readdirSync, statSync } from "node:fs";
import { type EntryType, type ReadResult, readRegularFile, type Source } from "@lorewalk/source";
import type { FolderEntry } from "./types.ts";

/** Where visits get their listings and ignore files. `list` throws the file system's error. */
export interface Reader {
  list(path: string): readonly FolderEntry[];
  read(path: string): ReadResult;
  /** Undefined unless the path leads to a regular file. */
  sizeOf(path: string): number | undefined;
}

const WITH_TYPES = { withFileTypes: true } as const;

/** Straight to the disk: this is the hot loop, and nothing in it is asked twice. */
export const diskReader: Reader = {
  list: (path) => readdirSync(path, WITH_TYPES),
  read(path) {
    const bytes = readRegularFile(path);
    return "ok" in bytes ? bytes : { ok: true, bytes, realPath: path };
  },
  sizeOf(path) {
    try {
      const stats = statSync(path);
      return stats.isFile() ? stats.size : undefined;
    } catch {
      return undefined;
    }
  },
};

export class PlainEntry implements FolderEntry {
  readonly name: string;
  readonly #type: EntryType;

  constructor(name: string, type: EntryType) {
    this.name = name;
    this.#type = type;
  }

  isFile(): boolean {
    return this.#type === "file";
  }

  isDirectory(): boolean {
    return this.#type === "directory";
  }

  isSymbolicLink(): boolean {
    return this.#type === "link";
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
      return info?.type === "file" ? info.size : undefined;
    },
  };
}
