import type { SyncEdit } from "../types.ts";
import type { KeyChange } from "./keys.ts";
import type { Kind, Sample } from "./kinds.ts";
import type { Score } from "./score.ts";
import { type Choice, choicesFor, type Slot } from "./slots.ts";
import type { Trial } from "./trial.ts";

/** Puts `choice` under one name in every folder of a kind. Without one, the name is as it was. */
export interface Step {
  kind: Kind;
  name: string;
  choice: Choice | undefined;
}

export interface SearchSpace {
  kinds: readonly Kind[];
  names: readonly string[];
  /** Names that work only through a setting. They are the last resort. */
  spareNames: readonly string[];
  canLink: boolean;
  /** Items that could be added to the settings. */
  items: readonly KeyChange[];
  /** The settings files with some of those items. */
  settingsWith(items: readonly KeyChange[]): SyncEdit[];
}

/** Lost texts, gaps, repeated tokens, files and import files. The first that differs decides. */
type Cost = readonly [number, number, number, number, number];

function isCheaper(a: Cost, b: Cost): boolean {
  const at = a.findIndex((value, i) => value !== b[i]);
  return at >= 0 && (a[at] as number) < (b[at] as number);
}

/** Starts from the repository as it is, and takes each step that makes the layout cheaper. */
export class Search {
  readonly items: KeyChange[] = [];
  readonly #space: SearchSpace;
  readonly #trial: Trial;
  readonly #layout: Map<Kind, Map<string, Choice>>;
  readonly #all: readonly Sample[];
  #files = 0;
  #imports = 0;

  constructor(trial: Trial, space: SearchSpace) {
    this.#space = space;
    this.#trial = trial;
    this.#layout = trial.layout;
    this.#all = space.kinds[0]?.samples ?? [];
    trial.settings = space.settingsWith([]);
  }

  get steps(): (Step & { choice: Choice })[] {
    return [...this.#layout].flatMap(([kind, own]) =>
      [...own].map(([name, choice]) => ({ kind, name, choice })),
    );
  }

  /** Returns the step back. */
  #take({ kind, name, choice }: Step): Step {
    const own = this.#layout.get(kind) as Map<string, Choice>;
    const was = own.get(name);
    const count = kind.folders.length;
    this.#files += count * (Number(Boolean(choice)) - Number(Boolean(was)));
    this.#imports += count * (Number(choice?.form === "import") - Number(was?.form === "import"));
    if (choice) own.set(name, choice);
    else own.delete(name);
    return { kind, name, choice: was };
  }

  #cost(samples: readonly Sample[]): Cost {
    const scores = this.#trial.scores(samples);
    const sum = (key: keyof Score): number => scores.reduce((all, score) => all + score[key], 0);
    return [sum("lost"), sum("gaps"), sum("repeatedTokens"), this.#files, this.#imports];
  }

  /** Takes the cheapest of `moves`, if any is cheaper than staying. */
  #takeBest(moves: readonly (readonly Step[])[], samples: readonly Sample[]): boolean {
    if (moves.length === 0) return false;
    let best: { cost: Cost; move?: readonly Step[] } = { cost: this.#cost(samples) };
    for (const move of moves) {
      const back = move.map((step) => this.#take(step));
      const cost = this.#cost(samples);
      if (isCheaper(cost, best.cost)) best = { cost, move };
      for (const step of back.reverse()) this.#take(step);
    }
    for (const step of best.move ?? []) this.#take(step);
    return best.move !== undefined;
  }

  #choices(kind: Kind, name: string): Choice[] {
    return choicesFor(kind.folders[0], kind.slots.get(name) as Slot, this.#space.canLink);
  }

  /** An agent that falls back on another name needs a name in every folder, or in none. */
  #tryEverywhere(name: string): boolean {
    const { kinds } = this.#space;
    const everywhere = kinds.flatMap((kind): Step[] => {
      const [choice] = this.#choices(kind, name);
      const isOpen = kind.slots.get(name)?.state !== "link" && !this.#layout.get(kind)?.has(name);
      return isOpen && choice && choice.form !== "remove" ? [{ kind, name, choice }] : [];
    });
    const nowhere = this.steps
      .filter((step) => step.name === name)
      .map((step) => ({ ...step, choice: undefined }));
    return this.#takeBest(
      [everywhere, nowhere].filter((move) => move.length > 1),
      this.#all,
    );
  }

  #tryEach(kind: Kind, name: string): boolean {
    const now = JSON.stringify(this.#layout.get(kind)?.get(name));
    const isEmpty = now === undefined && kind.slots.get(name)?.state === "free";
    if (isEmpty && !this.#trial.isMissedByReaderOf(name, kind.samples)) return false;
    const moves = [undefined, ...this.#choices(kind, name)]
      .filter((choice) => JSON.stringify(choice) !== now)
      .map((choice) => [{ kind, name, choice }]);
    return this.#takeBest(moves, kind.samples);
  }

  /** An item applies in every folder. Where a link could do instead, it must repeat nothing. */
  #tryItem(item: KeyChange): boolean {
    if (this.items.includes(item)) return false;
    const { settingsWith, canLink } = this.#space;
    const now = this.#cost(this.#all);
    this.#trial.settings = settingsWith([...this.items, item]);
    const cost = this.#cost(this.#all);
    const isKept = isCheaper(cost, now) && !(canLink && cost[2] > now[2]);
    if (isKept) this.items.push(item);
    else this.#trial.settings = settingsWith(this.items);
    return isKept;
  }

  #settle(names: readonly string[]): void {
    for (let isBetter = true; isBetter; ) {
      isBetter = false;
      for (const name of names) {
        isBetter = this.#tryEverywhere(name) || isBetter;
        for (const kind of this.#space.kinds) isBetter = this.#tryEach(kind, name) || isBetter;
      }
    }
  }

  /** Files come before settings, which an agent may ignore in a folder that is not trusted. */
  run(): void {
    const { names, spareNames, items } = this.#space;
    this.#settle(names);
    for (const item of items) this.#tryItem(item);
    this.#settle(spareNames);
  }

  /** For each agent, how much worse it would do without `step`. */
  worthOf(step: Step): Score[] {
    const taken = this.#trial.scores(step.kind.samples);
    const back = this.#take({ ...step, choice: undefined });
    const left = this.#trial.scores(step.kind.samples);
    this.#take(back);
    return left.map(({ lost, gaps, repeatedTokens }, i) => ({
      lost,
      gaps: gaps - (taken[i] as Score).gaps,
      repeatedTokens: repeatedTokens - (taken[i] as Score).repeatedTokens,
    }));
  }
}
