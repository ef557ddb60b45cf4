import { basename, dirname, extname, sep } from "node:path";
import { groupBy, remembered } from "@lorewalk/core/internal";
import { readText, type Source } from "@lorewalk/source";
import { linesIn } from "./lines.ts";

/** One state of a repository. */
export interface Tree {
  source: Source;
  /** Every file and link, by its absolute path. */
  paths: readonly string[];
}

/** How many new files are read to find what became of an old one. */
const CANDIDATES = 20;

function sharedEnd(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length;
}

function likeness(a: string, b: string): number {
  if (a === b) return 1;
  const [was, is] = [linesIn(a), linesIn(b)];
  return [...was].filter((line) => is.has(line)).length / Math.max(1, was.size, is.size);
}

/** A link's content is its target, as in git. */
function contentOf({ source }: Tree, path: string): string | undefined {
  const target = source.readLink(path);
  if (target !== undefined) return target;
  const file = readText(source, path);
  return file.ok ? file.text : undefined;
}

/** A change could lower the configured limit, and so hide behind it. */
const MAX_COMPARED = 256 * 2 ** 20;
const TOO_LARGE = "\0too large";

function stateOf({ source }: Tree, path: string): Uint8Array | string | undefined {
  const target = source.readLink(path);
  if (target !== undefined || source.lstat(path)?.type !== "file") return target;
  const file = source.read(path, { maxBytes: MAX_COMPARED });
  return file.ok ? file.bytes : TOO_LARGE;
}

/**
 * What became of each path between two states. `git diff` would run the repository's filters and
 * miss untracked files, so renames are found here, and only for the paths that are asked about.
 */
export class TreeChange {
  readonly before: Tree;
  readonly after: Tree;
  readonly removed: readonly string[];
  readonly #removed: Set<string>;
  readonly #after: Set<string>;
  readonly #addedByName: Map<string, string[]>;
  readonly #addedByType: Map<string, string[]>;
  readonly #to = new Map<string, string | undefined>();
  readonly #changed = new Map<string, boolean>();
  readonly #from = new Map<string, string>();
  readonly #folders = new Map<string, string>();

  constructor(before: Tree, after: Tree) {
    this.before = before;
    this.after = after;
    const [was, is] = [new Set(before.paths), new Set(after.paths)];
    this.removed = before.paths.filter((path) => !is.has(path));
    this.#after = is;
    this.#removed = new Set(this.removed);
    const added = after.paths.filter((path) => !was.has(path));
    this.#addedByName = groupBy(added, (path) => basename(path));
    this.#addedByType = groupBy(added, (path) => extname(path));
  }

  /** Whether either state has a file or link at this very path. */
  isTracked(path: string): boolean {
    return this.#after.has(path) || this.#removed.has(path);
  }

  textBefore(path: string): string | undefined {
    return contentOf(this.before, path);
  }

  textAfter(path: string): string | undefined {
    return contentOf(this.after, path);
  }

  /** For a change that the bytes do not show. */
  markChanged(path: string): void {
    this.#changed.set(path, true);
  }

  /** Whether the bytes or the target at `path`, a path after the change, differ from those before it. */
  hasChanged(path: string): boolean {
    return remembered(this.#changed, path, () => {
      const [was, is] = [
        stateOf(this.before, this.renamedFrom(path) ?? path),
        stateOf(this.after, path),
      ];
      if (typeof was !== "object" || typeof is !== "object") return was !== is || was === TOO_LARGE;
      if (Buffer.compare(was, is) === 0) return false;
      // A checkout may have other line ends than its commit.
      const [old, now] = [was, is].map((bytes) =>
        Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n"),
      );
      return old !== now;
    });
  }

  #findRename(path: string): string | undefined {
    const text = this.textBefore(path);
    if (text === undefined) return undefined;
    const bestOf = (paths: readonly string[] = [], rank: (other: string) => number) =>
      paths
        .filter((other) => !this.#from.has(other))
        .map((other) => ({ other, rank: rank(other) }))
        .sort((a, b) => b.rank - a.rank)
        .slice(0, CANDIDATES)
        .map(({ other }) => ({ other, score: likeness(text, this.textAfter(other) ?? "\0") }))
        .filter(({ score }) => score >= 0.5)
        .sort((a, b) => b.score - a.score)[0]?.other;
    const isBeside = (other: string): number => Number(dirname(other) === dirname(path));
    return (
      bestOf(this.#addedByName.get(basename(path)), (other) => sharedEnd(path, other)) ??
      bestOf(this.#addedByType.get(extname(path)), isBeside)
    );
  }

  /** The new path of a file that was renamed. At least half of its lines are the same. */
  renamedTo(path: string): string | undefined {
    if (this.#removed.has(path) && !this.#to.has(path)) {
      const to = this.#findRename(path);
      this.#to.set(path, to);
      if (to) this.#from.set(to, path);
    }
    return this.#to.get(path);
  }

  /** The way back. It knows the renames that `renamedTo` has been asked about. */
  renamedFrom(path: string): string | undefined {
    return this.#from.get(path);
  }

  #findFolder(folder: string): string {
    const isBelow = (path: string): boolean => path.startsWith(folder + sep);
    const gone = this.removed.filter(isBelow);
    if (gone.length === 0 || this.after.paths.some(isBelow)) return folder;
    for (const path of gone.slice(0, CANDIDATES)) {
      const [to, tail] = [this.renamedTo(path), path.slice(folder.length)];
      if (to?.endsWith(tail)) return to.slice(0, -tail.length);
    }
    return folder;
  }

  /** Where a file or folder is after the change, or was if it has gone. */
  pathAfter(path: string): string {
    if (this.#removed.has(path)) return this.renamedTo(path) ?? path;
    if (this.before.source.lstat(path)?.type !== "directory") return path;
    if (!this.#folders.has(path)) this.#folders.set(path, this.#findFolder(path));
    return this.#folders.get(path) as string;
  }
}
