import { basename, dirname, join } from "node:path";
import type { Diagnostic } from "@lorewalk/core";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { diskSource } from "@lorewalk/source";
import { realFolder } from "@lorewalk/source/internal";
import { walk } from "@lorewalk/walker";
import type { Discovery, DiscoveryOptions } from "../types.ts";
import { FILE_NAMES } from "../vocabulary.ts";
import { checkoutFinder } from "./checkout.ts";
import { findConflicts } from "./conflicts.ts";
import { type HooksFile, type InvalidFile, readHooksFile } from "./file.ts";
import { openParseCache } from "./parse-cache.ts";

export const DEFAULT_DEPTH = 4;
export const DEFAULT_EXCLUDE: readonly string[] = ["node_modules", ".git", "dist"];

export interface Loaded {
  /** A real path. */
  workspaceRoot: string;
  root?: HooksFile | InvalidFile;
  nested: (HooksFile | InvalidFile)[];
  /** What the search itself met. */
  diagnostics: Diagnostic[];
}

/** Hidden and ignored folders are entered, so that no guard is lost. */
export function findHooksFiles(workspaceRoot: string, options: DiscoveryOptions) {
  const { maxDepth = DEFAULT_DEPTH, exclude = DEFAULT_EXCLUDE, cacheDir, home, env } = options;
  return walk(workspaceRoot, {
    names: FILE_NAMES,
    exclude,
    excludeUnlessTracked: [],
    ignore: false,
    hidden: true,
    followLinks: false,
    ...(maxDepth !== Infinity && { maxDepth }),
    cacheDir,
    home,
    env,
  });
}

/** Reads the root file, which by default is the workspace's own, and every other one found. */
export async function loadFiles(
  workspace: string,
  options: DiscoveryOptions,
  rootFile?: string,
): Promise<Loaded> {
  const source = diskSource({ maxBytes: options.maxBytes });
  const workspaceRoot = realFolder(source, workspace);
  const ownFiles = FILE_NAMES.map((name) => join(workspaceRoot, name));
  const rootPath = [rootFile ?? [], ownFiles].flat().find(source.lstat);
  const missing: Diagnostic[] = [];
  if (rootFile && rootFile !== rootPath) {
    const message = `The root file "${basename(rootFile)}" does not exist.`;
    missing.push({ rule: "hook-missing-file", severity: "warning", path: rootFile, message });
  }
  // The walker gives real folders, and the caller may have named the root through a link.
  const rootAsFound =
    rootPath && join(source.realPath(dirname(rootPath)) ?? "", basename(rootPath));
  const { files, diagnostics } = await findHooksFiles(workspaceRoot, options);
  const cache = options.cacheDir ? openParseCache(options.cacheDir) : undefined;
  const read = (path: string): HooksFile | InvalidFile =>
    readHooksFile(source, path, { parse: cache?.parse, workspaceRoot });
  const root = rootPath ? read(rootPath) : undefined;
  const checkoutOf = checkoutFinder();
  const nested = files.flatMap(({ path }) => {
    if (path === rootAsFound) return [];
    const { root: inner, commonDir } = checkoutOf(dirname(path)) ?? {};
    if (!inner || isInside(workspaceRoot, inner)) return [read(path)];
    // Another worktree has the same files again, or those of another branch.
    if (commonDir === checkoutOf(workspaceRoot)?.commonDir) return [];
    return [{ ...read(path), checkout: inner }];
  });
  cache?.save();
  return {
    workspaceRoot,
    root,
    nested,
    // Nearly every workspace is deeper than the limit. `checkHooks` says when that loses a file.
    diagnostics: [
      ...missing,
      ...diagnostics.filter(({ rule, path }) => rule !== "walk-truncated" && path !== rootAsFound),
    ],
  };
}

export const allFiles = ({ root, nested }: Loaded): (HooksFile | InvalidFile)[] =>
  root ? [root, ...nested] : nested;

export const validFiles = (loaded: Loaded): HooksFile[] =>
  allFiles(loaded).filter((file) => file.ok);

export const loadDiagnostics = (loaded: Loaded): Diagnostic[] => [
  ...allFiles(loaded).flatMap((file) => (file.ok ? (file.doubts ?? []) : file.diagnostics)),
  ...loaded.diagnostics,
];

export function mergeFiles(loaded: Loaded): Discovery {
  const configs = validFiles(loaded).map(({ path, config }) => ({ path, config }));
  const hooks = configs.flatMap(({ config }) => config.hooks);
  const found = findConflicts(hooks, (path) => relativePosix(loaded.workspaceRoot, path));
  return {
    configs,
    hooks,
    conflicts: found.conflicts,
    totalHooks: hooks.length,
    diagnostics: [...loadDiagnostics(loaded), ...found.diagnostics],
  };
}
