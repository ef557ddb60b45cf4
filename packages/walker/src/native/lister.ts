import type { EntryType } from "@lorewalk/source";
import type { NameFilter } from "@lorewalk/source/internal";
import { textAt } from "../folder-list.ts";
import { PlainEntry } from "../reader.ts";
import { STAMP_SIZE } from "../snapshot/stamps.ts";
import type { Libc } from "./libc.ts";
import type { Status } from "./status.ts";

/** Where `struct linux_dirent64` has its fields, in bytes. */
const [OFFSET_AT, LENGTH_AT, TYPE_AT, NAME_AT] = [8, 16, 18, 19];
const [DT_UNKNOWN, DT_DIR, DT_REG, DT_LNK] = [0, 4, 8, 10];
const DOT = 46;
const BUFFER_BYTES = 65536;

const TYPES = Array.from(
  { length: 256 },
  (_, code): EntryType =>
    code === DT_DIR ? "directory" : code === DT_REG ? "file" : code === DT_LNK ? "link" : "other",
);

/** Names of up to 255 bytes. After each come a NUL, for the system, and its length. */
export interface NameStack {
  bytes: Uint8Array;
  size: number;
}

/** How folders are to be listed. */
export interface Listing {
  /** Regular files that it does not pass are left out. */
  filter: NameFilter;
  /** While it has room, it takes the visible subfolders whose ASCII names do not pass. */
  subfolders: NameStack;
  /** It takes each folder's stamp. */
  stamps: number[] | undefined;
  withSizes: boolean;
  /** ext4 gives its last entry the largest offset, which saves the call that returns nothing. */
  onExt4: boolean;
}

/** A folder's entries, or null if it has none to give. Undefined if Node must be asked instead. */
export type Lister = (folder: number, listing: Listing) => PlainEntry[] | null | undefined;

/**
 * Lists open folders with `getdents64`. Most entries never become a string, where `readdirSync`
 * sorts all of them and makes an object of each.
 */
export function listerOf({ getdents64, addressOf }: Libc, status: Status): Lister {
  const bytes = new Uint8Array(BUFFER_BYTES);
  const words = new Int32Array(bytes.buffer);
  const address = addressOf(bytes);

  // It is one function so that V8 compiles it once, and not again into each caller.
  return (folder, { filter, subfolders, stamps, withSizes, onExt4 }) => {
    if (stamps && !status.pushStamp(folder, stamps)) return undefined;
    const { firstBytes } = filter;
    const names = subfolders.bytes;
    let top = subfolders.size;
    let entries: PlainEntry[] | null = null;
    reading: for (;;) {
      const size = getdents64(folder, address, BUFFER_BYTES);
      if (size < 0) break;
      let last = 0;
      for (let at = 0, length = 0; at < size; at += length) {
        last = at;
        length = (bytes[at + LENGTH_AT] as number) | ((bytes[at + LENGTH_AT + 1] as number) << 8);
        const type = bytes[at + TYPE_AT] as number;
        const start = at + NAME_AT;
        const first = bytes[start] as number;
        if (type === DT_REG && firstBytes[first] === 0) continue;
        // A record is padded to 8 bytes, so its name ends in the last 8.
        let end = length > 24 ? at + length - 8 : start;
        while (bytes[end] !== 0) end++;
        const count = end - start;
        if (first === DOT && count <= 2 && bytes[end - 1] === DOT) continue;
        const passes = firstBytes[first] !== 0 && filter.passesBytes(bytes, start, end);
        if (!passes && type === DT_REG) continue;
        if (type === DT_UNKNOWN) break reading;
        const fits = count < 256 && top + count + 2 < names.length;
        if (!passes && type === DT_DIR && first !== DOT && fits) {
          let all = 0;
          for (let i = 0; i <= count; i++) {
            names[top + i] = bytes[start + i] as number;
            all |= bytes[start + i] as number;
          }
          if (all < 128) {
            top += count + 2;
            names[top - 1] = count;
            continue;
          }
        }
        const name = textAt(bytes, start, end);
        // With the folder open, a file's size costs half of what it does by its path. Hidden
        // files here are mostly ignore files, and a name that is no valid text must be reported.
        const sized = withSizes && type === DT_REG && first !== DOT && !name.includes("\ufffd");
        const own = sized ? status.sizeOf(folder, address + start) : undefined;
        const entry = new PlainEntry(
          name,
          TYPES[type] as EntryType,
          own === "directory" ? undefined : own,
        );
        if (entries) entries.push(entry);
        else entries = [entry];
      }
      const offset = (last + OFFSET_AT) >> 2;
      if (size === 0 || (onExt4 && words[offset + 1] === 0x7fffffff && words[offset] === -1)) {
        subfolders.size = top;
        return entries;
      }
    }
    stamps?.splice(-STAMP_SIZE);
    return undefined;
  };
}
