import { createRequire } from "node:module";
import type ignore from "ignore";
import { fits, loosened, type Sketch, sketchOf } from "./sketch.ts";
import { SketchIndex, type SlotSet, withTexts } from "./slots.ts";

const require = createRequire(import.meta.url);

/** A longer pattern could match no path that a file system allows. */
const MAX_PATTERN = 4096;
const [SPACE, BANG, SLASH, BACKSLASH, RETURN] = [32, 33, 47, 92, 13];
const LINE = /(?<![^\n])(?!\r?\n)[^#\n][^\n]*/g;
const PLAIN_NAME = /^([\w.@-]+)(\/?)\r?$/;

const always = (): boolean => true;

interface Rule {
  /** Of two rules that match, the later line decides. */
  line: number;
  /** Without its `!` and its last `/`. */
  pattern: string;
  /** `pattern`, loosened and with its case folded. */
  loose: string;
  negated: boolean;
  foldersOnly: boolean;
  /** What it is indexed by: its last segment, or for a rule such as `cache/*` the one before. */
  sketch: Sketch;
  /** Made when the sketch first fits, which for most rules is never. */
  matches: ((path: string) => boolean) | undefined;
}

/** No rule matches an entry unless its name may fit, or its folder's does, or its path has a text. */
export interface Prefilter {
  /** It has the other two as well, so it also passes the name of a folder that starts to fit them. */
  names: SlotSet;
  folders: SlotSet | undefined;
  texts: readonly string[];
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

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** The patterns of one folder's ignore files. Paths are from that folder, with `/`. */
export class IgnoreRules {
  readonly #ignoreCase: boolean;
  readonly #byName = new SketchIndex<Rule>();
  /** The rules that say nothing of an entry's own name: by its folder's name, or else by any text. */
  #byFolder: SketchIndex<Rule> | undefined;
  readonly #byText: Rule[] = [];
  readonly #prefilters = new Map<Prefilter, Prefilter>();

  constructor(text: string, ignoreCase: boolean) {
    this.#ignoreCase = ignoreCase;
    // Half of a real file is comments, and most of the rest is plain names. Regular expressions
    // deal with both, as a loop hot enough to be compiled would cost more than it ran for.
    text.match(LINE)?.forEach((line, index) => {
      const plain = PLAIN_NAME.exec(line);
      if (plain) this.#addPlain(plain[1] as string, plain[2] === "/", index);
      else this.#add(line, index);
    });
  }

  #addPlain(pattern: string, foldersOnly: boolean, line: number): void {
    const loose = this.#fold(pattern);
    const sketch = { head: loose, tail: undefined, middle: "" };
    this.#byName.add({
      line,
      pattern,
      loose,
      negated: false,
      foldersOnly,
      sketch,
      matches: always,
    });
  }

  #add(text: string, line: number): void {
    const end = endOf(text);
    const negated = text.charCodeAt(0) === BANG;
    const foldersOnly = text.charCodeAt(end - 1) === SLASH;
    const pattern = text.slice(negated ? 1 : 0, foldersOnly ? end - 1 : end);
    if (pattern === "" || pattern.length > MAX_PATTERN || pattern.endsWith("/")) return;
    const loose = loosened(this.#fold(pattern));
    const sketch = sketchOf(nameOf(loose));
    const rule: Rule = { line, pattern, loose, negated, foldersOnly, sketch, matches: undefined };
    if (sketch.head || sketch.tail || sketch.middle) this.#byName.add(rule);
    else this.#addNameless(rule);
  }

  #addNameless(rule: Rule): void {
    const [own, folder] = rule.loose.split("/").reverse();
    if (own === "*" && folder && !folder.includes("*")) {
      rule.sketch = sketchOf(folder);
      this.#byFolder ??= new SketchIndex();
      this.#byFolder.add(rule);
    } else {
      rule.sketch = sketchOf(`*${rule.loose.replaceAll("/", "*")}*`);
      this.#byText.push(rule);
    }
  }

  #fold(text: string): string {
    return this.#ignoreCase ? text.toLowerCase() : text;
  }

  /** `outer`, with these rules added. Packages with the same ignore files share the result. */
  prefilterWith(outer: Prefilter): Prefilter {
    const known = this.#prefilters.get(outer);
    if (known) return known;
    const texts = this.#byText.map(({ sketch }) => sketch.middle);
    const named = this.#byName.addedTo(outer.names);
    const both = {
      names: withTexts(this.#byFolder?.addedTo(named) ?? named, texts),
      folders: this.#byFolder?.addedTo(outer.folders) ?? outer.folders,
      texts: texts.length > 0 ? [...new Set([...outer.texts, ...texts])] : outer.texts,
    };
    this.#prefilters.set(outer, both);
    return both;
  }

  #namelessIn(path: string): Rule[] {
    const rules: Rule[] = [];
    if (!this.#byFolder && this.#byText.length === 0) return rules;
    const folder = this.#fold(path);
    this.#byFolder?.collect(nameOf(folder), rules);
    for (let i = 0; i < this.#byText.length; i++) {
      const rule = this.#byText[i] as Rule;
      if (folder.includes(rule.sketch.middle)) rules.push(rule);
    }
    return rules;
  }

  /** Plain text is compared as text. For the rest, a path that fits goes before `ignore`. */
  #compile({ pattern, loose }: Rule): (path: string) => boolean {
    // With no slash, or with `**/` as its only one, it is about the name alone.
    const name = pattern.replace(/^\*\*\//, "");
    const anchored = name.includes("/");
    if (!/[*?[\\]/.test(anchored ? pattern : name) && !(this.#ignoreCase && /[^ -~]/.test(name))) {
      const whole = loose.replace(/^\//, "");
      return anchored ? (path) => this.#fold(path) === whole : always;
    }
    let judge: ((path: string) => boolean) | undefined;
    if (!anchored) {
      const verdicts = new Map<string, boolean>();
      return (path) => {
        const own = nameOf(path);
        judge ??= judgeOf(name, this.#ignoreCase);
        if (!verdicts.has(own)) verdicts.set(own, judge(own));
        return verdicts.get(own) as boolean;
      };
    }
    const sketches = loose
      .replace(/^\//, "")
      .split("/")
      .flatMap((segment) => (segment.includes("**") ? [undefined] : sketchOf(segment)));
    return (path) => {
      if (!pathFits(sketches, this.#fold(path).split("/"))) return false;
      judge ??= judgeOf(pattern, this.#ignoreCase);
      return judge(path);
    };
  }

  /** The last matching pattern decides. Undefined if none matches. */
  ignores(folder: string, name: string, isFolder: boolean): boolean | undefined {
    const rules = this.#namelessIn(folder);
    this.#byName.collect(this.#fold(name), rules);
    let winner: Rule | undefined;
    for (let i = 0; i < rules.length; i++) {
      const rule = rules[i] as Rule;
      if ((rule.foldersOnly && !isFolder) || (winner && winner.line > rule.line)) continue;
      rule.matches ??= this.#compile(rule);
      if (rule.matches(folder ? `${folder}/${name}` : name)) winner = rule;
    }
    return winner && !winner.negated;
  }
}
