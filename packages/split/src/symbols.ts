/* Which source files have the names that a text speaks of. */
import { remembered } from "@lorewalk/core/internal";
import type { SplitInput } from "./types.ts";

/** A larger file is generated, or is data. */
const MAX_FILE_BYTES = 2 ** 19;
/** A larger repository is sampled evenly, so that the time has a bound. */
const MAX_FILES = 12_000;
const IS_WORD = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/\w/.test(String.fromCharCode(byte))),
);
/** Sets the bit by which an ASCII letter's cases differ. */
const FOLD = 32;
const SLOTS = 2 ** 16;

const mix = (hash: number, byte: number): number => (Math.imul(hash, 31) + (byte | FOLD)) | 0;

/** For each of `names`, the files that have it as a whole word. One in lower case is found in any case. */
export function findSymbols(
  { readSource }: Pick<SplitInput, "readSource">,
  sources: readonly string[],
  names: ReadonlySet<string>,
): Map<string, string[]> {
  const found = new Map<string, string[]>();
  // Perf: a hash of each word's bytes spares making a string of all but a few.
  const hashes = new Uint8Array(SLOTS);
  for (const name of names) hashes[Buffer.from(name).reduce(mix, 0) & (SLOTS - 1)] = 1;
  const code = names.size > 0 ? sources : [];
  const stride = Math.ceil(code.length / MAX_FILES);
  for (const route of code.filter((_, i) => i % stride === 0)) {
    const read = readSource(route, MAX_FILE_BYTES);
    if (!read) continue;
    const bytes = Buffer.from(read.buffer, read.byteOffset, read.length);
    for (let at = 0; at < bytes.length; at++) {
      const start = at;
      let hash = 0;
      for (; at < bytes.length && IS_WORD[bytes[at] as number]; at++)
        hash = mix(hash, bytes[at] as number);
      if (at - start < 4 || !hashes[hash & (SLOTS - 1)]) continue;
      const word = bytes.toString("latin1", start, at);
      for (const name of [word, word.toLowerCase()]) {
        const files = names.has(name) ? remembered(found, name, () => []) : undefined;
        if (files && files.at(-1) !== route) files.push(route);
      }
    }
  }
  return found;
}
