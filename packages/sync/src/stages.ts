import type { AgentContext, AgentId } from "@lorewalk/agents";
import { Surveyor, startSession } from "@lorewalk/agents/internal";
import { type Overlay, overlaySource, type Source } from "@lorewalk/source";
import type { Table } from "@lorewalk/source/internal";
import type { PlanSyncOptions, SyncChange } from "./types.ts";

/** A change, before it is compared with the disk. With no `target` and no `text`, it removes. */
export type Edit = Omit<SyncChange, "replaces" | "diff">;

export type Edits = ReadonlyMap<string, Edit>;

type Repository = Pick<PlanSyncOptions, "root" | "source" | "customAgents">;

/** A path that comes or goes is looked for in all that is kept. Past this many, starting anew is faster. */
const MAX_CHANGES = 100;

export function contentOf({ target, text }: Edit): NonNullable<ReturnType<Overlay["get"]>> | null {
  if (target !== undefined) return { link: target };
  return text === undefined ? null : Buffer.from(text);
}

/** Resolves sessions on one view of the files, and keeps other work on it. */
export class Sessions {
  readonly surveyor: Surveyor;

  constructor({ root, customAgents }: Repository, source: Source) {
    this.surveyor = new Surveyor(root, { source, root, customAgents });
  }

  /** The texts that `agent` gets when it starts in `cwd`, and then reads a file in `reads`. */
  start(agent: AgentId, cwd: string, reads?: string): AgentContext {
    const { view, memo } = this.surveyor;
    const session = startSession(agent, { ...view, cwd, wantsLists: false }, memo);
    if (reads) session.explore(reads);
    return session.context();
  }

  /**
   * Results that last until a path that they read in this view changes. All else that one is built
   * from must be in its variant, or stay the same for the planner's life.
   */
  kept<T>(name: string): Table<T> {
    return this.surveyor.memo.table(`sync's ${name}`);
  }
}

interface Stage {
  edits: Edits;
  sessions: Sessions;
}

function differences(was: Edits, is: Edits): string[] {
  const paths = [...was.keys()].filter((path) => !is.has(path));
  for (const [path, edit] of is) {
    const old = was.get(path);
    if (!old || old.target !== edit.target || old.text !== edit.text) paths.push(path);
  }
  return paths;
}

/**
 * The views that one plan goes through, each with more edits than the last. After a small change,
 * the next plan goes through nearly the same ones. So each takes over the work that was done on its
 * counterpart, less what read a path at which the two differ.
 */
export class Stages {
  readonly #repository: Repository;
  readonly #changed: readonly string[];
  readonly #earlier: Stage[];
  readonly #own: Stage[] = [];

  /** The repository differs at `changed` from that of `earlier`, which is used up. */
  constructor(repository: Repository, earlier: Stages | undefined, changed: readonly string[]) {
    this.#repository = repository;
    this.#changed = changed;
    this.#earlier = earlier ? earlier.#own.splice(0) : [];
  }

  next(edits: Edits): Sessions {
    const { source: base } = this.#repository;
    const overlay = new Map([...edits.values()].map((edit) => [edit.path, contentOf(edit)]));
    const source = edits.size > 0 ? overlaySource(base, overlay) : base;
    const old = this.#earlier.shift();
    const changed = old ? [...this.#changed, ...differences(old.edits, edits)] : [];
    const isKept = old && changed.length <= MAX_CHANGES;
    const sessions = isKept ? old.sessions : new Sessions(this.#repository, source);
    if (isKept) sessions.surveyor.memo.update(source, changed);
    this.#own.push({ edits, sessions });
    return sessions;
  }
}
