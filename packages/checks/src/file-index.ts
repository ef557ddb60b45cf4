import { join } from "node:path";
import type { Source } from "@lorewalk/source";

function listAll(source: Source, root: string): string[] {
  const files: string[] = [];
  const pending = [""];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    for (const { name, type } of source.list(join(root, folder)) ?? []) {
      if (type !== "directory") files.push(folder + name);
      else if (name !== ".git" && name !== "node_modules") pending.push(`${folder}${name}/`);
    }
  }
  return files;
}

export const lastSegment = (route: string): string => route.slice(route.lastIndexOf("/") + 1);

/** A name up to its extensions. The dot that starts a name is part of it. */
export function stemOf(name: string): string {
  const dot = name.indexOf(".", 1);
  return dot < 0 ? name : name.slice(0, dot);
}

/** Every path of the repository, as a route: from its root, with `/`. */
export class FileIndex {
  readonly files: readonly string[];
  readonly #source: Source;
  readonly #root: string;
  /** All routes in lower case, each between two NULs. One search of it beats building a map. */
  readonly #text: string;
  readonly #starts: number[] = [];
  readonly #byStem = new Map<string, string[]>();

  constructor(source: Source, root: string, files: readonly string[] = listAll(source, root)) {
    this.files = files;
    this.#source = source;
    this.#root = root;
    const lowered = files.map((route) => route.toLowerCase());
    this.#text = `\0/${lowered.join("\0/")}\0`;
    let offset = 0;
    for (const { length } of lowered) {
      this.#starts.push(offset);
      offset += length + 2;
    }
  }

  /** Git still lists a file that has been deleted and not yet committed. */
  exists(route: string): boolean {
    return this.#source.lstat(join(this.#root, route)) !== undefined;
  }

  /** The files whose route, with a `/` before it, holds `literal` in any letter case. */
  *holding(literal: string): Generator<string> {
    const needle = literal.toLowerCase() || "/";
    const starts = this.#starts;
    let i = 0;
    for (
      let at = this.#text.indexOf(needle);
      at >= 0 && i < starts.length;
      at = this.#text.indexOf(needle, starts[++i] ?? Infinity)
    ) {
      for (let step = 1 << 20; step > 0; step >>= 1)
        if ((starts[i + step] ?? Infinity) <= at) i += step;
      yield this.files[i] as string;
    }
  }

  /** The files and folders whose name has this stem, in any letter case. */
  withStem(stem: string): string[] {
    const key = stem.toLowerCase();
    if (!this.#byStem.has(key)) {
      const found = new Set<string>();
      for (const route of this.holding(`/${key}`)) {
        const segments = route.split("/");
        segments.forEach((name, i) => {
          if (stemOf(name).toLowerCase() === key) found.add(segments.slice(0, i + 1).join("/"));
        });
      }
      this.#byStem.set(key, [...found]);
    }
    return this.#byStem.get(key) as string[];
  }

  /** The files and folders whose route ends with the segments of `tail`. */
  endingWith(tail: string): string[] {
    return this.withStem(stemOf(lastSegment(tail))).filter(
      (route) => `/${route}`.endsWith(`/${tail}`) && this.exists(route),
    );
  }
}
