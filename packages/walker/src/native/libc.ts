import { constants, existsSync } from "node:fs";
import { createRequire } from "node:module";

/** The part of koffi that is used. It is optional, so its own types may not be there. */
interface Koffi {
  version: string;
  load(library: string): { func(declaration: string): unknown };
  address(buffer: ArrayBufferView): bigint;
}

export const AT_FDCWD = -100;
export const O_CLOEXEC = 0o2000000;
export const OPEN_FOLDER = constants.O_RDONLY | constants.O_DIRECTORY | O_CLOEXEC;

/**
 * Each returns -1 if it fails. Buffers are passed by address, which is quicker than by object.
 * Whoever keeps an address must keep its buffer too.
 */
export interface Libc {
  open(path: string, flags: number): number;
  openatAddress(folder: number, name: number, flags: number): number;
  close(descriptor: number): number;
  read(descriptor: number, buffer: number, size: number): number;
  getdents64(descriptor: number, buffer: number, size: number): number;
  statx(folder: number, path: string, flags: number, mask: number, buffer: number): number;
  statxAddress(folder: number, path: number, flags: number, mask: number, buffer: number): number;
  addressOf(buffer: ArrayBufferView): number;
}

/** Little-endian, with 64-bit offsets. `linux_dirent64` and `statx` are the same on both. */
const ARCHITECTURES = ["x64", "arm64"];

/**
 * koffi's entry point takes 12 ms to find its addon and wrap it, which is as long as the addon
 * saves on 2,000 folders. So the addon is first looked for where koffi 3 has it, beside itself.
 */
function loadKoffi(): Koffi {
  // Not called `require`, so that a bundler leaves koffi outside.
  const installed = createRequire(import.meta.url);
  const { arch } = process;
  const beside = `koffi/../@koromix/koffi-linux-${arch}/linux_${arch}/koffi.node`;
  const path = installed.resolve
    .paths("koffi")
    ?.map((folder) => `${folder}/${beside}`)
    .find(existsSync);
  const addon: { exports: Partial<Koffi> } = { exports: {} };
  if (path) process.dlopen(addon, path);
  return addon.exports.version?.startsWith("3.") ? (addon.exports as Koffi) : installed("koffi");
}

/** Undefined off Linux, on another architecture, without koffi, or without glibc 2.30. */
export function loadLibc(): Libc | undefined {
  if (process.platform !== "linux" || !ARCHITECTURES.includes(process.arch)) return undefined;
  try {
    const koffi = loadKoffi();
    const libc = koffi.load("libc.so.6");
    return {
      open: libc.func("int open(const char *, int)"),
      openatAddress: libc.func("int openat(int, uintptr_t, int)"),
      close: libc.func("int close(int)"),
      read: libc.func("int read(int, uintptr_t, size_t)"),
      getdents64: libc.func("int getdents64(int, uintptr_t, size_t)"),
      statx: libc.func("int statx(int, const char *, int, unsigned int, uintptr_t)"),
      statxAddress: libc.func("int statx(int, uintptr_t, int, unsigned int, uintptr_t)"),
      addressOf: (buffer: ArrayBufferView) => Number(koffi.address(buffer)),
    } as Libc;
  } catch {
    return undefined;
  }
}
