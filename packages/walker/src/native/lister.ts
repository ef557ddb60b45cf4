import type { EntryType } from "@lorewalk/source";
import { textAt } from "../folder-list.ts";
import type { Scope } from "../ignore/scope.ts";
import { mayFitBytes, type SlotSet } from "../ignore/slots.ts";
import type { NameFilter } from "../patterns/name-filter.ts";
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
  /** While it has room, it takes the visible subfolders whose ASCII names pass neither test. */
  subfolders: NameStack;
  /** The ignore rules that the folder inherits, and the test of what they could match in it. */
  scope: Scope | undefined;
  slots: SlotSet;
  /** It takes each folder's stamp. */
  stamps: number[] | undefined;
  withSizes: boolean;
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
  return (folder, { filter, subfolders, scope, slots, stamps, withSizes }) => {
    if (stamps && !status.pushStamp(folder, stamps)) return undefined;
    const { first: byFirst, last: byLast, penult, length: byLength } = filter;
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
        let bits = byFirst[first] as number;
        if (bits === 0 && type === DT_REG) continue;
        // A record is padded to 8 bytes, so its name ends in the last 8.
        let end = length > 24 ? at + length - 8 : start;
        while (bytes[end] !== 0) end++;
        const final = bytes[end - 1] as number;
        const count = end - start;
        if (first === DOT && final === DOT && count <= 2) continue;
        bits &= (byLast[final] as number) & (penult[bytes[end - 2] as number] as number);
        bits &= byLength[count & 255] as number;
        if (bits === 0 && type === DT_REG) continue;
        if (type === DT_UNKNOWN) break reading;
        const clear = !mayFitBytes(slots, bytes, start, end);
        const fits = count < 256 && top + count + 2 < names.length;
        if (clear && bits === 0 && type === DT_DIR && first !== DOT && fits) {
          for (let i = start; i <= end; i++) names[top++] = bytes[i] as number;
          names[top++] = count;
          continue;
        }
        // With the folder open, a file's size costs half of what it does by its path.
        // Hidden files here are mostly ignore files, and a name past ASCII may be no valid text.
        const sized = withSizes && type === DT_REG && first !== DOT && clear;
        const own = sized ? status.fileSizeAt(folder, address + start) : undefined;
        const entry = new PlainEntry(
          textAt(bytes, start, end),
          TYPES[type] as EntryType,
          own,
          clear ? scope : undefined,
        );
        if (entries) entries.push(entry);
        else entries = [entry];
      }
      // ext4 gives its last entry the largest offset, which saves the call that returns nothing.
      const offset = (last + OFFSET_AT) >> 2;
      if ((words[offset + 1] === 0x7fffffff && words[offset] === -1) || size === 0) {
        subfolders.size = top;
        return entries;
      }
    }
    stamps?.splice(-STAMP_SIZE);
    return undefined;
  };
}
