import { type GitContext, IGNORE_FILES, OWN_IGNORE } from "./ignore/files.ts";
import { hiddenFoldersOf } from "./patterns/names.ts";
import { isNegated } from "./patterns/syntax.ts";
import type { WalkOptions } from "./types.ts";

/** The options that decide what a walk finds, settled once. Plain data, for workers and the cache. */
export interface Plan {
  start: string;
  names: readonly string[];
  globs: readonly string[];
  type: NonNullable<WalkOptions["type"]>;
  exclude: readonly string[];
  excludeUnlessTracked: readonly string[];
  /** The names of the ignore files that count. */
  ignoreFiles: readonly string[];
  hidden: true | readonly string[];
  followLinks: boolean;
  maxDepth: number;
  /** Each folder's times are taken, for a snapshot. */
  stamp: boolean;
  git: GitContext;
}

export function makePlan(start: string, options: WalkOptions): Plan {
  const { names = [], globs = [], hidden, tracked } = options;
  // A glob asks for every file that matches, and `src/build` may well hold sources.
  const output = globs.every(isNegated) ? ["dist", "build"] : [];
  return {
    start,
    names,
    globs,
    type: options.type ?? "file",
    exclude: [".git", ...(options.exclude ?? ["node_modules"]).filter(Boolean)],
    excludeUnlessTracked: tracked ? [] : (options.excludeUnlessTracked ?? output),
    // Git's rules say nothing of what it tracks.
    ignoreFiles: options.ignore === false ? [] : tracked ? [OWN_IGNORE] : IGNORE_FILES,
    hidden: hidden === true || [...new Set([...hiddenFoldersOf(names), ...(hidden || [])])],
    followLinks: options.followLinks !== false && !tracked,
    maxDepth: options.maxDepth ?? Infinity,
    stamp: false,
    git: { home: options.home, env: { ...options.env } },
  };
}
