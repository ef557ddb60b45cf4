import { sep } from "node:path";
import { remembered } from "@lorewalk/core/internal";
import { prefixOf } from "../paths.ts";
import { asBytes, parseRule, type Rule } from "./rule.ts";
import { IgnoreRules } from "./rules.ts";

/** The ignore rules in force in a folder, innermost first. Plain data, so threads can share it. */
export interface Scope {
  /** The folder that the patterns are relative to, with a separator at its end. */
  base: string;
  text: string;
  ignoreCase: boolean;
  parent: Scope | undefined;
}

export function nestScope(parent: Scope | undefined, folder: string, text: string): Scope {
  return { base: prefixOf(folder), text, ignoreCase: parent?.ignoreCase ?? false, parent };
}

/** `innermost` and those around it, as far as the first that is `known`. The outermost comes first. */
export function scopesNotIn(
  known: ReadonlyMap<Scope | undefined, unknown>,
  innermost: Scope | undefined,
): Scope[] {
  const scopes: Scope[] = [];
  for (let scope = innermost; scope && !known.has(scope); scope = scope.parent) scopes.push(scope);
  return scopes.reverse();
}

/** A path as rules are matched against it: bytes, with `/`, in lower case if that is ignored. */
function comparable(path: string, ignoreCase: boolean): string {
  const bytes = asBytes(sep === "/" ? path : path.replaceAll(sep, "/"));
  return ignoreCase ? bytes.toLowerCase() : bytes;
}

const extensionOf = (name: string): string | undefined =>
  name.includes(".", 1) ? name.slice(name.lastIndexOf(".")) : undefined;

/** A scope, parsed. No rule matches an entry unless one `singlesOut` its name or `covers` its folder. */
export class ParsedScope {
  readonly #rules: IgnoreRules | undefined;
  readonly #baseLength: number;
  readonly #ignoreCase: boolean;
  readonly #parent: ParsedScope | undefined;

  constructor(scope?: Scope, rules?: IgnoreRules, parent?: ParsedScope) {
    this.#rules = rules;
    this.#baseLength = asBytes(scope?.base ?? "").length;
    this.#ignoreCase = scope?.ignoreCase ?? false;
    this.#parent = parent;
  }

  /** Whether a rule may be about entries of this name, or about all in them. It must be ASCII. */
  singlesOut(name: string): boolean {
    const folded = this.#ignoreCase ? name.toLowerCase() : name;
    const extension = extensionOf(folded);
    for (let own: ParsedScope | undefined = this; own; own = own.#parent) {
      if (own.#rules?.naming(folded, extension)) return true;
    }
    return false;
  }

  /** Whether a rule may be about all in the folder. Below one that is not, that starts at a name that is singled out. */
  covers(folder: string): boolean {
    const bytes = comparable(folder, this.#ignoreCase);
    for (let own: ParsedScope | undefined = this; own; own = own.#parent) {
      if (own.#rules?.covering(bytes, own.#baseLength)) return true;
    }
    return false;
  }

  /** Whether the entry at `path`, which ends in `name`, is itself ignored. Its parents are not judged. */
  ignores(path: string, name: string, isFolder: boolean): boolean {
    if (!this.#rules) return false;
    const bytes = comparable(path, this.#ignoreCase);
    const last = bytes === path ? name : bytes.slice(bytes.lastIndexOf("/") + 1);
    const extension = extensionOf(last);
    for (let own: ParsedScope | undefined = this; own; own = own.#parent) {
      const rules = own.#rules;
      const from = own.#baseLength;
      const named = rules?.naming(last, extension);
      const hits = rules?.covering(bytes, from)?.concat(named ?? []) ?? named;
      const verdict = hits && rules?.verdict(hits, bytes.slice(from), last, isFolder);
      if (verdict !== undefined) return verdict;
    }
    return false;
  }
}

/** A line that is neither empty nor a comment, as half of a real file's are. */
const LINE = /(?<![^\n])(?!\r?\n)[^#\n][^\n]*/g;

/** Parses each scope once. Packages often repeat an ignore file, or its lines, so both are kept. */
export class ScopeParser {
  readonly #byText = new Map<string, IgnoreRules | undefined>();
  readonly #byLine = new Map<string, Rule | undefined>();
  readonly #parsed = new Map<Scope | undefined, ParsedScope>([[undefined, new ParsedScope()]]);

  parse(scope: Scope | undefined): ParsedScope {
    return this.#parsed.get(scope) ?? this.#parseNew(scope);
  }

  #parseText({ text, ignoreCase }: Scope): IgnoreRules | undefined {
    const rules: Rule[] = [];
    asBytes(text)
      .match(LINE)
      ?.forEach((line) => {
        const key = ignoreCase ? `\n${line}` : line;
        const rule = remembered(this.#byLine, key, () => parseRule(line));
        if (rule) rules.push(rule);
      });
    return rules.length > 0 ? new IgnoreRules(rules, ignoreCase) : undefined;
  }

  #parseNew(innermost: Scope | undefined): ParsedScope {
    for (const scope of scopesNotIn(this.#parsed, innermost)) {
      const key = scope.ignoreCase ? `\0${scope.text}` : scope.text;
      const rules = remembered(this.#byText, key, () => this.#parseText(scope));
      const parent = this.#parsed.get(scope.parent) as ParsedScope;
      this.#parsed.set(scope, rules ? new ParsedScope(scope, rules, parent) : parent);
    }
    return this.#parsed.get(innermost) as ParsedScope;
  }
}
