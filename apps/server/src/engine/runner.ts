import type { Observer } from "@lorewalk/workspace";
import { WarmWorkspace } from "@lorewalk/workspace/internal";
import { QUERIES } from "../queries/index.ts";
import type { AnyArguments, Query } from "../queries/query.ts";
import type { CommonOptions } from "../types.ts";

/** A workspace also remembers each path that was asked for in vain, so it is renewed now and then. */
const RUNS_PER_WORKSPACE = 20_000;

/** One thread's warm workspace. */
export class Runner extends WarmWorkspace {
  readonly #options: CommonOptions;
  #runs = 0;

  constructor(options: CommonOptions, observer: Observer) {
    const { dir, home, env, plugins } = options;
    super(dir, { home, env, plugins }, observer);
    this.#options = options;
  }

  /** The answer as JSON, in a buffer of its own so that it can move between threads. */
  async run(
    name: string,
    args: AnyArguments,
    signal?: AbortSignal,
  ): Promise<Uint8Array<ArrayBuffer>> {
    if (++this.#runs % RUNS_PER_WORKSPACE === 0) this.changes.add("all");
    const query = QUERIES[name] as Query;
    const workspace = await this.workspace();
    const result = await query.run(args, {
      workspace,
      withPrivate: !!this.#options.withPrivate,
      signal,
    });
    return new TextEncoder().encode(JSON.stringify(result));
  }
}
