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

/** The agents that would get less without a step, and those that would get more twice. */
export interface Worth {
  gainers: AgentId[];
  spared: AgentId[];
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

/** Each name is judged by its own readers, so two could undo each other's steps for ever. */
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
  readonly #refused: Step[] = [];
  #files = 0;
  #imports = 0;

  constructor(state: Assessed, audience: Audience, space: SearchSpace) {
    this.#state = state;
    this.#audience = audience;
    this.#space = space;
    this.#trial = new Trial(state, space.kinds);
    this.#trial.setSettings(space.settingsWith([]));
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
      dropped: new Set<number>(),
    };
    // One more file never stops a repeat.
    const isTaken =
      kind.slots.get(name)?.state !== "free" || this.#chosen(kind, name) !== undefined;
    let [isHarmed, repeats] = [false, false];
    for (const agent of all.filter((one) => this.#trial.reads(one, name))) {
      for (const judge of kind.judges) {
        const score = this.#trial.score(agent, judge);
        const isServed = served.includes(agent);
        const home = score.open.length > 0 && isServed ? chainOf(judge.sample)[depth] : undefined;
        const open = score.open.filter(({ folder }) => folder === home);
        const harmed = score.lost + score.objections.length > 0;
        const repeated = isServed && judge === kind && score.repeats && isTaken;
        if (open.length === 0 && !harmed && !repeated) continue;
        for (const { guide, folder, why } of open) {
          const place = folder.guides.indexOf(guide);
          needs.guides.add(place);
          if (guide.kind === "import" && why) needs.dropped.add(place);
        }
        isHarmed ||= harmed;
        repeats ||= repeated;
        needs.agents.add(agent);
        if (!needs.judges.has(kind)) needs.judges.add(judge);
      }
    }
    return { ...needs, isHarmed, repeats };
  }

  #choices(kind: Kind, name: string, imports: Iterable<number> = []): Choice[] {
    const { sample, slots, echoes } = kind;
    const { tree, bars } = this.#state;
    const { style, names } = tree.job;
    const readers = this.#audience.served.filter((agent) => this.#trial.reads(agent, name));
    const barred = sample.guides.flatMap(({ id }, i) =>
      readers.every((agent) => barFor(bars.get(sample)?.get(id), agent)) ? i : [],
    );
    // A main name stands for the folder's guide, and for nothing that is only imported.
    const dropped = names.catalog.guides.includes(name) ? [] : [...imports];
    const supply = { canLink: style === "link", echoes, barred, dropped };
    return choicesFor(sample, slots.get(name) as Slot, supply);
  }

  /** Takes the cheapest choice for one name in one kind, and says whether that is a new one. */
  #improve(kind: Kind, name: string): boolean {
    const slot = kind.slots.get(name) as Slot;
    if (slot.state === "fixed") return false;
    const now = this.#chosen(kind, name);
    const needs = this.#needs(kind, name);
    if (needs.agents.size === 0) return false;
    const { guides: own } = kind.sample;
    const isWanted = (i: number): boolean =>
      [...needs.guides].some((j) => j === i || own[i]?.imports.includes(own[j]?.path ?? ""));
    const { catalog } = this.#state.tree.job.names;
    const follows = (agent: AgentId): boolean => !catalog.agent(agent).sharing?.ignoresImports;
    const { owner } = catalog.files.get(name) ?? {};
    const canImport = [...needs.agents].some(follows) && (!owner || follows(owner));
    const helps = ({ form, guides }: Choice): boolean =>
      form === "remove" ? needs.repeats : needs.isHarmed || needs.repeats || guides.some(isWanted);
    const choices = this.#choices(kind, name, needs.dropped).filter(
      (choice) =>
        (canImport || choice.form !== "import") &&
        helps(choice) &&
        JSON.stringify(choice) !== JSON.stringify(now),
    );
    // Those in need are asked first. Most choices end there, and cost nothing for the others.
    const needy = (): Cost => this.#cost([...needs.agents], [...needs.judges]);
    const concerned = this.#concerned(kind, name);
    const whole = (): Cost => this.#cost(concerned, kind.judges);
    const first = needy();
    let start: Cost | undefined;
    let best: { choice: Choice | undefined; gain: Cost; cost?: Cost } = {
      choice: now,
      gain: first,
    };
    for (const choice of [...(now && needs.isHarmed ? [undefined] : []), ...choices]) {
      this.#take({ kind, name, choice });
      const gain = needy();
      const losesFor = (agents: readonly AgentId[]): void => {
        if (choice && gain[1] <= first[1] && this.#loses(agents, kind))
          this.#refused.push({ kind, name, choice });
      };
      if (gain[0] > first[0]) losesFor([...needs.agents]);
      if (!isCheaper(gain, best.gain)) continue;
      const cost = whole();
      if (!start) {
        this.#take({ kind, name, choice: now });
        start = whole();
        this.#take({ kind, name, choice });
      }
      if (cost[0] > start[0]) losesFor(concerned);
      if (!isCheaper(cost, best.cost ?? start)) continue;
      best = { choice, gain, cost };
      if (cost[2] <= start[2] && this.#needs(kind, name).agents.size === 0) break;
    }
    this.#take({ kind, name, choice: best.choice });
    return best.choice !== now;
  }

  /** Takes out a step that later ones have made needless. Otherwise says for whom it is. */
  #weigh(step: Step): Worth | undefined {
    const { kind, name } = step;
    const agents = this.#concerned(kind, name);
    for (const kinds of [[kind], kind.judges, [kind, ...kind.below]]) {
      const taken = agents.map((agent) => this.#cost([agent], kinds));
      this.#take({ ...step, choice: undefined });
      const left = agents.map((agent) => this.#cost([agent], kinds));
      this.#take(step);
      const worseIn = (...places: number[]): AgentId[] =>
        agents.filter((_, i) => places.some((at) => (left[i]?.[at] ?? 0) > (taken[i]?.[at] ?? 0)));
      const worth = { gainers: worseIn(0, 1), spared: worseIn(2) };
      if (worth.gainers.length + worth.spared.length > 0) return worth;
    }
    this.#take({ ...step, choice: undefined });
    return undefined;
  }

  #loses(agents: readonly AgentId[], { judges }: Kind): boolean {
    return judges.some((judge) => agents.some((agent) => this.#trial.score(agent, judge).lost > 0));
  }

  /**
   * An agent that falls back on another name needs its own in every folder, or in none. So the
   * refused steps are tried together with that name above them, and wherever it is then missed.
   * Gives the kinds in which that has changed something.
   */
  #tryTogether(name: string, refused: readonly Step[]): Kind[] {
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
    const changed: Kind[] = [];
    for (const [top, group] of groupBy(paths, ([first]) => first?.kind as Kind)) {
      const kinds = [top, ...top.below];
      const agents = this.#audience.all.filter((agent) =>
        kinds.some((kind) => this.#trial.concerns(agent, kind, name)),
      );
      const back = kinds.map((kind) => ({ kind, name, choice: this.#chosen(kind, name) }));
      const start = this.#cost(agents, kinds);
      for (const step of group.flat()) this.#take(step);
      // A kind's score is final once those above it are, so the first harm too many ends the try.
      let harms = 0;
      const isHarmless = kinds.every((kind) => {
        if (kind !== top) this.#improve(kind, name);
        harms += this.#cost(agents, [kind])[0];
        return harms <= start[0];
      });
      if (isHarmless && isCheaper(this.#cost(agents, kinds), start)) changed.push(...kinds);
      else for (const step of back) this.#take(step);
    }
    return changed;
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
    const { settings } = this.#trial;
    const more = this.#space.settingsWith([...this.items, item]);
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

  /** Each kind is finished before those below it, so that their scores last. */
  #settle(names: readonly string[], kinds: readonly Kind[]): void {
    for (const kind of kinds) {
      for (let pass = 0, isBetter = true; isBetter && pass < MAX_PASSES; pass++)
        isBetter = names.filter((name) => this.#improve(kind, name)).length > 0;
    }
  }

  /** Files come before settings, which an agent may ignore in a folder that is not trusted. */
  run(): (Step & Worth & { choice: Choice })[] {
    const { kinds, names, spareNames, items } = this.#space;
    this.#settle(names, kinds);
    const refused = this.#refused.filter(({ kind, name }) => !this.#chosen(kind, name));
    for (const [name, steps] of groupBy(refused, ({ name }) => name))
      this.#settle(names, this.#tryTogether(name, steps));
    for (const item of items) this.#tryItem(item);
    this.#settle(spareNames, kinds);
    return [...this.#trial.layout].flatMap(([kind, own]) =>
      [...own].flatMap(([name, choice]) => {
        const worth = this.#weigh({ kind, name, choice });
        return worth ? [{ kind, name, choice, ...worth }] : [];
      }),
    );
  }
}
