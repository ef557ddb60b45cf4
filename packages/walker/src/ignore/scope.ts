import { prefixOf } from "../paths.ts";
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

/** Judges entries by a scope. Packages often repeat one ignore file, so rules are kept by text. */
export class IgnoreJudge {
  readonly #byText = new Map<string, IgnoreRules>();
  readonly #byScope = new Map<Scope, IgnoreRules>();

  #rulesOf(scope: Scope): IgnoreRules {
    let rules = this.#byScope.get(scope);
    if (!rules) {
      const key = `${scope.ignoreCase}${scope.text}`;
      rules = this.#byText.get(key) ?? new IgnoreRules(scope.text, scope.ignoreCase);
      this.#byText.set(key, rules);
      this.#byScope.set(scope, rules);
    }
    return rules;
  }

  /** Whether a rule might single out entries of this name, wherever they are. */
  mayIgnoreName(innermost: Scope | undefined, name: string): boolean {
    for (let scope = innermost; scope; scope = scope.parent) {
      if (this.#rulesOf(scope).mayMatchName(name)) return true;
    }
    return false;
  }

  /** Whether a rule might match entries of any name in this folder. */
  mayIgnoreIn(innermost: Scope | undefined, folder: string): boolean {
    for (let scope = innermost; scope; scope = scope.parent) {
      if (this.#rulesOf(scope).mayMatchIn(folder, scope.base.length)) return true;
    }
    return false;
  }

  /** Whether the entry itself is ignored. Its parents are not judged. */
  ignores(innermost: Scope | undefined, path: string, name: string, isFolder: boolean): boolean {
    for (let scope = innermost; scope; scope = scope.parent) {
      const rules = this.#rulesOf(scope);
      if (!rules.mayMatchName(name) && !rules.mayMatchIn(path, scope.base.length)) continue;
      const verdict = rules.ignores(path.slice(scope.base.length), name, isFolder);
      if (verdict !== undefined) return verdict;
    }
    return false;
  }
}
