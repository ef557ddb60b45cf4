import { closeSync, constants, openSync, readSync } from "node:fs";

/** A link's target is read under its own name, or is no part of the repository. A FIFO must not wait. */
const FLAGS = constants.O_RDONLY | (constants.O_NONBLOCK ?? 0) | (constants.O_NOFOLLOW ?? 0);

/**
 * Reads file after file into one buffer. The workspace's cache would keep them all, and a new
 * buffer for each takes three times as long.
 */
export function scratchReader() {
  let scratch = Buffer.alloc(0);
  return (path: string, maxBytes: number, ifMissing: () => Buffer | undefined) => {
    if (scratch.length <= maxBytes) scratch = Buffer.allocUnsafeSlow(maxBytes + 1);
    let descriptor: number | undefined;
    try {
      descriptor = openSync(path, FLAGS);
      const length = readSync(descriptor, scratch, 0, maxBytes + 1, 0);
      return length > maxBytes ? undefined : scratch.subarray(0, length);
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === "ENOENT" ? ifMissing() : undefined;
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  };
}
