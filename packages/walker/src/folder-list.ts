import { shared } from "./shared.ts";

/**
 * Paths as UTF-8, each ended by a NUL. Few of them ever need to be a string: the native reader
 * writes and reads these bytes, and they go to a snapshot or another thread as they are.
 */
export interface FolderList {
  bytes: Uint8Array;
  /** Where each path starts, and after those, where the next one will. */
  starts: Int32Array;
  count: number;
}

/** Buffer's own methods for UTF-8. They work on any bytes, and skip the checks of the usual ones. */
const { utf8Slice, utf8Write } = Buffer.prototype as {
  utf8Slice(this: Uint8Array, start: number, end: number): string;
  utf8Write(this: Uint8Array, text: string, start: number): number;
};

export const textAt = (bytes: Uint8Array, start: number, end: number): string =>
  utf8Slice.call(bytes, start, end);

/** Returns how many bytes it wrote. */
export const writeText = (bytes: Uint8Array, text: string, start: number): number =>
  utf8Write.call(bytes, text, start);

export const noFolders = (): FolderList => ({
  bytes: new Uint8Array(0),
  starts: new Int32Array(1),
  count: 0,
});

export const endOf = ({ starts, count }: FolderList): number => starts[count] as number;

/** Makes room for `paths` more, of `size` bytes in all. Memory that is not written costs nothing. */
export function reserve(list: FolderList, paths: number, size: number): void {
  const { bytes, starts, count } = list;
  const end = endOf(list);
  if (end + size > bytes.length) {
    list.bytes = new Uint8Array(Math.max(end + size, 4096) * 3);
    list.bytes.set(bytes.subarray(0, end));
  }
  if (count + paths >= starts.length) {
    list.starts = new Int32Array(Math.max(count + paths, 256) * 3);
    list.starts.set(starts.subarray(0, count + 1));
  }
}

/** Writes `path` after the last one, without counting it yet. Returns where its NUL is. */
export function draftFolder(list: FolderList, path: string): number {
  reserve(list, 1, path.length * 3 + 1);
  const start = endOf(list);
  const end = start + writeText(list.bytes, path, start);
  list.bytes[end] = 0;
  return end;
}

export function addFolder(list: FolderList, path: string): void {
  const end = draftFolder(list, path);
  list.starts[++list.count] = end + 1;
}

/** Adds the folders of `more` from one index up to another. */
export function addFolders(list: FolderList, more: FolderList, from = 0, to = more.count): void {
  const bytes = more.bytes.subarray(more.starts[from], more.starts[to]);
  reserve(list, to - from, bytes.length);
  list.bytes.set(bytes, endOf(list));
  const shift = endOf(list) - (more.starts[from] as number);
  for (let i = from + 1; i <= to; i++)
    list.starts[++list.count] = (more.starts[i] as number) + shift;
}

/** For another thread. */
export function sharedCopyOf(list: FolderList): FolderList {
  const { bytes, starts, count } = list;
  return {
    bytes: shared(bytes.subarray(0, endOf(list))),
    starts: shared(starts.subarray(0, count + 1)),
    count,
  };
}

export const pathAt = ({ bytes, starts }: FolderList, index: number): string =>
  textAt(bytes, starts[index] as number, (starts[index + 1] as number) - 1);

export const pathsOf = (list: FolderList): string[] =>
  textAt(list.bytes, 0, endOf(list)).split("\0", list.count);

const BUCKETS = 16384;

/** By the length and last byte of the path whose NUL is at `end`. */
const bucketOf = (bytes: Uint8Array, start: number, end: number): number =>
  (((end - start) << 7) | ((bytes[end - 1] as number) & 127)) & (BUCKETS - 1);

/** Finds a path's index among the folders that are in the list now. */
export function finderOf(list: FolderList): (path: string) => number | undefined {
  const { bytes, starts, count } = list;
  // Paths are chained by bucket. A chain becomes strings when it is first asked.
  const latest = new Int32Array(BUCKETS);
  const earlier = new Int32Array(count + 1);
  for (let i = 1; i <= count; i++) {
    const bucket = bucketOf(bytes, starts[i - 1] as number, (starts[i] as number) - 1);
    earlier[i] = latest[bucket] as number;
    latest[bucket] = i;
  }
  const indexes = new Map<string, number>();
  const asked = noFolders();
  return (path) => {
    const end = draftFolder(asked, path);
    const bucket = bucketOf(asked.bytes, 0, end);
    for (let i = latest[bucket] as number; i > 0; i = earlier[i] as number) {
      indexes.set(pathAt(list, i - 1), i - 1);
    }
    latest[bucket] = 0;
    return indexes.get(path);
  };
}
