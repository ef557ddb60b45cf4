/* Braces and wildcards. A NUL, which no command can hold, marks each character that is not quoted. */
import { join } from "node:path";
import { backtracks, globMatcher } from "../glob.ts";
import type { Reading } from "./reading.ts";

export const active = (text: string, characters: RegExp): string =>
  text.replace(characters, "\0$&");

export const WILDCARDS = /[*?[]/g;

export const plain = (marked: string): string => marked.replaceAll("\0", "");

const INNERMOST_BRACES = /\0\{((?:[^\0]|\0[^{}])*)\0\}/;

function choicesIn(list: string, reading: Reading): string[] {
  if (list.includes("\0,")) return list.split("\0,");
  const [, from, to] = /^(\d{1,9}|[a-z])\.\.(\d{1,9}|[a-z])$/i.exec(list) ?? [];
  if (!from || !to) return [`{${list}}`];
  const isNumber = /\d/.test(from);
  const [a = 0, b = 0] = [from, to].map((end) => (isNumber ? Number(end) : end.charCodeAt(0)));
  // A long range counts, and names no file. Its ends stand for it.
  if (!(Math.abs(b - a) < 100)) return [from, to];
  reading.spend("words", Math.abs(b - a));
  return Array.from({ length: Math.abs(b - a) + 1 }, (_, i) => a + i * Math.sign(b - a)).map((n) =>
    isNumber ? String(n).padStart(from[0] === "0" ? from.length : 0, "0") : String.fromCharCode(n),
  );
}

export function withoutBraces(marked: string, reading: Reading): string[] {
  const done = new Set<string>();
  for (const pending = [marked]; pending.length > 0; ) {
    const word = pending.pop() as string;
    const group = INNERMOST_BRACES.exec(word);
    if (!group) done.add(word);
    const [before, after] = group
      ? [word.slice(0, group.index), word.slice(group.index + group[0].length)]
      : [];
    for (const choice of group ? choicesIn(group[1] as string, reading).reverse() : []) {
      reading.spend("characters", word.length);
      reading.spend("words", 1);
      pending.push(before + choice + after);
    }
  }
  return [...done];
}

function nameTest(segment: string): (name: string) => boolean {
  const glob = segment.replace(/\0.|[*?[{}\\]/g, (it) =>
    it[0] === "\0" ? it.slice(1) : `\\${it}`,
  );
  const matches = backtracks(glob) ? () => true : globMatcher(`./${glob.replaceAll("[!", "[^")}`);
  return (name) => (name[0] !== "." || glob[0] === ".") && matches(name);
}

/** The files that a word's wildcards match from any of `folders`, or else the word itself. */
export function matchesOf(marked: string, folders: readonly string[], reading: Reading): string[] {
  if (!/\0[*?[]/.test(marked)) return [plain(marked)];
  const namesIn = (route: string): string[] =>
    folders.flatMap((folder) => {
      reading.spend("words", 1);
      return reading.options.list?.(route.startsWith("/") ? route : join(folder, route)) ?? [];
    });
  /** As zsh, and Bash with `globstar`, read `**`. */
  const andBelow = (route: string): string[] => {
    const names = namesIn(route).filter((name) => name[0] !== "." && name !== "node_modules");
    return names.length === 0
      ? []
      : [route, ...reading.nested(() => names.flatMap((name) => andBelow(`${route}${name}/`)))];
  };
  const segments = marked.split("/");
  let routes = [""];
  for (const [i, segment] of segments.entries()) {
    const end = i < segments.length - 1 ? "/" : "";
    if (segment === "\0*\0*" && end) routes = routes.flatMap(andBelow);
    else if (!/\0[*?[]/.test(segment)) routes = routes.map((route) => route + plain(segment) + end);
    else {
      const fits = nameTest(segment);
      routes = routes.flatMap((route) =>
        namesIn(route)
          .filter(fits)
          .map((name) => route + name + end),
      );
    }
    reading.spend("words", routes.length);
  }
  const last = plain(segments.at(-1) as string);
  const exists = (route: string): boolean =>
    /[*?[]/.test(last) ||
    (last === ""
      ? namesIn(route).length > 0
      : namesIn(route.slice(0, -last.length)).includes(last));
  const found = [...new Set(routes)].filter(exists);
  return found.length > 0 ? found : [plain(marked)];
}
