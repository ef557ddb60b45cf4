import { STAMP_SIZE } from "../snapshot/stamps.ts";
import { AT_FDCWD, type Libc } from "./libc.ts";

const AT_SYMLINK_NOFOLLOW = 0x100;
const AT_EMPTY_PATH = 0x1000;
/** What `statx` must answer: the type, both times, the inode and the size. */
const WANTED = 0x1 | 0x40 | 0x80 | 0x100 | 0x200;
/** Where `struct statx` has its fields, in 32-bit words. */
const [MASK, MODE, INODE, SIZE, CHANGED, MODIFIED] = [0, 7, 8, 10, 24, 28];
const [S_IFMT, S_IFREG, S_IFDIR] = [0o170000, 0o100000, 0o040000];

/** Sizes and stamps by `statx`. Undefined, or a stamp not pushed, means that Node must be asked. */
export interface Status {
  /** Of `path` in an open folder, or with no path, of what is open. */
  sizeOf(descriptor: number, path: string): number | "directory" | undefined;
  /** Of the regular file whose name is at an address. */
  fileSizeAt(folder: number, name: number): number | undefined;
  pushStamp(descriptor: number, stamps: number[]): boolean;
  /** Whether the path at an address has the stamp at `index`. */
  hasStamp(path: number, stamps: ArrayLike<number>, index: number): boolean | undefined;
}

export function statusOf({ statx, statxAddress, addressOf }: Libc): Status {
  const words = new Uint32Array(new ArrayBuffer(256));
  const address = addressOf(words);
  const answered = (result: number): boolean =>
    result === 0 && ((words[MASK] as number) & WANTED) === WANTED;
  const long = (at: number): number =>
    (words[at] as number) + ((words[at + 1] as number) | 0) * 2 ** 32;
  /** Rounded as Node rounds it, so either reader can check the other's stamps. */
  const time = (at: number): number => long(at) * 1000 + (words[at + 2] as number) / 1e6;
  const inode = (): number => (words[INODE] as number) + (words[INODE + 1] as number) * 2 ** 32;

  const formatFrom = (result: number): number =>
    answered(result) ? (words[MODE] as number) & S_IFMT : 0;

  return {
    sizeOf(descriptor, path) {
      const format = formatFrom(statx(descriptor, path, AT_EMPTY_PATH, WANTED, address));
      return format === S_IFREG ? long(SIZE) : format === S_IFDIR ? "directory" : undefined;
    },
    fileSizeAt: (folder, name) =>
      formatFrom(statxAddress(folder, name, 0, WANTED, address)) === S_IFREG
        ? long(SIZE)
        : undefined,
    pushStamp(descriptor, stamps) {
      if (!answered(statx(descriptor, "", AT_EMPTY_PATH, WANTED, address))) return false;
      stamps.push(time(CHANGED), time(MODIFIED), inode());
      return true;
    },
    hasStamp(path, stamps, index) {
      if (!answered(statxAddress(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW, WANTED, address)))
        return undefined;
      const at = index * STAMP_SIZE;
      return (
        time(CHANGED) === stamps[at] &&
        time(MODIFIED) === stamps[at + 1] &&
        inode() === stamps[at + 2]
      );
    },
  };
}
