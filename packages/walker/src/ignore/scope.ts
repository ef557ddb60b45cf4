import { sep } from "node:path";
import { remembered } from "@lorewalk/core/internal";
import { prefixOf } from "../paths.ts";
import { parseRule, type Rule } from "./rule.ts";
import { IgnoreRules, type Prefilter } from "./rules.ts";
import { mayFit, NO_TEXTS, noSlots, type SlotSet } from "./slots.ts";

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

/** A scope, parsed. */
export class ParsedScope {
  readonly #rules: IgnoreRules | undefined;
  readonly #baseLength: number;
  readonly #ignoreCase: boolean;
  readonly #parent: ParsedScope | undefined;
  /** Of all its rules and those around it, so that a name costs one test. */
  readonly #prefilter: Prefilter;
  /** Where a path stops being the outermost base. */
  readonly #topLength: number;

  constructor(scope?: Scope, rules?: IgnoreRules, parent?: ParsedScope) {
    this.#rules = rules;
    this.#baseLength = scope?.base.length ?? 0;
    this.#ignoreCase = scope?.ignoreCase ?? false;
    this.#parent = parent;
    this.#topLength = (parent ? parent.#topLength : 0) || this.#baseLength;
    this.#prefilter =
      rules && parent
        ? rules.prefilterWith(parent.#prefilter)
        : { names: noSlots(), folders: undefined, texts: NO_TEXTS };
  }

  #fromBase(folder: string): string {
    const path = folder.slice(this.#baseLength);
    return sep === "/" ? path : path.replaceAll(sep, "/");
  }

  /** Whether a rule might single out entries of this name, or all that is in them. */
  mayIgnoreName(name: string): boolean {
    return mayFit(this.#prefilter.names, this.#ignoreCase ? name.toLowerCase() : name);
  }

  /** Whether a rule might match entries of any name in this folder. */
  mayIgnoreIn(folder: string): boolean {
    const { folders, texts } = this.#prefilter;
    const path = this.#ignoreCase ? folder.slice(this.#topLength).toLowerCase() : folder;
    const from = this.#ignoreCase ? 0 : this.#topLength;
    for (let i = 0; i < texts.length; i++) if (path.includes(texts[i] as string, from)) return true;
    if (!folders || path.length <= from) return false;
    return mayFit(folders, path.slice(path.lastIndexOf(sep) + 1));
  }

  /** What `mayIgnoreName` goes by, if names are taken as they are and no other test is needed here. */
  slotsIn(folder: string): SlotSet | undefined {
    return this.#ignoreCase || this.mayIgnoreIn(folder) ? undefined : this.#prefilter.names;
  }

  /** Whether the entry `name` of `folder` is itself ignored. Its parents are not judged. */
  ignores(folder: string, name: string, isFolder: boolean): boolean {
    for (let own: ParsedScope | undefined = this; own; own = own.#parent) {
      const verdict = own.#rules?.ignores(own.#fromBase(folder), name, isFolder);
      if (verdict !== undefined) return verdict;
    }
    return false;
  }
}

/** A line that is neither empty nor a comment, as half of a real file's are. */
const LINE = /(?<![^\n])(?!\r?\n)[^#\n][^\n]*/g;

/** Parses each scope once. Packages often repeat an ignore file, or its lines, so both are kept. */
export class ScopeParser {
  readonly #byText = new Map<string, IgnoreRules>();
  readonly #byLine = new Map<string, Rule | undefined>();
  readonly #parsed = new Map<Scope | undefined, ParsedScope>([[undefined, new ParsedScope()]]);

  parse(scope: Scope | undefined): ParsedScope {
    return this.#parsed.get(scope) ?? this.#parseNew(scope);
  }

  #parseText({ text, ignoreCase }: Scope): IgnoreRules {
    const rules: Rule[] = [];
    text.match(LINE)?.forEach((line) => {
      const key = ignoreCase ? `\n${line}` : line;
      const rule = remembered(this.#byLine, key, () => parseRule(line, ignoreCase));
      if (rule) rules.push(rule);
    });
    return new IgnoreRules(rules, ignoreCase);
  }

  #parseNew(innermost: Scope | undefined): ParsedScope {
    for (const scope of scopesNotIn(this.#parsed, innermost)) {
      const key = scope.ignoreCase ? `\0${scope.text}` : scope.text;
      const rules = remembered(this.#byText, key, () => this.#parseText(scope));
      this.#parsed.set(scope, new ParsedScope(scope, rules, this.#parsed.get(scope.parent)));
    }
    return this.#parsed.get(innermost) as ParsedScope;
  }
}
