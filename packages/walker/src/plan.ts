import { UsageError } from "@lorewalk/core";
import type { GitContext } from "./ignore/files.ts";
import type { WalkOptions } from "./types.ts";

/** The options that decide what a walk finds, settled once. Plain data, for workers and the cache. */
export interface Plan {
  start: string;
  names: readonly string[];
  exclude: readonly string[];
  excludeUnlessTracked: readonly string[];
  ignore: boolean;
  hidden: true | readonly string[];
  followLinks: boolean;
  maxDepth: number;
  /** Each folder's times are taken, for a snapshot. */
  stamp: boolean;
  git: GitContext;
}

function checkCount(name: string, value: number | undefined, least: number): void {
  if (value === undefined || value === Infinity || (Number.isInteger(value) && value >= least))
    return;
  throw new UsageError(`${name} must be a whole number from ${least}, not ${value}.`);
}

export function makePlan(start: string, options: WalkOptions): Plan {
  checkCount("maxDepth", options.maxDepth, 0);
  checkCount("maxDirs", options.maxDirs, 1);
  checkCount("workers", options.workers, 0);
  const ownFolders = options.names.flatMap((name) => /^(\.[^/]*)\//.exec(name)?.[1] ?? []);
  return {
    start,
    names: options.names,
    exclude: [".git", ...(options.exclude ?? ["node_modules"])],
    excludeUnlessTracked: options.excludeUnlessTracked ?? ["dist", "build"],
    ignore: options.ignore ?? true,
    hidden: options.hidden === true || [...new Set([...ownFolders, ...(options.hidden || [])])],
    followLinks: options.followLinks ?? true,
    maxDepth: options.maxDepth ?? Infinity,
    stamp: false,
    git: { home: options.home, env: { ...options.env } },
  };
}
