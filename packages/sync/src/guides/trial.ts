import { basename } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import { remembered } from "@lorewalk/core/internal";
import { textAt } from "../texts.ts";
import type { SyncEdit } from "../types.ts";
import type { Folder } from "./folders.ts";
import type { Kind } from "./kinds.ts";
import { type Score, scoreIn } from "./score.ts";
import { type Choice, editFor } from "./slots.ts";
import { type Assessed, standingOf } from "./state.ts";

/** The layout that a search is at, and what it does for each agent in each kind of folder. */
export class Trial {
  /** What is put under each name in the folders of each kind. */
  readonly layout: Map<Kind, Map<string, Choice>>;
  readonly #state: Assessed;
  readonly #edits = new WeakMap<Choice, Map<Folder, SyncEdit>>();
  /** The text of all the settings that each agent reads today. */
  readonly #configured = new Map<AgentId, string>();
  #settings: readonly SyncEdit[] = [];
  readonly #own = new Map<AgentId, { settings: SyncEdit[]; reads: Map<string, boolean> }>();

  constructor(state: Assessed, kinds: readonly Kind[]) {
    this.#state = state;
    this.layout = new Map(kinds.map((kind) => [kind, new Map()]));
  }

  get settings(): readonly SyncEdit[] {
    return this.#settings;
  }

  setSettings(edits: readonly SyncEdit[]): void {
    this.#settings = edits;
    this.#own.clear();
  }

  #ownOf(agent: AgentId) {
    const { names } = this.#state.tree.job;
    const isOwn = ({ path }: SyncEdit) => names.file(path).known[0]?.agents.includes(agent) ?? true;
    return remembered(this.#own, agent, () => ({
      settings: this.#settings.filter(isOwn),
      reads: new Map(),
    }));
  }

  #settingsText(agent: AgentId): string {
    const { tree, assessment } = this.#state;
    const today = remembered(this.#configured, agent, () => {
      const starts = [...assessment.values()].flatMap((own) => own.get(agent) ?? []);
      const paths = new Set(starts.flatMap(({ settingsFiles }) => settingsFiles));
      return [...paths].map((path) => textAt(tree.source, path)?.whole).join();
    });
    return today + this.#ownOf(agent).settings.map((edit) => edit.kind === "create" && edit.text);
  }

  /** Whether `agent` looks for a file of this name, by itself or perhaps because a setting says so. */
  reads(agent: AgentId, name: string): boolean {
    return remembered(this.#ownOf(agent).reads, name, () => {
      const { files, syncKeys = [] } = this.#state.tree.job.names.catalog.agent(agent);
      if (files.some((file) => file.name === name)) return true;
      const text = syncKeys.some(({ takes }) => takes !== "cap") ? this.#settingsText(agent) : "";
      return text.includes(basename(name)) || text.includes("*.md");
    });
  }

  /** Whether what is under `name` in `kind` can matter to `agent`. */
  concerns(agent: AgentId, kind: Kind, name: string): boolean {
    return kind.slots.get(name)?.isNamed || this.reads(agent, name);
  }

  /** The part of the layout that can matter to `agent` in `folder`. The less, the more scores are shared. */
  #partFor(agent: AgentId, kind: Kind | undefined, folder: Folder | undefined): SyncEdit[] {
    if (!kind || !folder) return [...this.#ownOf(agent).settings];
    const part = this.#partFor(agent, kind.parent, folder.parent);
    const chosen = this.layout.get(kind) as Map<string, Choice>;
    for (const name of chosen.size > 0 ? kind.slots.keys() : []) {
      const choice = chosen.get(name);
      if (!choice || !this.concerns(agent, kind, name)) continue;
      const edits = remembered(this.#edits, choice, () => new Map<Folder, SyncEdit>());
      part.push(remembered(edits, folder, () => editFor(folder, name, choice)));
    }
    return part;
  }

  score(agent: AgentId, kind: Kind): Score {
    const standing = standingOf(this.#state, agent, kind.sample);
    return scoreIn(this.#state.tree, standing, this.#partFor(agent, kind, kind.sample));
  }
}
