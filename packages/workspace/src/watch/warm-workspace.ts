import { basename } from "node:path";
import type { Observer } from "../observed.ts";
import type { WorkspaceOptions } from "../session.ts";
import { openWorkspace, type Workspace } from "../workspace.ts";

/** Dropping one path costs a pass over the cache, so past this many it is cheaper to drop all. */
const MAX_SINGLE_DROPS = 32;

/** Paths that have changed. An empty list drops only what is derived from a walk. */
export type Changed = readonly string[] | "all";

/** What has changed since a workspace was last asked. */
export class Changes {
  #changed: Changed | undefined;

  add(more: Changed | undefined): void {
    if (!more) return;
    const known = this.#changed ?? [];
    const paths = known === "all" || more === "all" ? undefined : [...new Set([...known, ...more])];
    this.#changed = paths && paths.length <= MAX_SINGLE_DROPS ? paths : "all";
  }

  take(): Changed | undefined {
    const changed = this.#changed;
    this.#changed = undefined;
    return changed;
  }
}

/** A workspace reads these once, when it is opened. */
const needsReopening = (path: string): boolean =>
  ["lorewalk.config.json", ".git"].includes(basename(path));

/** A workspace that stays open, and is told of changes. */
export class WarmWorkspace {
  readonly changes = new Changes();
  readonly #dir: string;
  readonly #options: WorkspaceOptions;
  #opened: Promise<Workspace> | undefined;

  constructor(dir: string, options: WorkspaceOptions, observer: Observer) {
    this.#dir = dir;
    this.#options = { ...options, observer };
  }

  /** The workspace, without what has changed. */
  async workspace(): Promise<Workspace> {
    const changed = this.changes.take();
    if (changed === "all" || changed?.some(needsReopening)) this.#opened = undefined;
    this.#opened ??= this.#open();
    const workspace = await this.#opened;
    if (changed && changed !== "all") workspace.invalidate(changed);
    return workspace;
  }

  async #open(): Promise<Workspace> {
    try {
      return await openWorkspace(this.#dir, this.#options);
    } catch (error) {
      // The folder may come back.
      this.#opened = undefined;
      throw error;
    }
  }
}
