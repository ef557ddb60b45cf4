import type { Task } from "./findings.ts";
import { nativeReader } from "./native/reader.ts";
import { Pool, poolSize } from "./pool.ts";
import { type DiskReader, diskReader } from "./reader.ts";
import type { WalkOptions } from "./types.ts";
import type { Visitor } from "./visit.ts";

/** Work on one thread that yields every few hundred folders, so it runs with or without promises. */
export type Steps<Result = void> = Generator<void, Result>;

/** A built-in strategy: it visits `start` and everything below it. */
export type BuiltIn = (job: Job, start: Task[]) => Promise<void>;

/** One walk in progress. The built-in strategies get this; a user's own gets its `WalkJob` face. */
export class Job {
  readonly visitor: Visitor;
  readonly options: WalkOptions;
  /** What did the work, for `stats`, unless it was the native reader. */
  strategy = "sync";
  /** The reader, once it is the native one. */
  native: DiskReader | undefined;
  /** Folders that workers have visited and not yet handed in. */
  visitedElsewhere: () => number = () => 0;
  /** Runs at each pause. A stream hands over its files there, and waits to be asked for more. */
  onPause: (() => Promise<void>) | undefined;
  pool: Pool | undefined;

  constructor(visitor: Visitor, options: WalkOptions) {
    this.visitor = visitor;
    this.options = options;
  }

  #report(): void {
    const directories = this.visitor.findings.folders.count + this.visitedElsewhere();
    this.options.onProgress?.({ directories });
    this.options.signal?.throwIfAborted();
  }

  readonly pause = async (): Promise<void> => {
    await new Promise((resume) => setImmediate(resume));
    this.#report();
    await this.onPause?.();
  };

  async run<Result>(steps: Steps<Result>): Promise<Result> {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      await this.pause();
    }
  }

  runSync<Result>(steps: Steps<Result>): Result {
    for (;;) {
      const step = steps.next();
      this.#report();
      if (step.done) return step.value;
    }
  }

  /** Changes to the native reader, if the walk is of the disk and this machine has one. */
  goNative(): void {
    if (this.visitor.reader !== diskReader) return;
    this.native = nativeReader();
    this.visitor.reader = this.native ?? diskReader;
  }

  /** The pool, started on first use. */
  startPool(): Pool {
    this.pool ??= new Pool(poolSize(this.options));
    return this.pool;
  }
}
