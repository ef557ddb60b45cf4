import { STAMP_SIZE } from "../snapshot/stamps.ts";
import { AT_FDCWD, type Libc } from "./libc.ts";

const AT_SYMLINK_NOFOLLOW = 0x100;
const AT_EMPTY_PATH = 0x1000;
/** What `statx` must answer: the type, both times, the inode and the size. */
const WANTED = 0x1 | 0x40 | 0x80 | 0x100 | 0x200;
/** Where `struct statx` has its fields, in 32-bit words. */
const [MASK, MODE, INODE, SIZE, CHANGED, MODIFIED] = [0, 7, 8, 10, 24, 28];
const STATX_BYTES = 256;
const [S_IFMT, S_IFREG, S_IFDIR] = [0o170000, 0o100000, 0o040000];

/** Sizes and stamps by `statx`. Undefined, or a stamp not pushed, means that Node must be asked. */
export interface Status {
  /** Of the name at an address, in an open folder. With no name, of what is open. */
  sizeOf(descriptor: number, name?: number): number | "directory" | undefined;
  pushStamp(descriptor: number, stamps: number[]): boolean;
  /** Whether the path at an address has the stamp at `index`. */
  hasStamp(path: number, stamps: ArrayLike<number>, index: number): boolean | undefined;
}

export function statusOf({ statx, addressOf }: Libc): Status {
  const words = new Uint32Array(new ArrayBuffer(STATX_BYTES + 4));
  const address = addressOf(words);
  /** Nothing writes there, so it is an empty string. */
  const noName = address + STATX_BYTES;
  const answered = (result: number): boolean =>
    result === 0 && ((words[MASK] as number) & WANTED) === WANTED;
  const long = (at: number): number =>
    (words[at] as number) + ((words[at + 1] as number) | 0) * 2 ** 32;
  /** Rounded as Node rounds it, so either reader can check the other's stamps. */
  const time = (at: number): number => long(at) * 1000 + (words[at + 2] as number) / 1e6;
  const inode = (): number => (words[INODE] as number) + (words[INODE + 1] as number) * 2 ** 32;

  return {
    sizeOf(descriptor, name = noName) {
      if (!answered(statx(descriptor, name, AT_EMPTY_PATH, WANTED, address))) return undefined;
      const format = (words[MODE] as number) & S_IFMT;
      return format === S_IFREG ? long(SIZE) : format === S_IFDIR ? "directory" : undefined;
    },
    pushStamp(descriptor, stamps) {
      if (!answered(statx(descriptor, noName, AT_EMPTY_PATH, WANTED, address))) return false;
      stamps.push(time(CHANGED), time(MODIFIED), inode());
      return true;
    },
    hasStamp(path, stamps, index) {
      if (!answered(statx(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW, WANTED, address))) return undefined;
      const at = index * STAMP_SIZE;
      return (
        time(CHANGED) === stamps[at] &&
        time(MODIFIED) === stamps[at + 1] &&
        inode() === stamps[at + 2]
      );
    },
  };
}
