import type { AgentId } from "@lorewalk/agents";
import { remembered } from "@lorewalk/core/internal";
import type { Tree } from "../tree.ts";
import type { SyncEdit } from "../types.ts";
import { chainOf, type Folder } from "./folders.ts";
import type { Kind, Sample } from "./kinds.ts";
import type { Assessment } from "./outcome.ts";
import { type Score, scoreIn } from "./score.ts";
import { type Choice, editFor } from "./slots.ts";

export interface Audience {
  /** The agents to give every guide. */
  served: readonly AgentId[];
  /** Those, and the others that the repository uses, which must not lose anything either. */
  all: readonly AgentId[];
}

/** The layout that a search is at, and what it does for each agent in the sample folders. */
export class Trial {
  /** What is put under each name in the folders of each kind. */
  readonly layout: Map<Kind, Map<string, Choice>>;
  settings: readonly SyncEdit[] = [];
  readonly #tree: Tree;
  readonly #audience: Audience;
  readonly #before: Assessment;
  readonly #kinds = new Map<Folder, Kind>();
  readonly #edits = new WeakMap<Choice, Map<Folder, SyncEdit>>();

  constructor(tree: Tree, audience: Audience, before: Assessment, kinds: Kind[]) {
    this.#tree = tree;
    this.#audience = audience;
    this.#before = before;
    this.layout = new Map(kinds.map((kind) => [kind, new Map()]));
    for (const kind of kinds) for (const folder of kind.folders) this.#kinds.set(folder, kind);
  }

  /** Whether `agent` looks for a file of this name, by itself or because its settings say so. */
  #reads(agent: AgentId, name: string): boolean {
    const { files, syncKeys = [] } = this.#tree.job.names.catalog.agent(agent);
    return (
      files.some((file) => file.name === name) || syncKeys.some(({ takes }) => takes !== "cap")
    );
  }

  /**
   * The part of the layout that can matter to `agent` in `folder`: its own settings, and the files
   * there and above that it looks for or that another may lead to. The less, the more is shared.
   */
  #partFor(agent: AgentId, folder: Folder): SyncEdit[] {
    const { names } = this.#tree.job;
    const part = this.settings.filter(
      ({ path }) => names.file(path).known[0]?.agents.includes(agent) ?? true,
    );
    for (const at of chainOf(folder)) {
      const kind = this.#kinds.get(at) as Kind;
      const chosen = this.layout.get(kind) as Map<string, Choice>;
      for (const [name, { state }] of chosen.size > 0 ? kind.slots : []) {
        const choice = chosen.get(name);
        if (!choice || (state === "free" && !this.#reads(agent, name))) continue;
        const edits = remembered(this.#edits, choice, () => new Map<Folder, SyncEdit>());
        part.push(remembered(edits, at, () => editFor(at, name, choice)));
      }
    }
    return part;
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
    return this.#audience.all.map((agent) => {
      const sum = { lost: 0, gaps: 0, repeatedTokens: 0 };
      const isServed = this.#audience.served.includes(agent);
      for (const { folder, weight } of samples) {
        const before = this.#before.get(folder.path)?.get(agent) ?? [];
        const score = scoreIn(this.#tree, agent, folder, before, this.#partFor(agent, folder));
        sum.lost += weight * score.lost;
        if (!isServed) continue;
        sum.gaps += weight * score.gaps;
        sum.repeatedTokens += weight * score.repeatedTokens;
      }
      return sum;
    });
  }
}
