import { createRequire } from "node:module";
import type * as Os from "node:os";
import type { Piscina } from "piscina";
import type { WorkerTasks as Tasks } from "./messages.ts";
import type { WalkOptions } from "./types.ts";

const require = createRequire(import.meta.url);

/** A worker takes 50 ms to start, and 30 ms of the main thread. Shorter work does not repay that. */
export const WORKER_PAYS_MS = 180;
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

/** A piscina pool in which a failure is an answer: the caller then does that work itself. */
export class Pool {
  readonly size: number;
  failed = false;
  readonly #piscina: Piscina | undefined;
  readonly #runs: Promise<unknown>[] = [];
  readonly #useful = new Set<number>();

  constructor(size: number, filename = new URL("../dist/scan-worker.js", import.meta.url).href) {
    this.size = size;
    try {
      const { Piscina: Create }: { Piscina: typeof Piscina } = require("piscina");
      this.#piscina = new Create({
        filename,
        // Without an export to look for, a new worker would load the file again as an ES module.
        name: "walk",
        minThreads: size,
        maxThreads: size,
        recordTiming: false,
        execArgv: [],
      });
      this.#piscina.on("error", () => {
        this.failed = true;
      });
    } catch {
      this.failed = true;
    }
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]> | undefined> {
    try {
      const run = this.#piscina?.run(input, { name });
      if (run) this.#runs.push(run);
      return await run;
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

  /**
   * The threads end in the background, once they have answered. To stop one inside a call of koffi
   * can abort the whole process.
   */
  close(): void {
    Promise.allSettled(this.#runs)
      .then(() => this.#piscina?.destroy())
      .catch(() => {});
  }
}
