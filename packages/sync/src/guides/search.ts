import type { AgentId } from "@lorewalk/agents";
import { groupBy } from "@lorewalk/core/internal";
import { barFor } from "../intent.ts";
import type { SyncEdit } from "../types.ts";
import { chainOf } from "./folders.ts";
import type { KeyChange } from "./keys.ts";
import { type Kind, kindsDownTo } from "./kinds.ts";
import { type Choice, choicesFor, type Slot } from "./slots.ts";
import type { Assessed, Audience } from "./state.ts";
import { Trial } from "./trial.ts";

/** Puts `choice` under one name in every folder of a kind. Without one, the name is as it was. */
export interface Step {
  kind: Kind;
  name: string;
  choice: Choice | undefined;
}

/** An item that could be added to the settings. */
export interface Item extends KeyChange {
  /** The kinds that miss the file which it names. */
  wantedIn: readonly Kind[];
  /** The kinds whose sessions it can change. */
  reaches(): readonly Kind[];
}

export interface SearchSpace {
  kinds: readonly Kind[];
  names: readonly string[];
  /** Names that work only through a setting. They are the last resort. */
  spareNames: readonly string[];
  items: readonly Item[];
  /** The settings files with some of those items. */
  settingsWith(items: readonly KeyChange[]): SyncEdit[];
}

/** Harms, gaps, repeated tokens, files and import files. The first that differs decides. */
type Cost = readonly [number, number, number, number, number];

/** Each kind is judged on its own few folders, so two could undo each other's steps for ever. */
const MAX_PASSES = 4;

function isCheaper(a: Cost, b: Cost): boolean {
  const at = a.findIndex((value, i) => value !== b[i]);
  return at >= 0 && (a[at] as number) < (b[at] as number);
}

/** Starts from the repository as it is, and takes each step that makes the layout cheaper. */
export class Search {
  readonly items: KeyChange[] = [];
  readonly #state: Assessed;
  readonly #audience: Audience;
  readonly #space: SearchSpace;
  readonly #trial: Trial;
  /** The steps that would close a gap, if no agent lost text by them. */
  #refused: Step[] = [];
  #files = 0;
  #imports = 0;

  constructor(state: Assessed, audience: Audience, space: SearchSpace) {
    this.#state = state;
    this.#audience = audience;
    this.#space = space;
    this.#trial = new Trial(state, space.kinds);
    this.#trial.setSettings(space.settingsWith([]));
  }

  get steps(): (Step & { choice: Choice })[] {
    return [...this.#trial.layout].flatMap(([kind, own]) =>
      [...own].map(([name, choice]) => ({ kind, name, choice })),
    );
  }

  #chosen(kind: Kind, name: string): Choice | undefined {
    return this.#trial.layout.get(kind)?.get(name);
  }

  #take({ kind, name, choice }: Step): void {
    const own = this.#trial.layout.get(kind) as Map<string, Choice>;
    const was = own.get(name);
    const count = kind.folders.length;
    this.#files += count * (Number(Boolean(choice)) - Number(Boolean(was)));
    this.#imports += count * (Number(choice?.form === "import") - Number(was?.form === "import"));
    if (choice) own.set(name, choice);
    else own.delete(name);
  }

  #cost(agents: readonly AgentId[], kinds: readonly Kind[]): Cost {
    let [harms, gaps, repeatedTokens] = [0, 0, 0];
    for (const agent of agents) {
      const isServed = this.#audience.served.includes(agent);
      for (const kind of kinds) {
        const score = this.#trial.score(agent, kind);
        const weight = kind.folders.length;
        harms += weight * (score.lost + score.objections.length);
        gaps += isServed ? weight * score.gaps : 0;
        repeatedTokens += isServed ? weight * score.repeatedTokens : 0;
      }
    }
    return [harms, gaps, repeatedTokens, this.#files, this.#imports];
  }

  #concerned(kind: Kind, name: string): AgentId[] {
    return this.#audience.all.filter((agent) => this.#trial.concerns(agent, kind, name));
  }

  /** What is amiss for the readers of `name`, that a file of that name in `kind` might put right. */
  #needs(kind: Kind, name: string) {
    const { all, served } = this.#audience;
    const depth = chainOf(kind.sample).length - 1;
    const needs = {
      agents: new Set<AgentId>(),
      judges: new Set<Kind>(),
      guides: new Set<number>(),
    };
    let [isHarmed, repeats] = [false, false];
    for (const agent of all.filter((one) => this.#trial.reads(one, name))) {
      for (const judge of kind.judges) {
        const score = this.#trial.score(agent, judge);
        const isServed = served.includes(agent);
        const home = score.open.length > 0 && isServed ? chainOf(judge.sample)[depth] : undefined;
        const open = score.open.filter(({ folder }) => folder === home);
        const harmed = score.lost + score.objections.length > 0;
        const repeated = isServed && judge === kind && score.repeats;
        if (open.length === 0 && !harmed && !repeated) continue;
        for (const { guide, folder } of open) needs.guides.add(folder.guides.indexOf(guide));
        isHarmed ||= harmed;
        repeats ||= repeated;
        needs.agents.add(agent);
        if (!needs.judges.has(kind)) needs.judges.add(judge);
      }
    }
    return { ...needs, isHarmed, repeats };
  }

  #choices(kind: Kind, name: string, wanted: Iterable<number> = []): Choice[] {
    const { sample, slots, echoes } = kind;
    const { tree, bars } = this.#state;
    const { style, names } = tree.job;
    const readers = this.#audience.served.filter((agent) => this.#trial.reads(agent, name));
    const barred = sample.guides.flatMap(({ id }, i) =>
      readers.every((agent) => barFor(bars.get(sample)?.get(id), agent)) ? i : [],
    );
    // A main name stands for the folder's guide, and for nothing that is only imported.
    const dropped = names.catalog.guides.includes(name)
      ? []
      : [...wanted].filter((i) => sample.guides[i]?.kind === "import");
    const supply = { canLink: style === "link", echoes, barred, dropped };
    return choicesFor(sample, slots.get(name) as Slot, supply);
  }

  /** Takes the cheapest choice for one name in one kind, and says whether that is a new one. */
  #improve(kind: Kind, name: string): boolean {
    const slot = kind.slots.get(name) as Slot;
    if (slot.state === "fixed") return false;
    const now = this.#chosen(kind, name);
    const needs = this.#needs(kind, name);
    if (!now && needs.agents.size === 0) return false;
    const isSound = !needs.isHarmed && !needs.repeats;
    const helps = ({ form, guides }: Choice): boolean =>
      form === "remove"
        ? needs.repeats
        : !isSound ||
          slot.state !== "free" ||
          guides.some((i) => needs.guides.has(i) || kind.sample.guides[i]?.imports.length);
    const choices = (needs.agents.size > 0 ? this.#choices(kind, name, needs.guides) : []).filter(
      (choice) => helps(choice) && JSON.stringify(choice) !== JSON.stringify(now),
    );
    // Those in need are asked first. Most choices end there, and cost nothing for the others.
    const needy = () => this.#cost([...needs.agents], [...needs.judges]);
    const concerned = this.#concerned(kind, name);
    const whole = () => this.#cost(concerned, kind.judges);
    const first = needy();
    const start = whole();
    let best = { choice: now, cost: start };
    for (const choice of [...(now ? [undefined] : []), ...choices]) {
      this.#take({ kind, name, choice });
      const gain = needy();
      const isHopeless = choice
        ? gain[1] >= first[1] && !isCheaper(gain, first)
        : isSound && this.#isMissed(concerned, kind, name, now);
      if (isHopeless) continue;
      const cost = whole();
      if (choice && cost[0] > start[0] && gain[1] < first[1] && this.#loses(concerned, kind))
        this.#refused.push({ kind, name, choice });
      if (!isCheaper(cost, best.cost)) continue;
      best = { choice, cost };
      if (cost[2] <= start[2] && this.#needs(kind, name).agents.size === 0) break;
    }
    this.#take({ kind, name, choice: best.choice });
    return best.choice !== now;
  }

  /** Whether some agent does worse in `kind` itself than it did with `choice`, which has just been taken out. */
  #isMissed(
    agents: readonly AgentId[],
    kind: Kind,
    name: string,
    choice: Choice | undefined,
  ): boolean {
    return agents.some((agent) => {
      const without = this.#cost([agent], [kind]);
      this.#take({ kind, name, choice });
      const within = this.#cost([agent], [kind]);
      this.#take({ kind, name, choice: undefined });
      return within[0] < without[0] || within[1] < without[1];
    });
  }

  #loses(agents: readonly AgentId[], { judges }: Kind): boolean {
    return judges.some((judge) => agents.some((agent) => this.#trial.score(agent, judge).lost > 0));
  }

  /**
   * An agent that falls back on another name needs its own in every folder, or in none. So the
   * refused steps are tried together with that name above them, and wherever it is then missed.
   */
  #tryTogether(name: string, refused: readonly Step[]): boolean {
    const forced = groupBy(refused, ({ kind }) => kind);
    const paths = [...forced].map(([kind, [step]]) => [
      ...kindsDownTo(kind)
        .slice(0, -1)
        .filter((above) => above.slots.get(name)?.state === "free" && !this.#chosen(above, name))
        .flatMap((above) =>
          this.#choices(above, name)
            .slice(0, 1)
            .map((choice) => ({ kind: above, name, choice })),
        ),
      step,
    ]);
    let isBetter = false;
    for (const [top, group] of groupBy(paths, ([first]) => first?.kind as Kind)) {
      const kinds = [top, ...top.below];
      const agents = this.#audience.all.filter((agent) =>
        kinds.some((kind) => this.#trial.concerns(agent, kind, name)),
      );
      const back = kinds.map((kind) => ({ kind, name, choice: this.#chosen(kind, name) }));
      const start = this.#cost(agents, kinds);
      for (const step of group.flat()) this.#take(step);
      for (const kind of top.below) this.#improve(kind, name);
      if (isCheaper(this.#cost(agents, kinds), start)) isBetter = true;
      else for (const step of back) this.#take(step);
    }
    return isBetter;
  }

  /** An item applies in every folder. Where a link could do instead, it must repeat nothing. */
  #tryItem(item: Item): void {
    const agents = [item.agent.id];
    const costs = (kinds: readonly Kind[]): [Cost, Cost] => {
      const now = this.#cost(agents, kinds);
      this.#trial.setSettings(more);
      const cost = this.#cost(agents, kinds);
      this.#trial.setSettings(settings);
      return [cost, now];
    };
    const { settingsWith } = this.#space;
    const [settings, more] = [settingsWith(this.items), settingsWith([...this.items, item])];
    const [gain, first] = costs(item.wantedIn.slice(0, 8));
    if (!isCheaper(gain, first)) return;
    const isSound = (kind: Kind): boolean => {
      const [cost, now] = costs([kind]);
      return cost[0] <= now[0] && cost[1] <= now[1];
    };
    if (!item.reaches().every(isSound)) return;
    this.items.push(item);
    this.#trial.setSettings(more);
  }

  #settle(names: readonly string[]): void {
    const tried = new Set<string>();
    for (let pass = 0, isBetter = true; isBetter && pass < MAX_PASSES; pass++) {
      isBetter = false;
      for (const name of names) {
        this.#refused = [];
        for (const kind of this.#space.kinds) isBetter = this.#improve(kind, name) || isBetter;
        const refused = this.#refused.filter(({ kind }) => !this.#chosen(kind, name));
        if (refused.length > 0 && tried.size < tried.add(name).size)
          isBetter = this.#tryTogether(name, refused) || isBetter;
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

  /** The agents that would get less without `step`, and those that would get more twice. */
  worthOf(step: Step): { gainers: AgentId[]; spared: AgentId[] } {
    const { kind, name } = step;
    const worthIn = (kinds: readonly Kind[]) => {
      const agents = this.#concerned(kind, name);
      const taken = agents.map((agent) => this.#cost([agent], kinds));
      this.#take({ ...step, choice: undefined });
      const left = agents.map((agent) => this.#cost([agent], kinds));
      this.#take(step);
      const worseIn = (...places: number[]): AgentId[] =>
        agents.filter((_, i) => places.some((at) => (left[i]?.[at] ?? 0) > (taken[i]?.[at] ?? 0)));
      return { gainers: worseIn(0, 1), spared: worseIn(2) };
    };
    const own = worthIn([kind]);
    return own.gainers.length + own.spared.length > 0 ? own : worthIn([kind, ...kind.below]);
  }
}
