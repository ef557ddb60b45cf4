import { expressionOf, matcherOf, type Rule } from "./rule.ts";

/** So many rules share one expression. It bounds the size of that, and the cost of a hit. */
const GROUP_SIZE = 48;

interface Group {
  anchored: boolean;
  expression: RegExp;
  indexes: readonly number[];
}

/**
 * The patterns of one folder's ignore files. Most say what name or extension an entry must have,
 * and are looked up by that. The rest are joined into expressions.
 */
export class IgnoreRules {
  readonly #rules: readonly Rule[];
  readonly #ignoreCase: boolean;
  readonly #byKey = new Map<string, number[]>();
  readonly #groups: Group[] = [];

  constructor(rules: readonly Rule[], ignoreCase: boolean) {
    this.#rules = rules;
    this.#ignoreCase = ignoreCase;
    const [byName, byPath]: [number[], number[]] = [[], []];
    for (let index = 0; index < rules.length; index++) {
      const { key, anchored } = rules[index] as Rule;
      const folded = ignoreCase ? key?.toLowerCase() : key;
      const list = folded === undefined ? (anchored ? byPath : byName) : this.#byKey.get(folded);
      if (list) list.push(index);
      else this.#byKey.set(folded as string, [index]);
    }
    for (const all of [byName, byPath]) {
      for (let from = 0; from < all.length; from += GROUP_SIZE) {
        const indexes = all.slice(from, from + GROUP_SIZE);
        const members = indexes.map((index) => rules[index] as Rule);
        const expression = expressionOf(members, ignoreCase);
        this.#groups.push({ anchored: all === byPath, expression, indexes });
      }
    }
  }

  /**
   * The last matching pattern decides. Undefined if none matches. The path counts from the index
   * `from`, and ends in `name`, which ends in `extension`.
   */
  ignores(
    path: string,
    from: number,
    name: string,
    extension: string | undefined,
    isFolder: boolean,
  ): boolean | undefined {
    let hits = this.#byKey.get(name);
    const byExtension = extension === undefined ? undefined : this.#byKey.get(extension);
    if (byExtension) hits = byExtension.concat(hits ?? []);
    const groups = this.#groups;
    for (let i = 0; i < groups.length; i++) {
      const { anchored, expression, indexes } = groups[i] as Group;
      expression.lastIndex = anchored ? from : path.length - name.length;
      if (expression.test(path)) hits = indexes.concat(hits ?? []);
    }
    return hits && this.#verdict(hits, name, path.slice(from), isFolder);
  }

  #verdict(hits: readonly number[], name: string, path: string, isFolder: boolean) {
    let winner = -1;
    for (let i = hits.length - 1; i >= 0; i--) {
      const index = hits[i] as number;
      const rule = this.#rules[index] as Rule;
      if (index <= winner || (rule.foldersOnly && !isFolder)) continue;
      rule.matches ??= matcherOf(rule, this.#ignoreCase);
      if (rule.matches(rule.anchored ? path : name)) winner = index;
    }
    return winner < 0 ? undefined : !this.#rules[winner]?.negated;
  }
}
