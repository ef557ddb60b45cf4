import { resolve } from "node:path";
import { UsageError } from "@lorewalk/core";
import { diskSource, type Source } from "@lorewalk/source";
import { collect } from "./collect.ts";
import { visitDeferred } from "./deferred.ts";
import type { Task } from "./findings.ts";
import { depthThatFills, keepShallowest } from "./folder-limit.ts";
import { IGNORE_FILES } from "./ignore/files.ts";
import { RuleTree } from "./ignore/git-view.ts";
import { BUILT_IN, Job } from "./job.ts";
import { makePlan } from "./plan.ts";
import { limitMet } from "./problems.ts";
import { diskReader, type Reader, sourceReader } from "./reader.ts";
import { walkWithSnapshot } from "./snapshot/refresh.ts";
import type { WalkOptions, WalkResult } from "./types.ts";
import { Visitor } from "./visit.ts";

interface Storage {
  source: Source;
  reader: Reader;
  isTracked?: (path: string) => boolean;
}

function realFolder(source: Source, dir: string): string {
  const path = resolve(dir);
  if (source.stat(path)?.type !== "directory") throw new UsageError(`${path} is not a folder.`);
  return source.realPath(path) as string;
}

async function walkIn(storage: Storage, dir: string, options: WalkOptions): Promise<WalkResult> {
  const { source, reader } = storage;
  const { strategy = "auto", maxDirs = Infinity, cacheDir } = options;
  if (typeof strategy === "string" && !Object.hasOwn(BUILT_IN, strategy)) {
    throw new UsageError(`There is no strategy "${strategy}".`);
  }
  options.signal?.throwIfAborted();
  const plan = makePlan(realFolder(source, dir), options);
  const rules = new RuleTree(plan.start, plan.git, IGNORE_FILES, source);
  const { scope, ignored } = plan.ignore
    ? rules.arriving(plan.start)
    : { scope: undefined, ignored: false };
  const top: Task = {
    path: plan.start,
    depth: 0,
    scope,
    ignored,
    searched: true,
    trails: undefined,
  };
  const askedDepth = plan.maxDepth;
  if (maxDirs < Infinity) {
    plan.maxDepth = Math.min(askedDepth, depthThatFills(new Visitor(plan, reader), top, maxDirs));
  }
  plan.stamp = cacheDir !== undefined;

  const job = new Job(new Visitor(plan, reader), options);
  const isTracked = storage.isTracked ?? ((path: string) => rules.isTracked(path));
  const around = { source, reader, isTracked, pause: job.pause };
  let cached = false;
  try {
    if (cacheDir === undefined) await job.run([top]);
    else cached = await walkWithSnapshot(job, top, cacheDir);
  } finally {
    job.pool?.close();
  }
  await visitDeferred(job.visitor, around);
  await job.pause();

  const { findings } = job.visitor;
  const cut = findings.notes.some((note) => note.cut);
  const tooMany =
    (maxDirs < Infinity && keepShallowest(findings, maxDirs)) ||
    (cut && plan.maxDepth < askedDepth);
  const { files, diagnostics } = collect(findings.notes, plan.names, around);
  if (tooMany) diagnostics.push(limitMet(plan.start, `${maxDirs} folders`));
  else if (cut) diagnostics.push(limitMet(plan.start, `depth ${askedDepth}`));
  const workers = job.pool?.useful ?? 0;
  const stats = {
    directories: findings.folders.length,
    strategy: job.strategy,
    workers,
    cached,
    truncated: tooMany || cut,
  };
  return { files, diagnostics, stats };
}

/**
 * Finds files by name below `dir`. A problem with one folder or file is a diagnostic. It rejects
 * only for wrong options, a `dir` that is no folder, or an abort.
 */
export async function walk(dir: string, options: WalkOptions): Promise<WalkResult> {
  return walkIn({ source: diskSource(), reader: diskReader }, dir, options);
}

/** `walk` by the same rules over any source, such as a git revision. All in it counts as tracked. */
export async function walkSource(
  source: Source,
  dir: string,
  options: Omit<WalkOptions, "strategy" | "workers" | "cacheDir">,
): Promise<WalkResult> {
  const storage = { source, reader: sourceReader(source), isTracked: () => true };
  return walkIn(storage, dir, { ...options, strategy: "sync", cacheDir: undefined });
}
