import { createRequire } from "node:module";
import { remembered } from "@lorewalk/core/internal";
import type ignore from "ignore";
import { fits, loosened, type Sketch, sketchOf } from "./sketch.ts";
import { slotOf } from "./slots.ts";

const require = createRequire(import.meta.url);

/** A longer pattern could match no path that a file system allows. */
const MAX_PATTERN = 4096;
const [SPACE, BANG, SLASH, BACKSLASH, RETURN] = [32, 33, 47, 92, 13];

/** One line of an ignore file. */
export interface Rule {
  /** Without its `!` and its last `/`. */
  pattern: string;
  /** `pattern`, loosened and with its case folded. */
  loose: string;
  negated: boolean;
  foldersOnly: boolean;
  /** What `sketch` is of: an entry's name, its folder's as in `cache/*`, or else any of its path. */
  about: "name" | "folder" | "path";
  sketch: Sketch;
  slot: number | undefined;
  /** Made when the sketch first fits, which for most rules is never. */
  matches: ((path: string) => boolean) | undefined;
}

export const fold = (text: string, ignoreCase: boolean): string =>
  ignoreCase ? text.toLowerCase() : text;

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Where a line ends without its trailing spaces, unless a backslash keeps one. */
function endOf(line: string): number {
  let end = line.length;
  if (line.charCodeAt(end - 1) === RETURN) end--;
  if (line.charCodeAt(end - 1) !== SPACE) return end;
  while (line.charCodeAt(end - 1) === SPACE) end--;
  let escapes = 0;
  while (line.charCodeAt(end - 1 - escapes) === BACKSLASH) escapes++;
  return end + (escapes % 2);
}

/** Undefined for a line that can match nothing. */
export function parseRule(line: string, ignoreCase: boolean): Rule | undefined {
  const end = endOf(line);
  const negated = line.charCodeAt(0) === BANG;
  const foldersOnly = line.charCodeAt(end - 1) === SLASH;
  const pattern = line.slice(negated ? 1 : 0, foldersOnly ? end - 1 : end);
  if (pattern === "" || pattern.length > MAX_PATTERN || pattern.endsWith("/")) return undefined;
  const loose = loosened(fold(pattern, ignoreCase));
  let sketch = sketchOf(nameOf(loose));
  let about: Rule["about"] = "name";
  if (!sketch.head && !sketch.tail && !sketch.middle) {
    const [own, folder = ""] = loose.split("/").reverse();
    about = own === "*" && folder !== "" && !folder.includes("*") ? "folder" : "path";
    sketch = sketchOf(about === "folder" ? folder : `*${loose.replaceAll("/", "*")}*`);
  }
  return {
    pattern,
    loose,
    negated,
    foldersOnly,
    about,
    sketch,
    slot: slotOf(sketch),
    matches: undefined,
  };
}

/** Git matches bytes, so its `?` does not match an `é`. */
const asBytes = (text: string): string => Buffer.from(text).toString("latin1");

/**
 * `ignore` gives the verdict, one pattern at a time. It would judge the path's parents again,
 * which goes wrong when another file has re-included one. So every path is passed as a file,
 * and `!*\/` clears all of its parents.
 */
function judgeOf(pattern: string, ignoreCase: boolean): (path: string) => boolean {
  const create: typeof ignore = require("ignore");
  const convert = /[?[]/.test(pattern) ? asBytes : (text: string) => text;
  // What is left of the line must not read as a negation, a comment or trailing space.
  const line = convert(pattern)
    .replace(/^[!#]/, "\\$&")
    .replace(/(?<!\\) $/, "[ ]");
  const matcher = create({ ignoreCase, allowRelativePaths: true }).add([line, "!*/"]);
  return (path) => matcher.ignores(convert(path));
}

/** Whether the segments of a path fit those of a pattern. Between two `**` it only looks for each. */
function pathFits(sketches: readonly (Sketch | undefined)[], names: readonly string[]): boolean {
  const firstGap = sketches.indexOf(undefined);
  const lastGap = sketches.lastIndexOf(undefined);
  if (firstGap < 0 && names.length !== sketches.length) return false;
  return sketches.every((sketch, i) => {
    if (!sketch) return true;
    if (i > firstGap && i < lastGap) return names.some((name) => fits(sketch, name));
    const name = names[i < firstGap ? i : names.length - sketches.length + i];
    return name !== undefined && fits(sketch, name);
  });
}

/** Plain text is compared as text. For the rest, a path that fits goes before `ignore`. */
export function matcherOf(
  { pattern, loose }: Rule,
  ignoreCase: boolean,
): (path: string) => boolean {
  // With no slash, or with `**/` as its only one, it is about the name alone.
  const name = pattern.replace(/^\*\*\//, "");
  const anchored = name.includes("/");
  if (!/[*?[\\]/.test(anchored ? pattern : name) && !(ignoreCase && /[^ -~]/.test(name))) {
    const whole = loose.replace(/^\//, "");
    return anchored ? (path) => fold(path, ignoreCase) === whole : () => true;
  }
  let judge: ((path: string) => boolean) | undefined;
  if (!anchored) {
    const verdicts = new Map<string, boolean>();
    return (path) => {
      judge ??= judgeOf(name, ignoreCase);
      return remembered(verdicts, nameOf(path), judge);
    };
  }
  const sketches = loose
    .replace(/^\//, "")
    .split("/")
    .flatMap((segment) => (segment.includes("**") ? [undefined] : sketchOf(segment)));
  return (path) => {
    if (!pathFits(sketches, fold(path, ignoreCase).split("/"))) return false;
    judge ??= judgeOf(pattern, ignoreCase);
    return judge(path);
  };
}
