import type { Task } from "./findings.ts";
import type { Pool } from "./pool.ts";
import type { FolderEntry, Strategy, StrategyName, WalkOptions } from "./types.ts";
import type { Visitor } from "./visit.ts";

/** One walk in progress. The built-in strategies get this; a user's own gets its `WalkJob` face. */
export class Job {
  readonly visitor: Visitor;
  readonly options: WalkOptions;
  /** What did the work, for `stats`. */
  strategy = "sync";
  /** Folders that workers have visited and not yet handed in. */
  visitedElsewhere: () => number = () => 0;
  pool: Pool | undefined;

  constructor(visitor: Visitor, options: WalkOptions) {
    this.visitor = visitor;
    this.options = options;
  }

  readonly pause = async (): Promise<void> => {
    await new Promise((resume) => setImmediate(resume));
    const directories = this.visitor.findings.folders.length + this.visitedElsewhere();
    this.options.onProgress?.({ directories });
    this.options.signal?.throwIfAborted();
  };

  /** Visits `start` and everything below it, by the strategy that the options name. */
  async run(start: Task[]): Promise<void> {
    const { strategy = "auto" } = this.options;
    if (typeof strategy === "string") return (await BUILT_IN[strategy]())(this, start);
    return this.runCustom(strategy, start);
  }

  runCustom(strategy: Strategy, start: Task[]): Promise<void> {
    this.strategy = strategy.name;
    const visit = (folder: unknown, entries?: readonly FolderEntry[]): Task[] => {
      const next: Task[] = [];
      this.visitor.visit(folder as Task, next, entries);
      return next;
    };
    return strategy.run({ start, workers: this.options.workers, visit, pause: this.pause });
  }
}

export type BuiltIn = (job: Job, start: Task[]) => Promise<void>;

export const BUILT_IN: Record<StrategyName, () => Promise<BuiltIn>> = {
  auto: async () => (await import("./strategies/auto.ts")).walkAuto,
  sync: async () => (await import("./strategies/sync.ts")).walkSync,
  async: async () => (await import("./strategies/async.ts")).walkAsync,
  parallel: async () => (await import("./strategies/parallel.ts")).walkParallel,
  git: async () => (await import("./strategies/git.ts")).walkGit,
};
