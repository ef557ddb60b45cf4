/* The matchers that agents' own glob rules are made of. */
import { createRequire } from "node:module";
import { once } from "@lorewalk/core/internal";
import { backtracks } from "@lorewalk/syntax/glob";
import type ignoreLibrary from "ignore";
import type picomatchLibrary from "picomatch";

const require = createRequire(import.meta.url);

export type Matcher = (path: string) => boolean;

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
