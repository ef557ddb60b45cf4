import { createRequire } from "node:module";
import { once } from "@lorewalk/core/internal";
import type ignoreLibrary from "ignore";
import type picomatchLibrary from "picomatch";

const require = createRequire(import.meta.url);

export type Matcher = (path: string) => boolean;

/** Claude Code's own limit for one rule. */
const MAX_EXPANSIONS = 1000;
const MAX_LENGTH = 2000;
/** Matching takes time to the power of this count. */
const MAX_AMBIGUOUS_WILDCARDS = 4;

/** Splits at the commas that are outside braces, and trims. */
export function splitGlobs(text: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let from = 0;
  for (let i = 0; i <= text.length; i++) {
    if (text[i] === "{") depth++;
    else if (text[i] === "}") depth--;
    else if (i === text.length || (text[i] === "," && depth <= 0)) {
      parts.push(text.slice(from, i).trim());
      from = i + 1;
    }
  }
  return parts.filter(Boolean);
}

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

function lazily(compile: () => Matcher): Matcher {
  const matcher = once(compile);
  return (path) => matcher()(path);
}

/** Tests a relative path, written with `/`, as git tests it against an ignore file. */
export function gitignoreMatcher(patterns: readonly string[], ignorecase = true): Matcher {
  return lazily(() => {
    const ignore: typeof ignoreLibrary = require("ignore");
    const rules = ignore({ ignorecase, allowRelativePaths: true });
    rules.add(patterns.filter((pattern) => !backtracks(pattern)));
    return (path) => {
      try {
        return path !== "" && rules.ignores(path);
      } catch {
        // The library compiles on first use, and a range such as `[z-a]` may not compile.
        return false;
      }
    };
  });
}

/**
 * Tests a path, written with `/`, against one shell-style glob. Dot names match. In a `basic`
 * glob, round brackets are only text, as in `app/(home)/**`, and square ones are always a class.
 */
export function globMatcher(glob: string, { basic = false } = {}): Matcher {
  if (!glob || backtracks(glob)) return () => false;
  return lazily(() => {
    const picomatch: typeof picomatchLibrary = require("picomatch");
    const pattern = basic ? glob.replace(/(?<!\\)[()|]/g, "\\$&") : glob;
    const matches = picomatch(pattern, { dot: true, ...(basic && { literalBrackets: false }) });
    return (path) => matches(path);
  });
}
