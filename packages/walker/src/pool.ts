import { createRequire } from "node:module";
import type * as Os from "node:os";
import { closeGate, openGate } from "./exit-gate.ts";
import type { WorkerTasks as Tasks } from "./messages.ts";
import { startThreads } from "./runtime.ts";
import type { Threads } from "./runtime-types.ts";
import type { WalkOptions } from "./types.ts";

const require = createRequire(import.meta.url);

/** Past this, threads only queue for the kernel's locks. */
const MAX_DEFAULT_WORKERS = 7;
const MAX_WORKERS = 64;

/** The `workers` option, or a worker for each further core. `parallel` always has one. */
export function poolSize(options: WalkOptions): number {
  if (options.workers !== undefined) return Math.min(options.workers, MAX_WORKERS);
  const os: typeof Os = require("node:os");
  const spareCores = Math.min(os.availableParallelism() - 1, MAX_DEFAULT_WORKERS);
  return Math.max(spareCores, options.strategy === "parallel" ? 1 : 0);
}

/** The pools whose threads may be at work. One listener serves them all. */
const open = new Set<Pool>();
function closeGates(): void {
  for (const { gate } of open) closeGate(gate);
}

/** A pool in which a failure is an answer: the caller then does that work itself. */
export class Pool {
  readonly size: number;
  readonly gate = openGate();
  failed = false;
  readonly #threads: Threads | undefined;
  readonly #runs: Promise<unknown>[] = [];
  readonly #useful = new Set<number>();

  constructor(size: number, filename?: string) {
    this.size = size;
    const fail = (): void => {
      this.failed = true;
    };
    try {
      this.#threads = startThreads(size, fail, filename);
    } catch {
      fail();
    }
    if (open.size === 0) process.once("exit", closeGates);
    open.add(this);
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    input: Omit<Parameters<Tasks[Name]>[0], "gate">,
  ): Promise<ReturnType<Tasks[Name]> | undefined> {
    try {
      const run = this.#threads?.run(name, { ...input, gate: this.gate });
      if (run) this.#runs.push(run);
      return (await run) as ReturnType<Tasks[Name]>;
    } catch {
      this.failed = true;
      return undefined;
    }
  }

  credit(thread: number): void {
    this.#useful.add(thread);
  }

  /** How many workers returned results. */
  get useful(): number {
    return this.#useful.size;
  }

  /** The threads end in the background, once they have answered and so are outside native code. */
  close(): void {
    Promise.allSettled(this.#runs).then(() => {
      open.delete(this);
      if (open.size === 0) process.off("exit", closeGates);
      this.#threads?.end();
    });
  }
}
