/* The one path by which a change on the disk reaches all that a workspace keeps. */
import { basename, sep } from "node:path";
import type { Source } from "@lorewalk/source";

/** How a value that is derived from which files there are takes an edit to one's text. */
export interface OnEdit<T> {
  /** Whether it counts `path` among the repository's files, which shows that it was only an edit. */
  lists?(value: T, path: string): boolean;
  /** The view of the disk that it holds. A view has a cache of its own, and is told of the edit. */
  view?(value: T): Source;
}

/** `last` brought up to date with the paths that have `changed` since. With none, any may have. */
export type CatchUp<T> = (last: T | undefined, changed: readonly string[] | undefined) => T;

export class Kept {
  readonly #disk: Source;
  readonly #root: string;
  readonly #values = new Map<string, OnEdit<unknown> & { value: unknown }>();
  readonly #followers = new Map<string, { value: unknown; changed?: Set<string> }>();

  constructor(disk: Source, root: string) {
    this.#disk = disk;
    this.#root = root.endsWith(sep) ? root : root + sep;
  }

  /** A value that depends on which files there are. It is dropped by any change but an edit. */
  keep<T>(key: string, compute: () => T, onEdit?: OnEdit<T>): T {
    if (!this.#values.has(key)) this.#values.set(key, { ...onEdit, value: compute() });
    return this.#values.get(key)?.value as T;
  }

  /** A value that knows which paths it has read. It learns what has changed when it is next used. */
  follow<T>(key: string, catchUp: CatchUp<T>): T {
    const last = this.#followers.get(key);
    // One that throws may be half updated.
    this.#followers.delete(key);
    const value = catchUp(last?.value as T | undefined, last?.changed && [...last.changed]);
    this.#followers.set(key, { value, changed: new Set() });
    return value;
  }

  /** A change to such a path can hide or show any other. */
  #rulesOverOthers(path: string): boolean {
    const isIgnoreFile = /^\.(?:git|lorewalk)ignore$/.test(basename(path));
    return isIgnoreFile || !path.startsWith(this.#root) || path.split(sep).includes(".git");
  }

  /** Forgets the paths that have `changed`, or every file. */
  invalidate(changed?: readonly string[]): void {
    const disk = this.#disk;
    const isFile = (path: string): boolean => disk.lstat(path)?.type === "file";
    // Writing through a link changes its target.
    const paths = [...new Set(changed?.flatMap((path) => [path, disk.realPath(path) ?? path]))];
    const wereFiles = paths.every(isFile);
    for (const path of changed ? paths : [undefined]) disk.invalidate(path);
    const isLocal = paths.length > 0 && !paths.some((path) => this.#rulesOverOthers(path));
    const values = [...this.#values.values()];
    const isEdit = (path: string): boolean =>
      isFile(path) && values.some(({ value, lists }) => lists?.(value, path));
    if (isLocal && wereFiles && paths.every(isEdit)) {
      for (const { value, view } of values)
        for (const path of paths) view?.(value).invalidate(path);
    } else this.#values.clear();
    for (const follower of this.#followers.values()) {
      if (!isLocal) follower.changed = undefined;
      for (const path of paths) follower.changed?.add(path);
    }
  }
}
