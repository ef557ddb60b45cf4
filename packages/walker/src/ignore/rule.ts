import { createRequire } from "node:module";
import { piecesOf, wildmatch } from "@lorewalk/repo-root/internal";
import type ignore from "ignore";
import { sourceOf } from "./expression.ts";

const require = createRequire(import.meta.url);

/** A longer pattern could match no path that a file system allows. */
const MAX_PATTERN = 4096;
/** A longer one would make an expression that is too large to compile. */
const MAX_EXPRESSED = 256;
const [SPACE, BANG, SLASH, BACKSLASH, RETURN] = [32, 33, 47, 92, 13];

const WILDCARD = /[*?[\]\\]/;
const PAST_ASCII = /[^\0-\x7f]/;

/** Git matches bytes, so its `?` does not match an `é`. Rules and paths are all taken so. */
export const asBytes = (text: string): string =>
  PAST_ASCII.test(text) ? Buffer.from(text).toString("latin1") : text;

const asText = (bytes: string): string => Buffer.from(bytes, "latin1").toString();

/** One line of an ignore file. */
export interface Rule {
  /** Without its `!`, and a `/` at either end. */
  glob: string;
  negated: boolean;
  foldersOnly: boolean;
  /** It is about the path from its file's folder. If not, it is about the name alone. */
  anchored: boolean;
  /** The last segment of `glob` that is more than stars: the name that it singles out. */
  name: string;
  /** `glob` as far as `name`, if stars follow that. */
  folder: string | undefined;
  /** `name` if it is plain text, or else its extension with the dot if that is. */
  key: string | undefined;
  /** Made on the first hit, which for most rules is never. */
  matches: ((text: string) => boolean) | undefined;
}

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

/** `glob` without the segments at its end that are only stars. */
function stemOf(glob: string): string {
  if (!glob.includes("/")) return glob;
  // A slash in a class or an escape separates nothing, so such a pattern says nothing of names.
  if (/[[\\]/.test(glob) && piecesOf(glob).some((piece) => piece.includes("/", 1))) return "*";
  if (!glob.endsWith("*")) return glob;
  const segments = glob.split("/");
  const last = segments.findLastIndex((segment) => /[^*]/.test(segment));
  return last < 0 ? "*" : segments.slice(0, last + 1).join("/");
}

function keyOf(name: string): string | undefined {
  if (!WILDCARD.test(name)) return name;
  const extension = name.slice(Math.max(0, name.lastIndexOf(".")));
  return WILDCARD.test(extension) ? undefined : extension;
}

/** Undefined for a line that can match nothing. */
export function parseRule(line: string): Rule | undefined {
  const end = endOf(line);
  const negated = line.charCodeAt(0) === BANG;
  const foldersOnly = line.charCodeAt(end - 1) === SLASH;
  const pattern = line.slice(negated ? 1 : 0, foldersOnly ? end - 1 : end);
  if (pattern === "" || pattern.length > MAX_PATTERN || pattern.endsWith("/")) return undefined;
  // With `**/` as its only slash, it is about the name too.
  const bare = pattern.startsWith("**/") ? pattern.slice(3) : pattern;
  const anchored = bare.includes("/");
  const glob = anchored ? pattern.slice(pattern.charCodeAt(0) === SLASH ? 1 : 0) : bare;
  const stem = anchored ? stemOf(glob) : glob;
  const name = anchored ? stem.slice(stem.lastIndexOf("/") + 1) : glob;
  const folder = stem === glob || stem === "*" ? undefined : stem;
  return {
    glob,
    negated,
    foldersOnly,
    anchored,
    name,
    folder,
    key: keyOf(name),
    matches: undefined,
  };
}

/** From its `lastIndex` to `end`, it matches all that any of the globs does, and little else. */
export function expressionOf(globs: readonly string[], ignoreCase: boolean, end = "$"): RegExp {
  const sources = globs.map((glob) =>
    glob.length > MAX_EXPRESSED ? ".*" : sourceOf(glob, ignoreCase),
  );
  return new RegExp(`(?:${sources.join("|")})${end}`, ignoreCase ? "isy" : "sy");
}

/**
 * `ignore` gives the verdict, one pattern at a time. It would judge the path's parents again,
 * which goes wrong when another file has re-included one. So every path is passed as a file,
 * and `!*\/` clears all of its parents.
 */
function judgeOf(glob: string, ignoreCase: boolean): (text: string) => boolean {
  // With several `**`, the expression that `ignore` makes can backtrack for hours.
  if (glob.length > MAX_EXPRESSED || glob.split("**").length > 3) {
    return (text) => wildmatch(asText(glob), asText(text), ignoreCase);
  }
  const create: typeof ignore = require("ignore");
  const line = `/${glob.replace(/(?<!\\) $/, "[ ]")}`;
  const matcher = create({ ignoreCase, allowRelativePaths: true }).add([line, "!*/"]);
  return (text) => matcher.ignores(text);
}

/** The test of a name, or for an anchored rule a path. Plain text is compared as text. */
export function matcherOf(rule: Rule, ignoreCase: boolean): (text: string) => boolean {
  if (!WILDCARD.test(rule.glob)) {
    const whole = ignoreCase ? rule.glob.toLowerCase() : rule.glob;
    return (text) => text === whole;
  }
  const filter = expressionOf([rule.glob], ignoreCase);
  let judge: ((text: string) => boolean) | undefined;
  return (text) => {
    filter.lastIndex = 0;
    if (!filter.test(text)) return false;
    judge ??= judgeOf(rule.glob, ignoreCase);
    return judge(text);
  };
}
