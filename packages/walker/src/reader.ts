import { readdirSync } from "node:fs";
import { diskSource, type EntryType, type ReadResult, type Source } from "@lorewalk/source";
import type { FolderEntry } from "./types.ts";

/** Where visits get their listings and ignore files. `list` throws the file system's error. */
export interface Reader {
  list(path: string): readonly FolderEntry[];
  read(path: string): ReadResult;
}

const WITH_TYPES = { withFileTypes: true } as const;

/** Listings come straight from the disk: this is the hot loop, and nothing in it is asked twice. */
export function diskReader(source: Source = diskSource()): Reader {
  return { list: (path) => readdirSync(path, WITH_TYPES), read: source.read };
}

export class PlainEntry implements FolderEntry {
  readonly name: string;
  readonly #type: EntryType;

  constructor(name: string, type: EntryType) {
    this.name = name;
    this.#type = type;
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
  };
}
