import { join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import type { Edit, Sessions } from "../stages.ts";
import type { Tree } from "../tree.ts";
import { chainOf, type Folder } from "./folders.ts";
import type { Kind, Sample } from "./kinds.ts";
import { Layout } from "./layout.ts";
import { type Assessment, lossesSince, outcomesOf } from "./outcome.ts";
import { Probe } from "./probe.ts";
import { type Choice, editFor } from "./slots.ts";

/** What a layout does for one agent. Less is better in each. */
export interface Score {
  lost: number;
  gaps: number;
  repeatedTokens: number;
}

export interface Audience {
  /** The agents to give every guide. */
  served: readonly AgentId[];
  /** Those, and the others that the repository uses, which must not lose anything either. */
  all: readonly AgentId[];
}

/** A layout in the sample folders, and what it does for each agent. */
export class Trial {
  readonly #tree: Tree;
  readonly #audience: Audience;
  readonly #before: Assessment;
  readonly #shown: Map<Kind, Folder[]>;
  readonly #layout: Layout;
  readonly #attempt: number;
  readonly #probes = new Map<Folder, Probe>();
  #settings: readonly Edit[] = [];

  /** `attempt` tells it from the other trials on `tree`. */
  constructor(tree: Tree, audience: Audience, before: Assessment, kinds: Kind[], attempt: number) {
    this.#tree = tree;
    this.#audience = audience;
    this.#before = before;
    this.#layout = new Layout(tree);
    this.#attempt = attempt;
    const shown = new Set(kinds[0]?.samples.flatMap(({ folder }) => chainOf(folder)));
    this.#shown = new Map(kinds.map((kind) => [kind, kind.folders.filter((at) => shown.has(at))]));
  }

  /** With no `choice`, the name is as it was. */
  choose(kind: Kind, name: string, choice: Choice | undefined): void {
    for (const folder of this.#shown.get(kind) ?? [])
      this.#layout.put(join(folder.path, name), choice && editFor(folder, name, choice));
  }

  setSettings(edits: readonly Edit[]): void {
    for (const { path } of this.#settings) this.#layout.put(path, undefined);
    for (const edit of edits) this.#layout.put(edit.path, edit);
    this.#settings = edits;
  }

  #scoreOf(sessions: Sessions, agent: AgentId, folder: Folder): Score {
    const outcomes = outcomesOf(sessions, agent, folder);
    const lost = lossesSince(this.#before.get(folder.path)?.get(agent) ?? [], outcomes);
    const score = { lost, gaps: 0, repeatedTokens: 0 };
    for (const { missed, repeated } of this.#audience.served.includes(agent) ? outcomes : []) {
      score.gaps += missed.length;
      for (const { tokens } of repeated) score.repeatedTokens += tokens;
    }
    return score;
  }

  /** Whether one more file of this name could help at all. */
  isMissedByReaderOf(name: string, samples: readonly Sample[]): boolean {
    const readers = this.#tree.job.names.catalog.files.get(name)?.agents;
    return this.scores(samples).some(
      ({ gaps }, i) => gaps > 0 && (readers?.includes(this.#audience.all[i] as AgentId) ?? true),
    );
  }

  #scoresIn(folder: Folder): Score[] {
    const { all, served } = this.#audience;
    const probe =
      this.#probes.get(folder) ??
      new Probe(this.#tree, this.#layout, `${this.#attempt} ${folder.path}`);
    this.#probes.set(folder, probe);
    const given = [folder, `${all} ${served}`, ...(this.#before.get(folder.path)?.values() ?? [])];
    return probe.ask(given, (sessions) => {
      const scores = sessions.kept<Score>("scores");
      return all.map((agent) => scores.get(agent, () => this.#scoreOf(sessions, agent, folder)));
    });
  }

  /** One score for each agent, summed over the folders that `samples` stand for. */
  scores(samples: readonly Sample[]): Score[] {
    const sums = this.#audience.all.map(() => ({ lost: 0, gaps: 0, repeatedTokens: 0 }));
    for (const { folder, weight } of samples) {
      for (const [i, score] of this.#scoresIn(folder).entries()) {
        const sum = sums[i] as Score;
        sum.lost += weight * score.lost;
        sum.gaps += weight * score.gaps;
        sum.repeatedTokens += weight * score.repeatedTokens;
      }
    }
    return sums;
  }
}
