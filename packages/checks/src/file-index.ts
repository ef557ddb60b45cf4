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

/** Files and folders by the stem of their name, in lower case. */
export function indexByStem(files: readonly string[]): Map<string, string[]> {
  const byStem = new Map<string, string[]>();
  const folders = new Set<string>();
  for (const file of files) {
    for (let route = file; route && !folders.has(route); ) {
      const slash = route.lastIndexOf("/");
      const stem = stemOf(route.slice(slash + 1)).toLowerCase();
      if (!byStem.get(stem)?.push(route)) byStem.set(stem, [route]);
      if (route !== file) folders.add(route);
      route = route.slice(0, Math.max(0, slash));
    }
  }
  return byStem;
}

/** Paths as one text, in which the few that hold a piece are found far sooner than one by one. */
export class PathText {
  readonly #text: string;

  constructor(paths: readonly string[]) {
    this.#text = `${paths.join("\0")}\0`;
  }

  /** Those that hold every one of `literals`, in any letter case. */
  *holding(literals: readonly string[]): Iterable<string> {
    const text = this.#text;
    const [longest = "", ...others] = literals.toSorted((a, b) => b.length - a.length);
    const rest = others.map((other) => other.toLowerCase());
    const pattern = new RegExp(longest.replace(/\W/g, "\\$&") || "[^\0]", "gi");
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      pattern.lastIndex = text.indexOf("\0", pattern.lastIndex);
      const path = text.slice(text.lastIndexOf("\0", match.index) + 1, pattern.lastIndex);
      if (rest.every((other) => path.toLowerCase().includes(other))) yield path;
    }
  }
}

/** Every path of the repository, as a route: from its root, with `/`. */
export class FileIndex {
  readonly files: readonly string[];
  readonly #source: Source;
  readonly #root: string;
  #text: PathText | undefined;
  #byStem: Map<string, string[]> | undefined;

  constructor(source: Source, root: string, files: readonly string[] = listAll(source, root)) {
    this.files = files;
    this.#source = source;
    this.#root = root;
  }

  /** Git still lists a file that has been deleted and not yet committed. */
  exists(route: string): boolean {
    return this.#source.lstat(join(this.#root, route)) !== undefined;
  }

  /** Whether `test` holds of some file. It is asked only of those that hold every literal. */
  some(literals: readonly string[], test: (route: string) => boolean): boolean {
    this.#text ??= new PathText(this.files);
    for (const route of this.#text.holding(literals))
      if (test(route) && this.exists(route)) return true;
    return false;
  }

  /** The files and folders whose name has this stem, in any letter case. */
  withStem(stem: string): string[] {
    this.#byStem ??= indexByStem(this.files);
    return this.#byStem.get(stem.toLowerCase()) ?? [];
  }

  /** The files and folders whose route ends with the segments of `tail`. */
  endingWith(tail: string): string[] {
    return this.withStem(stemOf(lastSegment(tail))).filter(
      (route) => `/${route}`.endsWith(`/${tail}`) && this.exists(route),
    );
  }
}
