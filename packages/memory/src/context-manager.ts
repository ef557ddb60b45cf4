import { type Diagnostic, UsageError } from "@lorewalk/core";
import type { Environment } from "@lorewalk/repo-root";
import { locateMemory, type MemoryLocation } from "./location.ts";
import { type Memory, openMemory } from "./memory.ts";
import type { WorkState } from "./state.ts";

export interface RepositoryContext {
  /** The working tree's root, or the folder itself outside git. */
  root: string;
  memory: Memory;
  /** Change it freely. It is saved by `save`, and when the manager moves on. */
  state: WorkState;
}

export interface ContextSwitch {
  /** Whether this is another repository or worktree than before. */
  changed: boolean;
  context: RepositoryContext;
  diagnostics: Diagnostic[];
}

const identity = ({ directory, worktree }: MemoryLocation): string => `${directory}\0${worktree}`;

/** Follows a long-lived program from repository to repository, with one context at a time. */
export class RepositoryContextManager {
  readonly #options: { home?: string; env?: Environment };
  #current: { id: string; context: RepositoryContext; saved: WorkState } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: { home?: string; env?: Environment } = {}) {
    this.#options = options;
  }

  get current(): RepositoryContext | undefined {
    return this.#current?.context;
  }

  /** Call it whenever the working folder may have changed. Within one worktree it does nothing. */
  switchTo(dir: string): Promise<ContextSwitch> {
    return this.#inTurn(async () => {
      const location = locateMemory(dir, this.#options);
      const id = identity(location);
      if (this.#current?.id === id) {
        return { changed: false, context: this.#current.context, diagnostics: [] };
      }
      const saving = this.#current ? await this.#save() : [];
      const memory = openMemory({ ...location, env: this.#options.env });
      const { state, diagnostics } = await memory.getState();
      const context = { root: location.root ?? dir, memory, state };
      this.#current = { id, context, saved: structuredClone(state) };
      return { changed: true, context, diagnostics: [...saving, ...diagnostics] };
    });
  }

  /** Writes the keys that changed here, so that those set by other processes stay. */
  save(): Promise<{ diagnostics: Diagnostic[] }> {
    return this.#inTurn(async () => ({ diagnostics: await this.#save() }));
  }

  async #save(): Promise<Diagnostic[]> {
    const current = this.#current;
    if (!current) throw new UsageError("There is no context to save. Call switchTo first.");
    const state = structuredClone(current.context.state);
    const changed = Object.entries(state).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(current.saved[key]),
    );
    const unset = Object.keys(current.saved).filter((key) => !Object.hasOwn(state, key));
    if (changed.length + unset.length === 0) return [];
    const set = Object.fromEntries(changed);
    const { diagnostics } = await current.context.memory.updateState({ set, unset });
    current.saved = state;
    return diagnostics;
  }

  #inTurn<T>(action: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(action);
    this.#queue = result.catch(() => {});
    return result;
  }
}
