import { groupBy, remembered } from "@lorewalk/core/internal";
import { fold, matcherOf, nameOf, type Rule } from "./rule.ts";
import { fits } from "./sketch.ts";
import { noSlots, type SlotSet, slotsFor, withSketches } from "./slots.ts";

/** No rule matches an entry unless its name may fit, or its folder's does, or its path has a text. */
export interface Prefilter {
  /** It has the other two as well, so it also passes the name of a folder that starts to fit them. */
  names: SlotSet;
  folders: SlotSet | undefined;
  texts: readonly string[];
}

/** The patterns of one folder's ignore files. Paths are from that folder, with `/`. */
export class IgnoreRules {
  readonly #rules: readonly Rule[];
  readonly #ignoreCase: boolean;
  /** Those that say nothing of an entry's own name. */
  readonly #nameless: readonly Rule[];
  readonly #prefilters = new Map<Prefilter, Prefilter>();
  /** The rules' indexes by slot. Most files are only ever asked for their prefilter. */
  #bySlot: Map<number | undefined, number[]> | undefined;

  constructor(rules: readonly Rule[], ignoreCase: boolean) {
    this.#rules = rules;
    this.#ignoreCase = ignoreCase;
    this.#nameless = rules.filter(({ about }) => about !== "name");
  }

  /** `outer`, with these rules added. Packages with the same ignore files share the result. */
  prefilterWith(outer: Prefilter): Prefilter {
    return remembered(this.#prefilters, outer, () => this.#addedTo(outer));
  }

  #addedTo(outer: Prefilter): Prefilter {
    let { folders, texts } = outer;
    if (this.#nameless.length > 0) {
      const byFolder = this.#nameless.filter(({ about }) => about === "folder");
      const byPath = this.#nameless.filter(({ about }) => about === "path");
      if (byFolder.length > 0) folders = withSketches(folders ?? noSlots(), byFolder);
      texts = [...new Set([...texts, ...byPath.map(({ sketch }) => sketch.middle)])];
    }
    return { names: withSketches(outer.names, this.#rules), folders, texts };
  }

  /** The indexes of the rules that are filed where one that fits these names could be. */
  #candidates(name: string, folderName: string): number[] {
    this.#bySlot ??= groupBy(this.#rules.keys(), (index) => this.#rules[index]?.slot);
    const slots =
      this.#nameless.length > 0 ? slotsFor(name).concat(slotsFor(folderName)) : slotsFor(name);
    let found = this.#bySlot.get(undefined) ?? [];
    for (let i = 0; i < slots.length; i++) {
      const more = this.#bySlot.get(slots[i]);
      if (more) found = found.concat(more);
    }
    return found;
  }

  /** The last matching pattern decides. Undefined if none matches. */
  ignores(folder: string, name: string, isFolder: boolean): boolean | undefined {
    const path = fold(folder, this.#ignoreCase);
    const texts = { name: fold(name, this.#ignoreCase), folder: nameOf(path), path };
    let winner = -1;
    for (const index of this.#candidates(texts.name, texts.folder)) {
      const rule = this.#rules[index] as Rule;
      if (
        index <= winner ||
        (rule.foldersOnly && !isFolder) ||
        !fits(rule.sketch, texts[rule.about])
      )
        continue;
      rule.matches ??= matcherOf(rule, this.#ignoreCase);
      if (rule.matches(folder ? `${folder}/${name}` : name)) winner = index;
    }
    return winner < 0 ? undefined : !this.#rules[winner]?.negated;
  }
}
