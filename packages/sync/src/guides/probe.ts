import { dirname } from "node:path";
import type { Source } from "@lorewalk/source";
import { Sessions } from "../stages.ts";
import type { Tree } from "../tree.ts";
import type { Layout } from "./layout.ts";

/**
 * Answers a search's questions about one sample folder, under each layout in turn.
 *
 * Its own sessions are kept from step to step, so a step repeats only those that read it. Its
 * answers are kept in the tree, by their turn. The next plan's search takes the same steps unless
 * some answer differs, so it asks anew only about the samples that read what has changed.
 */
export class Probe {
  readonly #tree: Tree;
  readonly #layout: Layout;
  readonly #name: string;
  /** The paths that the sessions have asked about, and the folders above them. */
  readonly #seen = new Set<string>();
  #sessions: Sessions | undefined;
  #stepsKnown = 0;
  #turn = 0;
  #lastComputed: (() => unknown) | undefined;

  /** No other probe on `tree` may have the same `name`. */
  constructor(tree: Tree, layout: Layout, name: string) {
    this.#tree = tree;
    this.#layout = layout;
    this.#name = name;
  }

  /** The layout's cache is shared, so the tree would not otherwise learn what an answer read. */
  #noting<T>(ask: (source: Source, path: string) => T): (path: string) => T {
    const { source } = this.#layout;
    return (path) => {
      for (let at = path; !this.#seen.has(at); at = dirname(at)) this.#seen.add(at);
      ask(this.#tree.source, path);
      return ask(source, path);
    };
  }

  #sessionsNow(): Sessions {
    const { log } = this.#layout;
    // A memo asks for a path's `lstat` before all else about it.
    const source: Source = {
      ...this.#layout.source,
      lstat: this.#noting((view, path) => view.lstat(path)),
      list: this.#noting((view, path) => view.list(path)),
    };
    const steps = log.slice(this.#stepsKnown).filter(({ folder }) => this.#seen.has(folder));
    this.#stepsKnown = log.length;
    this.#sessions?.surveyor.memo.update(source, new Set(steps.map(({ path }) => path)));
    this.#sessions ??= new Sessions(this.#tree.job, source);
    return this.#sessions;
  }

  /** `given` is all that the answer is built from, besides the files. */
  ask<T>(given: readonly unknown[], compute: (sessions: Sessions) => T): T {
    const key = `${this.#turn++} ${this.#name}`;
    const variant = [this.#layout.name, ...given];
    const answer = (): T => this.#tree.kept<T>("trials").get(key, computeNow, variant);
    const computeNow = (): T => {
      // The sessions still hold what was read for the earlier answers, so this one rests on them.
      this.#lastComputed?.();
      this.#lastComputed = answer;
      return compute(this.#sessionsNow());
    };
    return answer();
  }
}
