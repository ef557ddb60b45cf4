import { resolve } from "node:path";
import { Tracker } from "@lorewalk/workspace/internal";
import { QUERIES } from "../queries/index.ts";
import type { AnyArguments, Query } from "../queries/query.ts";
import type { ServerOptions } from "../types.ts";
import type { Status } from "../views/types.ts";
import { Answers } from "./answers.ts";
import { Background } from "./background.ts";
import { Runner } from "./runner.ts";

/** An editor's save is several events. Clients are told once. */
const SETTLE_MS = 60;
/** Requests can name paths without end, so what is remembered of them is bounded. */
const MAX_FOLLOWED = 500_000;

/**
 * Answers queries from warm workspaces, and drops what changes. Quick queries run on this thread
 * and slow ones on workers, so that a long check never holds up a context.
 */
export class LiveIndex {
  readonly #options: ServerOptions;
  readonly #emit: (event: "change" | "status") => void;
  readonly #answers = new Answers();
  readonly #runner: Runner;
  readonly #background: Background;
  readonly #tracker: Tracker;
  #place = { dir: "", root: "" };
  #generation = 0;
  #settling: NodeJS.Timeout | undefined;

  constructor(options: ServerOptions, emit: (event: "change" | "status") => void) {
    this.#options = options;
    this.#emit = emit;
    this.#runner = new Runner(options, (folder, name) => this.#tracker.follow(folder, name));
    this.#background = new Background(options, (looked, since) => {
      for (const [folder, name] of looked) this.#tracker.follow(folder, name, since);
    });
    this.#tracker = new Tracker({
      maxWatches: options.maxWatches,
      workspace: () => this.#runner.workspace(),
      scan: async () => Buffer.from(await this.#background.run("poll", "poll", {})).toString(),
      onChange: (paths) => this.#changed(paths),
      onCovered: () => this.#background.hasStarted && this.#changed([]),
      onStatus: () => emit("status"),
    });
  }

  get status(): Status & { root: string } {
    return { root: this.#place.root, generation: this.#generation, ...this.#tracker.status };
  }

  /** Throws UsageError if the folder cannot be opened. */
  async start(): Promise<void> {
    const workspace = await this.#runner.workspace();
    this.#place = { dir: workspace.dir, root: workspace.root };
    this.#tracker.start(workspace, this.#options.home);
  }

  /** With `signal`, the work is called off once nobody waits for it. */
  async answer(name: string, args: AnyArguments, signal?: AbortSignal): Promise<Uint8Array> {
    if (this.#tracker.size > MAX_FOLLOWED) await this.#forgetAll();
    const query = QUERIES[name] as Query;
    const key = `${name} ${JSON.stringify(args)}`;
    if (!query.slow) return this.#answers.get(key, () => this.#runner.run(name, args));
    const run = (stop = signal): Promise<Uint8Array> => this.#background.run(key, name, args, stop);
    if (query.unwatched?.(args)) return run();
    const isWatched = this.#tracker.covers(resolve(this.#place.dir, String(args.dir ?? ".")));
    if (isWatched) return this.#answers.get(key, run, signal);
    this.#background.changed([]);
    return run();
  }

  async close(): Promise<void> {
    this.#tracker.close();
    clearTimeout(this.#settling);
    await this.#background.close();
  }

  #changed(paths: string[] | "all"): void {
    this.#answers.clear();
    this.#runner.changes.add(paths);
    this.#background.changed(paths);
    this.#settling ??= setTimeout(() => {
      this.#settling = undefined;
      this.#generation++;
      this.#emit("change");
    }, SETTLE_MS);
  }

  async #forgetAll(): Promise<void> {
    this.#changed("all");
    await this.start();
    await this.#background.restart();
  }
}
