import { dirname, posix, resolve } from "node:path";
import { ancestorsOf, isInside, relativePosix } from "@lorewalk/core/internal";
import { lastSegment, stemOf } from "../file-index.ts";
import type { Document } from "../project.ts";
import type { Repository } from "../repository.ts";
import { hasExtension, type Mention } from "./mention.ts";

/** The path that a mention stands for, with no slash at either end. */
export function routeOf({ path, form, under }: Mention): string {
  const route =
    form === "link"
      ? path.replace(/(?:%[0-9a-f]{2})+/gi, (bytes) =>
          Buffer.from(bytes.replaceAll("%", ""), "hex").toString(),
        )
      : under
        ? posix.join(under, path)
        : path;
  // `@shop/src/api` may be a path from the root, after the repository's name.
  return route.replace(/^@[^/]*\/|^\/|^\.\/|\/$/g, "");
}

/** Looks for the paths that one document names. */
export class PathLookup {
  readonly repository: Repository;
  readonly document: Document;
  /** Where its paths may start from: its own folders and all above them, nearest first. */
  readonly bases: string[];
  #inSight: string[] | undefined;

  constructor(repository: Repository, document: Document) {
    this.repository = repository;
    this.document = document;
    const folders = [dirname(document.path), ...document.folders].flatMap((folder) =>
      ancestorsOf(folder).reverse(),
    );
    this.bases = [...new Set(folders)].filter((folder) => isInside(folder, repository.root));
  }

  /**
   * The ways to read a mention. The reader of a command may have gone back since a `cd`, and a
   * tree's top may be the name of the checkout.
   */
  readings(mention: Mention): string[] {
    const route = routeOf(mention);
    if (!mention.under) return [route];
    if (mention.form === "tree") return [route, route.slice(route.indexOf("/") + 1)];
    const steps = mention.under.split("/");
    const later = steps.map((_, i) => routeOf({ ...mention, under: steps.slice(i + 1).join("/") }));
    return [route, ...later];
  }

  isAtBase(route: string): boolean {
    const { source, surveyor } = this.repository;
    // Perf: most bases lack even the first folder.
    return this.bases.some(
      (base) => !surveyor.memo.lacks(base, route) && source.lstat(resolve(base, route)),
    );
  }

  /** Writers shorten paths, and leave off or swap the extension as an import would. */
  namesakes(mention: Mention, route: string): string[] {
    if (mention.form === "link" && hasExtension(route)) return [];
    const { index } = this.repository;
    const tail = route.replace(/^(?:\.\.\/)+/, "");
    const bare = hasExtension(tail) ? tail.replace(/\.js$/, ".ts") : `${tail}.`;
    return index
      .withStem(stemOf(lastSegment(tail)))
      .filter(
        (other) =>
          `/${other}`.endsWith(`/${tail}`) ||
          (!mention.path.endsWith("/") &&
            `/${other}`.includes(`/${bare}`) &&
            (bare !== tail || other.endsWith(tail))),
      );
  }

  /** The folder, from the root, under which a tree draws an entry, if that is there. */
  #parentOf({ form, under, path }: Mention): string | undefined {
    if (form !== "tree" || !under || path === "./") return undefined;
    return this.placesOf(under).find((place) => place && this.repository.index.exists(place));
  }

  /** Those who draw a tree often leave out a level. */
  isFurtherDown(mention: Mention): boolean {
    const parent = this.#parentOf(mention);
    const namesakes = parent
      ? this.repository.index.endingWith(routeOf({ ...mention, under: "" }))
      : [];
    return namesakes.some(
      (other) =>
        other.startsWith(`${parent}/`) &&
        other.split("/").length <=
          `${parent}/${mention.path}`.replace(/\/$/, "").split("/").length + 1,
    );
  }

  /** With `within`, a folder from the root, a longer path counts only if it lies there. */
  exists(mention: Mention, within = ""): boolean {
    const { index } = this.repository;
    // A drawn tree says which folder its entry is in.
    if (this.#parentOf(mention)) return this.readings(mention).some((one) => this.isAtBase(one));
    return this.readings(mention).some(
      (route) =>
        this.isAtBase(route) ||
        this.namesakes(mention, route).some(
          (other) => other.startsWith(within) && index.exists(other),
        ),
    );
  }

  /** The base from which the most leading folders of `route` exist, and how many do. */
  anchorOf(route: string): { base: string; depth: number } {
    const folders = route.split("/").slice(0, -1);
    const anchors = this.bases.map((base) => {
      const gap = folders.findIndex(
        (_, i) =>
          this.repository.source.stat(resolve(base, ...folders.slice(0, i + 1)))?.type !==
          "directory",
      );
      return { base, depth: gap < 0 ? folders.length : gap };
    });
    return anchors.reduce((best, anchor) => (anchor.depth > best.depth ? anchor : best));
  }

  /** Each place that `route` may mean, from the root. */
  placesOf(route: string): string[] {
    const { root } = this.repository;
    const paths = this.bases.map((base) => resolve(base, route));
    return paths.filter((path) => isInside(path, root)).map((path) => relativePosix(root, path));
  }

  /** In a folder that is ignored but for a few files, every other path is, which shows nothing. */
  #basesInSight(): string[] {
    this.#inSight ??= this.bases.filter(
      (base) => !this.repository.isIgnored(resolve(base, "any-name")),
    );
    return this.#inSight;
  }

  /** Whether `route` may lead out of the repository, or to where git does not look. */
  isOutOfSight(route: string): boolean {
    const { repository } = this;
    const paths = this.bases.map((base) => resolve(base, route));
    return (
      !isInside(paths[0] as string, repository.root) ||
      (route.startsWith("../") &&
        !repository.source.stat(dirname(paths[0] as string)) &&
        paths.some((path) => !isInside(path, repository.root))) ||
      this.#basesInSight().some((base) => repository.isIgnored(resolve(base, route)))
    );
  }
}
