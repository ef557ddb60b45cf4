import { constants } from "node:fs";
import { NameFilter } from "@lorewalk/source/internal";
import { type DiskReader, diskReader } from "../reader.ts";
import { AT_FDCWD, type Libc, loadLibc, O_CLOEXEC, OPEN_FOLDER } from "./libc.ts";
import { listerOf, type NameStack } from "./lister.ts";
import { statusOf } from "./status.ts";
import { sweeperOf } from "./sweep.ts";

/** The file may have become a FIFO since it was listed; opening one must not wait. */
const OPEN_FILE = constants.O_RDONLY | constants.O_NONBLOCK | O_CLOEXEC;

/**
 * Reads the disk through libc. Whatever fails or is unknown is asked again of Node, so the answers
 * and the diagnostics are the portable reader's.
 */
export function nativeReaderOf(libc: Libc): DiskReader {
  const { openat, close, read, addressOf, pathAddress } = libc;
  const status = statusOf(libc);
  const list = listerOf(libc, status);
  const everyName = new NameFilter([{ literal: undefined, head: "", tail: "" }]);
  const subfolders: NameStack = { bytes: new Uint8Array(0), size: 0 };
  const content = new Uint8Array(65536);
  const address = addressOf(content);

  return {
    list(path, filter, stamps) {
      const folder = openat(AT_FDCWD, pathAddress(path), OPEN_FOLDER);
      if (folder < 0) return diskReader.list(path, filter, stamps);
      const withSizes = filter !== undefined && !stamps;
      const entries = list(folder, {
        filter: filter ?? everyName,
        subfolders,
        stamps,
        withSizes,
        onExt4: false,
      });
      close(folder);
      return entries === undefined ? diskReader.list(path, filter, stamps) : (entries ?? []);
    },
    read(path) {
      const file = openat(AT_FDCWD, pathAddress(path), OPEN_FILE);
      if (file < 0) return diskReader.read(path);
      const size = status.sizeOf(file);
      const whole =
        typeof size === "number" && size <= content.length && read(file, address, size) === size;
      close(file);
      return whole
        ? { ok: true, bytes: content.subarray(0, size), realPath: path }
        : diskReader.read(path);
    },
    sizeOf: (path) => status.sizeOf(AT_FDCWD, pathAddress(path)) ?? diskReader.sizeOf(path),
    stampCheckerOf(folders, stamps) {
      const paths = addressOf(folders.bytes);
      const byNode = diskReader.stampCheckerOf(folders, stamps);
      return (index) =>
        status.hasStamp(paths + (folders.starts[index] as number), stamps, index) ?? byNode(index);
    },
    sweeperOf: (visitor) => sweeperOf(visitor, libc, list),
  };
}

let loaded: { reader: DiskReader | undefined } | undefined;

/** This thread's native reader, loaded on first use. Undefined where there can be none. */
export function nativeReader(): DiskReader | undefined {
  if (!loaded) {
    const libc = loadLibc();
    loaded = { reader: libc && nativeReaderOf(libc) };
  }
  return loaded.reader;
}
