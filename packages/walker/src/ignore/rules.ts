import { createRequire } from "node:module";
import type ignore from "ignore";
import { fits, fitsAnyName, prefilter, type Sketch, sketchOf } from "./prefilter.ts";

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

/** The patterns of one folder's ignore files. Paths are from that folder. */
export class IgnoreRules {
  readonly #rules: Rule[];
  readonly #ignoreCase: boolean;
  readonly #candidates = new Map<string, Rule[]>();
  readonly #anyFits: (name: string) => boolean;
  /** The patterns that say nothing of an entry's own name. */
  readonly #nameless: Rule[];

  constructor(text: string, ignoreCase: boolean) {
    this.#ignoreCase = ignoreCase;
    const parse = (line: string): Rule | [] => parseRule(line, (part) => this.#fold(part)) ?? [];
    this.#rules = text.split(/\r?\n/).flatMap(parse).reverse();
    const sketches = this.#rules.map(({ sketch }) => sketch);
    this.#anyFits = prefilter(sketches.filter((sketch) => !fitsAnyName(sketch)));
    this.#nameless = this.#rules.filter(({ sketch }) => fitsAnyName(sketch));
  }

  #fold(text: string): string {
    return this.#ignoreCase ? text.toLowerCase() : text;
  }

  /** The prefilter: no pattern matches an entry if this is false, and `mayMatchIn` its folder. */
  mayMatchName(name: string): boolean {
    return this.#anyFits(this.#fold(name));
  }

  /** Whether a pattern might match entries of any name in a folder: `path` from `start` on. */
  mayMatchIn(path: string, start: number): boolean {
    if (this.#nameless.length === 0) return false;
    const folded = this.#fold(path.slice(start));
    for (const { sketch } of this.#nameless) if (folded.includes(sketch.needle)) return true;
    return false;
  }

  #candidatesFor(name: string): Rule[] {
    let rules = this.#candidates.get(name);
    if (!rules) {
      const folded = this.#fold(name);
      const pool = this.#anyFits(folded) ? this.#rules : this.#nameless;
      rules = pool.filter(({ sketch }) => fits(sketch, folded));
      this.#candidates.set(name, rules);
    }
    return rules;
  }

  /** The last matching pattern decides. Undefined if none matches. */
  ignores(path: string, name: string, isFolder: boolean): boolean | undefined {
    const folded = this.#fold(path);
    for (const rule of this.#candidatesFor(name)) {
      if ((rule.foldersOnly && !isFolder) || !folded.includes(rule.sketch.needle)) continue;
      rule.matches ??= compile(rule.pattern, this.#ignoreCase);
      // A pattern with no slash is about the name alone, and names repeat where paths don't.
      if (rule.matches(rule.pattern.includes("/") ? path : name)) return !rule.negated;
    }
    return undefined;
  }
}
