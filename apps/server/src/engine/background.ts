import type { Changed } from "@lorewalk/workspace/internal";
import { HttpError } from "../errors.ts";
import type { AnyArguments } from "../queries/query.ts";
import type { CommonOptions } from "../types.ts";
import type { ReplyMessage } from "./messages.ts";
import { SharedWork } from "./shared-work.ts";
import { Thread } from "./thread.ts";

const MAX_WAITING = 1000;
const THREADS = 3;
/** A new thread starts cold, so a job first waits this long for one that is warm. */
const PATIENCE_MS = 500;

interface Job {
  name: string;
  since: number;
  work: SharedWork<Uint8Array>;
  start(thread: Thread | undefined): void;
}

type OnLooked = (looked: ReplyMessage["looked"], since: number) => void;

const unavailable = (): HttpError => new HttpError(503, "The server is too busy, or is stopping.");

/** Runs queries on worker threads. Equal ones that wait share one run. */
export class Background {
  readonly #threads: Thread[];
  readonly #onLooked: OnLooked;
  readonly #waiting = new Map<string, Job>();
  /** The name of the query that each busy thread runs. */
  readonly #running = new Map<Thread, string>();
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor({ dir, home, env, plugins, withPrivate }: CommonOptions, onLooked: OnLooked) {
    const options = { dir, home, env: { ...env }, plugins, withPrivate };
    this.#threads = Array.from({ length: THREADS }, () => new Thread(options));
    this.#onLooked = onLooked;
  }

  get hasStarted(): boolean {
    return this.#threads.some(({ hasStarted }) => hasStarted);
  }

  changed(paths: Changed): void {
    for (const { changes } of this.#threads) changes.add(paths);
  }

  run(key: string, name: string, args: AnyArguments, signal?: AbortSignal): Promise<Uint8Array> {
    const known = this.#waiting.get(key);
    if (known) return known.work.join(signal);
    if (this.#closed || this.#waiting.size >= MAX_WAITING) return Promise.reject(unavailable());
    const job = { name, since: Date.now() } as Job;
    job.work = new SharedWork(
      (stop) =>
        new Promise((resolve, reject) => {
          const drop = (): void => job.start(undefined);
          stop.addEventListener("abort", drop);
          job.start = (thread) => {
            stop.removeEventListener("abort", drop);
            this.#waiting.delete(key);
            if (thread) resolve(this.#runOn(thread, { key, name, args }, stop));
            else reject(unavailable());
          };
        }),
    );
    this.#waiting.set(key, job);
    const answer = job.work.join(signal);
    this.#next();
    return answer;
  }

  /** Replaces the threads. The jobs that they had start again. */
  async restart(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.end()));
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    for (const job of this.#waiting.values()) job.start(undefined);
    await this.restart();
  }

  async #runOn(
    thread: Thread,
    { key, name, args }: { key: string; name: string; args: AnyArguments },
    signal: AbortSignal,
  ): Promise<Uint8Array> {
    const since = Date.now();
    this.#running.set(thread, name);
    const reply = await thread.run(name, args, signal);
    this.#running.delete(thread);
    if (reply) this.#onLooked(reply.looked, since);
    this.#next();
    if (!reply) return this.run(key, name, args, signal);
    if ("body" in reply) return reply.body;
    throw new HttpError(reply.status, reply.message);
  }

  /** Queries of one name take turns, so that however many come, the other views still get a thread. */
  #next(): void {
    clearTimeout(this.#timer);
    for (const job of this.#waiting.values()) {
      if ([...this.#running.values()].includes(job.name)) continue;
      const idle = this.#threads.filter((thread) => !this.#running.has(thread));
      const wait = this.#running.size === 0 ? 0 : job.since + PATIENCE_MS - Date.now();
      const thread = idle.find(({ hasStarted }) => hasStarted) ?? (wait <= 0 ? idle[0] : undefined);
      if (thread) job.start(thread);
      else {
        if (idle.length > 0) this.#timer = setTimeout(() => this.#next(), wait);
        return;
      }
    }
  }
}
