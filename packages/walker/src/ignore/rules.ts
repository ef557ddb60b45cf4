import { createRequire } from "node:module";
import type ignore from "ignore";
import { fits, prefilter, type Sketch, sketchOf } from "./prefilter.ts";

const require = createRequire(import.meta.url);

/** A longer pattern could match no path that a file system allows. */
const MAX_PATTERN = 4096;

interface Rule {
  /** Without its `!` and its last `/`. */
  pattern: string;
  negated: boolean;
  foldersOnly: boolean;
  sketch: Sketch;
  matches?: (path: string) => boolean;
}

function parseRule(line: string, fold: (text: string) => string): Rule | undefined {
  let end = line.length;
  while (line[end - 1] === " ") end--;
  let escapes = 0;
  while (line[end - 1 - escapes] === "\\") escapes++;
  const text = line.slice(0, escapes % 2 === 1 ? end + 1 : end);
  const negated = text.startsWith("!");
  const foldersOnly = text.endsWith("/");
  const pattern = text.slice(negated ? 1 : 0, foldersOnly ? -1 : undefined);
  const usable = pattern !== "" && pattern.length <= MAX_PATTERN && !pattern.endsWith("/");
  if (!usable || line.startsWith("#")) return undefined;
  return { pattern, negated, foldersOnly, sketch: sketchOf(fold(pattern)) };
}

/** Git matches bytes, so its `?` does not match an `é`. */
const asBytes = (text: string): string => Buffer.from(text).toString("latin1");

/**
 * `ignore` gives the verdict, one pattern at a time. It would judge the path's parents again,
 * which goes wrong when another file has re-included one. So every path is passed as a file,
 * and `!*\/` clears all of its parents.
 */
function compile(pattern: string, ignoreCase: boolean): (path: string) => boolean {
  const create: typeof ignore = require("ignore");
  const convert = /[?[]/.test(pattern) ? asBytes : (text: string) => text;
  // What is left of the line must not read as a negation, a comment or trailing space.
  const line = convert(pattern)
    .replace(/^[!#]/, "\\$&")
    .replace(/(?<!\\) $/, "[ ]");
  const matcher = create({ ignoreCase, allowRelativePaths: true }).add([line, "!*/"]);
  return (path) => matcher.ignores(convert(path));
}

/** The patterns of one folder's ignore files. */
export class IgnoreRules {
  readonly #rules: Rule[];
  readonly #ignoreCase: boolean;
  readonly #fold: (text: string) => string;
  readonly #candidates = new Map<string, Rule[]>();
  /** The prefilter: false if no pattern can match an entry of this name. */
  readonly mayMatch: (name: string) => boolean;

  constructor(text: string, ignoreCase: boolean) {
    const fold = ignoreCase ? (value: string) => value.toLowerCase() : (value: string) => value;
    this.#ignoreCase = ignoreCase;
    this.#fold = fold;
    this.#rules = text
      .split(/\r?\n/)
      .flatMap((line) => parseRule(line, fold) ?? [])
      .reverse();
    const anyFits = prefilter(this.#rules.map(({ sketch }) => sketch));
    this.mayMatch = ignoreCase ? (name) => anyFits(fold(name)) : anyFits;
  }

  #candidatesFor(name: string): Rule[] {
    let rules = this.#candidates.get(name);
    if (!rules) {
      const folded = this.#fold(name);
      rules = this.#rules.filter(({ sketch }) => fits(sketch, folded));
      this.#candidates.set(name, rules);
    }
    return rules;
  }

  /** The last matching pattern decides. Undefined if none matches. `path` is from the folder. */
  ignores(path: string, name: string, isFolder: boolean): boolean | undefined {
    for (const rule of this.#candidatesFor(name)) {
      if (rule.foldersOnly && !isFolder) continue;
      rule.matches ??= compile(rule.pattern, this.#ignoreCase);
      // A pattern with no slash is about the name alone, and names repeat where paths don't.
      if (rule.matches(rule.pattern.includes("/") ? path : name)) return !rule.negated;
    }
    return undefined;
  }
}
