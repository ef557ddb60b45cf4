import { Worker } from "node:worker_threads";
import { Changes } from "@lorewalk/workspace/internal";
import type { AnyArguments } from "../queries/query.ts";
import type { CommonOptions } from "../types.ts";
import { WORKER_URL } from "../worker-url.ts";
import type { JobMessage, ReplyMessage } from "./messages.ts";

/** V8 sizes a heap by its limit, so a low one keeps garbage from piling up. */
const resourceLimits = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1024 };
/** How long a job that is called off has to end by itself. Ending the thread loses its warm workspace. */
const GRACE_MS = 2000;

/** One worker thread, started on first use, that runs one query at a time. */
export class Thread {
  readonly changes = new Changes();
  readonly #options: CommonOptions;
  #worker: Worker | undefined;
  /** Takes the reply to the job that runs. It gets none if the thread is ended. */
  #finish: ((reply?: ReplyMessage) => void) | undefined;

  constructor(options: CommonOptions) {
    this.#options = options;
  }

  get hasStarted(): boolean {
    return this.#worker !== undefined;
  }

  run(name: string, args: AnyArguments, signal: AbortSignal): Promise<ReplyMessage | undefined> {
    this.#worker ??= this.#start();
    const worker = this.#worker;
    let grace: NodeJS.Timeout | undefined;
    const callOff = (): void => {
      worker.postMessage("stop");
      grace = setTimeout(() => this.end(), GRACE_MS);
    };
    signal.addEventListener("abort", callOff);
    worker.postMessage({ name, args, changed: this.changes.take() } satisfies JobMessage);
    return new Promise((resolve) => {
      this.#finish = (reply) => {
        this.#finish = undefined;
        clearTimeout(grace);
        signal.removeEventListener("abort", callOff);
        resolve(reply);
      };
    });
  }

  async end(reply?: ReplyMessage): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    this.#finish?.(reply);
    await worker?.terminate();
  }

  #start(): Worker {
    const worker = new Worker(WORKER_URL, {
      workerData: this.#options,
      resourceLimits,
      execArgv: [],
    });
    worker.on("message", (reply: ReplyMessage) => worker === this.#worker && this.#finish?.(reply));
    worker.on("error", ({ message }) => {
      if (worker === this.#worker)
        this.end({ status: 500, message: `The worker thread stopped: ${message}`, looked: [] });
    });
    return worker;
  }
}
