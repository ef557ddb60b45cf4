import { basename, dirname, extname, join } from "node:path";
import { ancestorsOf, groupBy } from "@lorewalk/core/internal";
import type { GitRun } from "./git.ts";
import type { Backend, EntryType, FileInfo, FolderEntry } from "./source.ts";

/** One line of a tree or of the index. */
export interface GitEntry {
  /** From the root, with `/`. */
  path: string;
  mode: string;
  object: string;
}

const SUBMODULE = "160000";
const LINK = "120000";
/** Only files up to this size are read before they are asked for, and only so many at once. */
const PREFETCH_BYTES = 128 * 1024;
const PREFETCH_COUNT = 2000;
const NEIGHBOURS = 100;

type Git = (args: string[], input: string) => GitRun;

/** The objects in what `git cat-file --batch` printed, without those that are missing. */
export function* batchedBlobs(output: Buffer): Iterable<[string, Buffer]> {
  for (let at = 0; at < output.length; ) {
    const end = output.indexOf(10, at);
    const [object = "", , size] = output.toString("latin1", at, end).split(" ");
    at = end + 1;
    if (size === undefined) continue;
    yield [object, output.subarray(at, at + Number(size))];
    at += Number(size) + 1;
  }
}

/** Sizes and contents of blobs, asked for in batches. One that is not here has neither. */
export class Blobs {
  readonly sizes = new Map<string, number | undefined>();
  readonly contents = new Map<string, Uint8Array | undefined>();
  readonly #git: Git;

  constructor(git: Git) {
    this.#git = git;
  }

  measure(objects: readonly string[]): void {
    const input = `${objects.join("\n")}\n`;
    let answer = this.#git(["cat-file", "--batch-check"], input);
    if (!answer.ok) {
      // Some versions of git stop at the first object that they may not fetch.
      const flags = ["--objects", "--no-object-names", "--missing=allow-any", "--ignore-missing"];
      const present = this.#git(["rev-list", ...flags, "--stdin"], input);
      if (present.ok) answer = this.#git(["cat-file", "--batch-check"], String(present.stdout));
    }
    for (const object of objects) this.sizes.set(object, undefined);
    for (const line of answer.ok ? String(answer.stdout).split("\n") : []) {
      const [object = "", , size] = line.split(" ");
      if (size) this.sizes.set(object, Number(size));
    }
  }

  load(objects: readonly string[]): void {
    const answer = this.#git(["cat-file", "--batch"], `${objects.join("\n")}\n`);
    const output = answer.ok ? answer.stdout : Buffer.alloc(0);
    for (const object of objects) this.contents.set(object, undefined);
    for (const [object, bytes] of batchedBlobs(output)) this.contents.set(object, bytes);
  }
}

/**
 * The files of `entries` at their paths below `root`, read from git's objects when first asked
 * for. A submodule is an empty folder. Reading a file that a partial clone lacks fails with the
 * reason that `whenMissing` gives.
 */
export function gitTreeBackend(
  root: string,
  entries: Iterable<GitEntry>,
  blobs: Blobs,
  whenMissing: (path: string) => string,
): Backend {
  const files = new Map<string, GitEntry>();
  const folders = new Map<string, string[]>([[ancestorsOf(root)[0] as string, []]]);
  const attach = (path: string): void => {
    for (let at = path; ; at = dirname(at)) {
      if (folders.get(dirname(at))?.push(basename(at))) return;
      folders.set(dirname(at), [basename(at)]);
    }
  };
  if (!folders.has(root)) attach(root);
  folders.set(root, []);
  for (const entry of entries) {
    // Git refuses to check out such a name, but can hold one.
    if (/(?:^|\/)\.{0,2}(?:\/|$)/.test(entry.path)) continue;
    const path = join(root, entry.path);
    if (files.has(path) || folders.has(path)) continue;
    if (entry.mode === SUBMODULE) folders.set(path, []);
    else files.set(path, entry);
    attach(path);
  }

  // A process for each file would be slow, so files are asked about with others like them.
  const kindOf = ({ path, mode }: GitEntry): string => (mode === LINK ? LINK : extname(path));
  let kinds: Map<string, GitEntry[]> | undefined;
  const likeOf = (entry: GitEntry): GitEntry[] => {
    kinds ??= groupBy(files.values(), kindOf);
    return kinds.get(kindOf(entry)) ?? [];
  };

  function sizeOf(entry: GitEntry): number | undefined {
    if (!blobs.sizes.has(entry.object)) blobs.measure(likeOf(entry).map(({ object }) => object));
    return blobs.sizes.get(entry.object);
  }

  /** With a file come small ones of its kind: those of its name, and its neighbours. */
  function contentOf(entry: GitEntry): Uint8Array | undefined {
    if (sizeOf(entry) !== undefined && !blobs.contents.has(entry.object)) {
      const like = likeOf(entry);
      const name = basename(entry.path);
      const at = like.indexOf(entry);
      const near = like.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS);
      const along = [...like.filter(({ path }) => path.endsWith(name)), ...near]
        .map(({ object }) => object)
        .filter((id) => !blobs.contents.has(id) && (blobs.sizes.get(id) ?? NaN) <= PREFETCH_BYTES);
      blobs.load([...new Set([entry.object, ...along])].slice(0, PREFETCH_COUNT));
    }
    return blobs.contents.get(entry.object);
  }

  function typeOf(path: string): EntryType | undefined {
    const entry = files.get(path);
    if (!entry) return folders.has(path) ? "directory" : undefined;
    // A link whose target is unknown must not look broken, so it is a file that cannot be read.
    return entry.mode === LINK && sizeOf(entry) !== undefined ? "link" : "file";
  }

  return {
    lstat(path): FileInfo | undefined {
      const [type, entry] = [typeOf(path), files.get(path)];
      return (
        type && {
          type,
          id: path,
          get size() {
            return (entry && sizeOf(entry)) ?? 0;
          },
        }
      );
    },
    list: (path) =>
      folders
        .get(path)
        ?.map((name): FolderEntry => ({ name, type: typeOf(join(path, name)) as EntryType })),
    readLink(path) {
      const target = contentOf(files.get(path) as GitEntry);
      return target && Buffer.from(target).toString();
    },
    read: (path) =>
      contentOf(files.get(path) as GitEntry) ?? {
        ok: false,
        problem: "unreadable",
        reason: whenMissing(path),
      },
  };
}
