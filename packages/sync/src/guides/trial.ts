import { join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import { overlaySource } from "@lorewalk/source";
import type { Table } from "@lorewalk/source/internal";
import { contentOf, type Edit, Sessions } from "../stages.ts";
import type { Tree } from "../tree.ts";
import { chainOf, type Folder } from "./folders.ts";
import type { Kind, Sample } from "./kinds.ts";
import { type Assessment, lossesSince, outcomesOf } from "./outcome.ts";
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

/** An overlay with a layout in the sample folders. A change repeats only the sessions that read it. */
export class Trial {
  readonly #tree: Tree;
  readonly #audience: Audience;
  readonly #before: Assessment;
  readonly #sessions: Sessions;
  readonly #scores: Table<Score>;
  readonly #shown: Map<Kind, Folder[]>;
  readonly #overlay = new Map<string, ReturnType<typeof contentOf>>();
  readonly #changed = new Set<string>();
  #settings: readonly Edit[] = [];

  constructor(tree: Tree, audience: Audience, before: Assessment, kinds: Kind[]) {
    this.#tree = tree;
    this.#audience = audience;
    this.#before = before;
    this.#sessions = new Sessions(tree.job, tree.source);
    this.#scores = this.#sessions.surveyor.memo.table("scores");
    const shown = new Set(kinds[0]?.samples.flatMap(({ folder }) => chainOf(folder)));
    this.#shown = new Map(kinds.map((kind) => [kind, kind.folders.filter((at) => shown.has(at))]));
  }

  #put(path: string, edit: Edit | undefined): void {
    if (edit) this.#overlay.set(path, contentOf(edit));
    else this.#overlay.delete(path);
    this.#changed.add(path);
  }

  /** With no `choice`, the name is as it was. */
  choose(kind: Kind, name: string, choice: Choice | undefined): void {
    for (const folder of this.#shown.get(kind) ?? [])
      this.#put(join(folder.path, name), choice && editFor(folder, name, choice));
  }

  setSettings(edits: readonly Edit[]): void {
    for (const { path } of this.#settings) this.#put(path, undefined);
    for (const edit of edits) this.#put(edit.path, edit);
    this.#settings = edits;
  }

  #scoreOf(agent: AgentId, folder: Folder): Score {
    const outcomes = outcomesOf(this.#sessions, agent, folder);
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

  /** One score for each agent, summed over the folders that `samples` stand for. */
  scores(samples: readonly Sample[]): Score[] {
    if (this.#changed.size > 0) {
      const source = overlaySource(this.#tree.source, new Map(this.#overlay));
      this.#sessions.surveyor.memo.update(source, this.#changed);
      this.#changed.clear();
    }
    return this.#audience.all.map((agent) => {
      const sum = { lost: 0, gaps: 0, repeatedTokens: 0 };
      for (const { folder, weight } of samples) {
        const score = this.#scores.get(`${agent}\0${folder.path}`, () =>
          this.#scoreOf(agent, folder),
        );
        sum.lost += weight * score.lost;
        sum.gaps += weight * score.gaps;
        sum.repeatedTokens += weight * score.repeatedTokens;
      }
      return sum;
    });
  }
}
