import { constants } from "node:fs";
import { writeText } from "../folder-list.ts";
import { openLibc } from "../runtime.ts";

export const AT_FDCWD = -100;
export const O_CLOEXEC = 0o2000000;
export const OPEN_FOLDER = constants.O_RDONLY | constants.O_DIRECTORY | O_CLOEXEC;

/**
 * Each returns -1 if it fails. Buffers are passed by address, which is quicker than by object.
 * Whoever keeps an address must keep its buffer too.
 */
export interface Libc {
  openat(folder: number, name: number, flags: number): number;
  close(descriptor: number): number;
  read(descriptor: number, buffer: number, size: number): number;
  getdents64(descriptor: number, buffer: number, size: number): number;
  statx(folder: number, path: number, flags: number, mask: number, buffer: number): number;
  addressOf(buffer: ArrayBufferView): number;
  /** The address of a copy of `path`, which holds until the next call. */
  pathAddress(path: string): number;
}

/** Little-endian, with 64-bit offsets. `linux_dirent64` and `statx` are the same on both. */
const ARCHITECTURES = ["x64", "arm64"];
/** Twice the system's limit, so that a path which is cut short is still refused. */
const PATH_BYTES = 8192;

/** Undefined off Linux, on another architecture, on Node without koffi, or without glibc 2.30. */
export function loadLibc(): Libc | undefined {
  if (process.platform !== "linux" || !ARCHITECTURES.includes(process.arch)) return undefined;
  try {
    const { functions, addressOf } = openLibc({
      openat: ["int", "address", "int"],
      close: ["int"],
      read: ["int", "address", "size"],
      getdents64: ["int", "address", "size"],
      statx: ["int", "address", "int", "int", "address"],
    });
    const bytes = new Uint8Array(PATH_BYTES + 1);
    const [address, room] = [addressOf(bytes), bytes.subarray(0, PATH_BYTES)];
    function pathAddress(path: string): number {
      bytes[writeText(room, path, 0)] = 0;
      return address;
    }
    return { ...functions, addressOf, pathAddress };
  } catch {
    return undefined;
  }
}
