/*
 * The globs that users write for lorewalk itself: in its configuration, in hooks and in notes.
 *
 * - A glob starts at a base folder, and covers all that is below what it matches.
 * - One with no `/` also matches a file of that name at any depth. Write `./name` to avoid that.
 * - Dot names match, and `(`, `)`, `|`, `+` and `!` are only text.
 */
import { createRequire } from "node:module";
import { once } from "@lorewalk/core/internal";
import type Picomatch from "picomatch";

const require = createRequire(import.meta.url);

/** As many as Claude Code allows one rule. */
const MAX_EXPANSIONS = 1000;
const MAX_LENGTH = 2000;
/** Matching takes time to the power of this count. */
const MAX_AMBIGUOUS_WILDCARDS = 4;

/** Expands `{a,b}`, but not ranges. Gives nothing if that makes over a thousand patterns. */
export function expandBraces(patterns: readonly string[]): string[] | undefined {
  const done: string[] = [];
  const pending = patterns.toReversed();
  for (let pattern = pending.pop(); pattern !== undefined; pattern = pending.pop()) {
    const group = pattern.length <= MAX_LENGTH && /\{([^{}]+)\}/.exec(pattern);
    if (!group) {
      done.push(pattern);
      continue;
    }
    const [before, after] = [
      pattern.slice(0, group.index),
      pattern.slice(group.index + group[0].length),
    ];
    const choices = (group[1] as string).split(",");
    pending.push(...choices.reverse().map((choice) => before + choice.trim() + after));
    if (done.length + pending.length > MAX_EXPANSIONS) return undefined;
  }
  return [...new Set(done)];
}

/** Whether a regular expression made from `pattern` could run for minutes. Such a glob is skipped. */
export function backtracks(pattern: string): boolean {
  if (pattern.length > MAX_LENGTH) return true;
  const groups = pattern.match(/\(/g)?.length ?? 0;
  if (/[*+]\(.*[*+|]/.test(pattern) || (groups > 8 && pattern.includes("|"))) return true;
  const isAmbiguous = (plain: string): boolean => {
    const segments = plain.split("/");
    const spans = segments.filter((segment) => segment === "**").length;
    const stars = segments.reduce(
      (sum, part) => sum + Math.max(0, part.split(/\*+/).length - 2),
      0,
    );
    return Math.max(0, spans - 1) + stars > MAX_AMBIGUOUS_WILDCARDS - 1;
  };
  return expandBraces([pattern])?.some(isAmbiguous) ?? true;
}

/** Texts that every match must hold, so that few files need the real test. */
export const literalsOf = (glob: string): string[] =>
  glob.split(/\{.*\}|\[.*\]|\\.|\/?\*\*\/?|^\.?\/|\/$|[*?]/).filter(Boolean);

/** The folders that a glob names before its first wildcard. */
export function prefixOf(glob: string): string {
  const segments = glob.replace(/^\.?\//, "").split("/");
  const wild = segments.findIndex(hasWildcard);
  return segments.slice(0, wild < 0 ? undefined : wild).join("/");
}

export const hasWildcard = (glob: string): boolean => /[*?{[\\]/.test(glob);

/** Whether the glob is a file's name, and so matches at any depth. */
export const isBare = (glob: string): boolean => !glob.includes("/");

const trimmed = (glob: string): string => glob.replace(/^\.?\/|\/$/g, "");

/** The glob as a regular expression on paths from its base, for a caller that bounds the time. */
export function globPattern(glob: string): string {
  const picomatch: typeof Picomatch = require("picomatch");
  // picomatch would hand these on to its regular expression. Folders have such names too.
  const literal = trimmed(glob).replace(/(?<!\\)[()|+]/g, "\\$&");
  const options = { dot: true, noextglob: true, nonegate: true, fastpaths: false };
  const sourceOf = (form: string): string => picomatch.makeRe(form, options).source;
  const andBelow = sourceOf(literal).replace(/\$$/, "(?:\\/|$)");
  return isBare(glob) ? `${andBelow}|${sourceOf(`**/${literal}`)}` : andBelow;
}

/** Tests a path from the base, written with `/`. A glob that `backtracks` matches nothing. */
export function globMatcher(glob: string): (path: string) => boolean {
  const plain = trimmed(glob);
  const prefix = prefixOf(plain);
  const pattern = once(() => (backtracks(glob) ? undefined : new RegExp(globPattern(glob))));
  return (path) => {
    // A name such as `[id]` is also itself.
    if (path === plain || path.startsWith(`${plain}/`)) return true;
    if (!hasWildcard(plain)) return isBare(glob) && path.endsWith(`/${plain}`);
    // Perf: most globs are about other folders, and then picomatch is never loaded.
    return path.startsWith(prefix) && pattern()?.test(path) === true;
  };
}
