import type { Source } from "@lorewalk/source";
import { realFolder } from "@lorewalk/source/internal";
import { type Collected, Collector } from "./collect.ts";
import { visitDeferred } from "./deferred.ts";
import type { Task } from "./findings.ts";
import { depthThatFills, keepShallowest } from "./folder-limit.ts";
import { OWN_IGNORE } from "./ignore/files.ts";
import { RuleTree } from "./ignore/git-view.ts";
import { Job, type Steps } from "./job.ts";
import { checkOptions } from "./options.ts";
import { makePlan } from "./plan.ts";
import { limitMet } from "./problems.ts";
import type { Reader } from "./reader.ts";
import { indexReader } from "./tracked.ts";
import type { WalkOptions, WalkResult } from "./types.ts";
import { Visitor } from "./visit.ts";

export interface Storage {
  source: Source;
  reader: Reader;
  /** Everything in it counts as tracked. */
  allTracked?: boolean;
}

/** What comes before and after the visits, whether or not the caller waits on promises. */
export class Search {
  readonly job: Job;
  readonly top: Task;
  /** Where the snapshot is kept, if this search has one. */
  readonly cacheDir: string | undefined;
  readonly #source: Source;
  readonly #isTracked: (path: string) => boolean;
  readonly #collector: Collector;
  readonly #askedDepth: number;
  /** How many notes have been turned into results. */
  #collected = 0;

  constructor({ source, reader, allTracked }: Storage, dir: string, options: WalkOptions) {
    checkOptions(options);
    options.signal?.throwIfAborted();
    const { tracked, maxDirs = Infinity } = options;
    const plan = makePlan(realFolder(source, dir), options);
    const visitor = new Visitor(plan, reader);
    this.job = new Job(visitor, options);
    if (tracked) {
      this.job.strategy = "tracked";
      const needsEveryFolder = plan.type !== "file" || maxDirs < Infinity;
      visitor.reader = indexReader(plan, needsEveryFolder ? undefined : visitor.fileFilter());
    }

    const rules = new RuleTree(plan.start, plan.git, plan.ignoreFiles, source);
    const { scope, ignored } = rules.arriving(plan.start);
    const globs = visitor.globs.start.key;
    this.top = {
      path: plan.start,
      depth: 0,
      scope,
      ignored,
      searched: true,
      partial: undefined,
      globs,
    };
    this.#askedDepth = plan.maxDepth;
    if (maxDirs < Infinity) {
      const scout = new Visitor(plan, visitor.reader);
      plan.maxDepth = Math.min(plan.maxDepth, depthThatFills(scout, this.top, maxDirs));
    }
    this.cacheDir = tracked ? undefined : options.cacheDir;
    plan.stamp = this.cacheDir !== undefined;

    const isTracked = allTracked || tracked ? () => true : (path: string) => rules.isTracked(path);
    let own: RuleTree | undefined;
    const isOwnIgnored = (path: string, isFolder: boolean): boolean => {
      own ??= new RuleTree(plan.start, plan.git, [OWN_IGNORE], source);
      return own.matches(path, isFolder);
    };
    this.#source = source;
    this.#isTracked = isTracked;
    this.#collector = new Collector(visitor, { source, isTracked, isOwnIgnored });
  }

  /** Visits the links and the folders that count only if tracked. It comes after all the rest. */
  visitDeferred(): Steps {
    const { visitor, options } = this.job;
    visitor.plan.stamp = false;
    const { followLinks } = options;
    return visitDeferred(visitor, {
      source: this.#source,
      isTracked: this.#isTracked,
      followLinks,
    });
  }

  /** What has been found since the last call. Under `maxDirs`, nothing is sure until the end. */
  takeFound(final = false): Collected {
    const { visitor, options } = this.job;
    const sure = final || (options.maxDirs ?? Infinity) === Infinity;
    const notes = sure ? visitor.findings.notes.slice(this.#collected) : [];
    this.#collected += notes.length;
    return this.#collector.collect(notes);
  }

  /** The result, less what `takeFound` has given. */
  finish(cached: boolean): WalkResult {
    const { visitor, options, pool, native, strategy } = this.job;
    const { findings, plan } = visitor;
    const { maxDirs = Infinity } = options;
    const cut = findings.notes.some((note) => note.cut);
    const tooMany =
      (maxDirs < Infinity && keepShallowest(findings, maxDirs)) ||
      (cut && plan.maxDepth < this.#askedDepth);
    const { files, diagnostics } = this.takeFound(true);
    if (tooMany) diagnostics.push(limitMet(plan.start, `${maxDirs} folders`));
    else if (cut) diagnostics.push(limitMet(plan.start, `depth ${this.#askedDepth}`));
    const stats = {
      directories: findings.folders.count,
      strategy: native ? "native" : strategy,
      workers: pool?.useful ?? 0,
      cached,
      truncated: tooMany || cut,
    };
    return { files, diagnostics, stats };
  }
}
