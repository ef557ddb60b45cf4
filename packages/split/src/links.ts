/* Keeps links, imports and anchors leading to the same places when text moves. */
import { dirname, resolve } from "node:path";
import { positionFinder, relativePosix } from "@lorewalk/core/internal";
import { plainDialect } from "@lorewalk/import-graph";
import type { Source } from "@lorewalk/source";
import { type Span, targetsIn, withReplaced } from "@lorewalk/syntax/markdown";
import type { SourceFile } from "./sources.ts";

/** Where each anchor of the file that is split will be. */
export type Anchors = ReadonlyMap<string, { path: string; name: string }>;

/** Gives the anchor of each heading of one file in turn, as GitHub makes them. */
export function slugger(): (heading: string) => string {
  const counts = new Map<string, number>();
  return (heading) => {
    const slug = heading
      .replace(/\]\([^()]*\)/g, "")
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    const count = counts.get(slug) ?? 0;
    counts.set(slug, count + 1);
    return count > 0 ? `${slug}-${count}` : slug;
  };
}

export const anchorsIn = (line: string): string[] =>
  [...line.matchAll(/<\w+\b[^<>]*\b(?:id|name)=["']([^"']+)|\{#([\w-]+)\}/g)].map(([, id, own]) =>
    (id ?? own ?? "").toLowerCase(),
  );

const decoded = (text: string): string =>
  text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    Buffer.from(run.replaceAll("%", ""), "hex").toString(),
  );

const routeTo = (from: string, path: string): string => relativePosix(dirname(from), path) || ".";

/** Rewrites the lines of one file for the places where they will stand. */
export class Relinker {
  readonly #disk: Source;
  readonly #file: SourceFile;
  readonly #anchors: Anchors;
  /** By line, each import's path as it is written, and the file that it leads to. */
  readonly #imports = new Map<number, (Span & { path: string })[]>();

  constructor(disk: Source, file: SourceFile, anchors: Anchors) {
    this.#disk = disk;
    this.#file = file;
    this.#anchors = anchors;
    const { text } = file.document;
    const positionOf = positionFinder(text);
    for (const { start, readings } of plainDialect.find(text) ?? []) {
      const reading = readings.find(({ path }) => !/^[~/]/.test(path) && this.#found(path));
      if (!reading) continue;
      const { line, column } = positionOf(start + 1);
      const written = reading.path.replaceAll(" ", "\\ ");
      const found = { text: written, column, path: this.#found(reading.path) as string };
      this.#imports.set(line, [...(this.#imports.get(line) ?? []), found]);
    }
  }

  hasImport = (line: number): boolean => this.#imports.has(line);

  /** A file that is linked to may have been written for either of its two places. */
  #found(route: string): string | undefined {
    const { path, folder } = this.#file;
    return [dirname(path), folder]
      .map((base) => resolve(base, route))
      .find((one) => this.#disk.stat(one));
  }

  #target(target: string, from: string, to: string): string {
    const [, route, query = "", anchor] =
      /^(?![a-z][\w+.-]*:|\/)([^#?]*)([^#]*)(?:#(.*))?$/i.exec(target) ?? [];
    if (route === undefined) return target;
    const isOwn = from === this.#file.path;
    const name = decoded(route);
    const path = route ? (isOwn && this.#found(name)) || resolve(dirname(from), name) : from;
    const isToSource = anchor !== undefined && this.#disk.realPath(path) === this.#file.path;
    const home = isToSource ? this.#anchors.get(decoded(anchor).toLowerCase()) : undefined;
    const isMoved =
      home && (home.path !== this.#file.path || home.name !== decoded(anchor ?? "").toLowerCase());
    if (!isMoved && (from === to || (route && dirname(from) === dirname(to)))) return target;
    const goal = isMoved ? home.path : path;
    const fragment = isMoved && home.name !== decoded(anchor ?? "") ? home.name : anchor;
    const way =
      goal === to && fragment ? "" : routeTo(to, goal).replace(/[ %#?<>]/g, encodeURIComponent);
    return `${way}${route.endsWith("/") ? "/" : ""}${query}${fragment === undefined ? "" : `#${fragment}`}`;
  }

  /** A line of prose of the file `from`, as it must stand in the file `to`. */
  line({ text, number }: { text: string; number: number }, from: string, to: string): string {
    const links = targetsIn(text).map((span) => ({
      ...span,
      insert: this.#target(span.text, from, to),
    }));
    const imports = (from === this.#file.path && from !== to && this.#imports.get(number)) || [];
    const mentions = imports.map((span) => ({
      ...span,
      insert: routeTo(to, span.path)
        .replace(/^(?!\.\.\/)/, "./")
        .replaceAll(" ", "\\ "),
    }));
    const apart = mentions.filter(({ column }) =>
      links.every((link) => link.column !== column - 1),
    );
    return withReplaced(text, [...links, ...apart]);
  }
}
