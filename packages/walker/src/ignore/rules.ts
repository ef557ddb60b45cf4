import { expressionOf, matcherOf, type Rule } from "./rule.ts";

/** So many rules share one expression. It bounds the size of that, and the cost of a hit. */
const GROUP_SIZE = 48;

interface Group {
  expression: RegExp;
  indexes: readonly number[];
}

/**
 * The patterns of one folder's ignore files, filed by the name that each singles out. Most such
 * names are looked up, whole or by their extension. The rest are joined into expressions.
 */
export class IgnoreRules {
  readonly #rules: readonly Rule[];
  readonly #ignoreCase: boolean;
  readonly #byKey = new Map<string, number[]>();
  readonly #byName: readonly Group[];
  /** The rules about all that is in some folder, such as `cache/*`. */
  readonly #byFolder: readonly Group[];

  constructor(rules: readonly Rule[], ignoreCase: boolean) {
    this.#rules = rules;
    this.#ignoreCase = ignoreCase;
    const [byName, byFolder]: [number[], number[]] = [[], []];
    for (let index = 0; index < rules.length; index++) {
      const { key, folder } = rules[index] as Rule;
      const folded = ignoreCase ? key?.toLowerCase() : key;
      const list = folded === undefined ? byName : this.#byKey.get(folded);
      if (list) list.push(index);
      else this.#byKey.set(folded as string, [index]);
      if (folder) byFolder.push(index);
    }
    this.#byName = this.#grouped(byName, "name");
    this.#byFolder = this.#grouped(byFolder, "folder");
  }

  #grouped(all: readonly number[], part: "name" | "folder"): Group[] {
    const groups: Group[] = [];
    for (let from = 0; from < all.length; from += GROUP_SIZE) {
      const indexes = all.slice(from, from + GROUP_SIZE);
      const globs = indexes.map((index) => this.#rules[index]?.[part] as string);
      groups.push({ expression: expressionOf(globs, this.#ignoreCase, "(?![^/])"), indexes });
    }
    return groups;
  }

  /** The rules that may single out this name, if there are any. */
  naming(name: string, extension: string | undefined): readonly number[] | undefined {
    const whole = this.#byKey.get(name);
    const byExtension = extension === undefined ? undefined : this.#byKey.get(extension);
    return withHits(byExtension?.concat(whole ?? []) ?? whole, this.#byName, name, 0);
  }

  /** The rules about all in this folder or in one above it. The path counts from the index `from`. */
  covering(path: string, from: number): readonly number[] | undefined {
    return withHits(undefined, this.#byFolder, path, from);
  }

  /** The last of these rules to match decides. Undefined if none does. */
  verdict(
    hits: readonly number[],
    path: string,
    name: string,
    isFolder: boolean,
  ): boolean | undefined {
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

function withHits(
  found: readonly number[] | undefined,
  groups: readonly Group[],
  text: string,
  from: number,
): readonly number[] | undefined {
  let hits = found;
  for (let i = 0; i < groups.length; i++) {
    const { expression, indexes } = groups[i] as Group;
    expression.lastIndex = from;
    if (expression.test(text)) hits = indexes.concat(hits ?? []);
  }
  return hits;
}
