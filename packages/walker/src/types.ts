import type { Diagnostic } from "@lorewalk/core";
import type { Environment } from "@lorewalk/repo-root";

export type StrategyName = "auto" | "sync" | "async" | "parallel" | "native" | "git";

/** A folder that is yet to be read. Hand it back to `visit` as it is. */
export interface Folder {
  readonly path: string;
}

/** The part of `fs.Dirent` that the walker uses. */
export interface FolderEntry {
  name: string;
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

/** What a strategy is given. The rules live in `visit`, so every strategy finds the same files. */
export interface WalkJob {
  readonly start: readonly Folder[];
  /** The `workers` option. */
  readonly workers: number | undefined;
  /**
   * Records what `folder` holds, and returns its subfolders that must be visited too.
   * It lists the folder itself unless given `entries`.
   */
  visit(folder: Folder, entries?: readonly FolderEntry[]): Folder[];
  /** Call it every few hundred folders. It reports progress, and throws if the walk is aborted. */
  pause(): Promise<void>;
}

/** An order of visits. It is done when it has visited `start` and all that `visit` returned. */
export interface Strategy {
  name: string;
  run(job: WalkJob): Promise<void>;
}

export interface WalkOptions {
  /**
   * What to find in every visited folder: a name (`AGENTS.md`), or a path below that folder
   * (`.claude/rules/**\/*.md`). The syntax is that of `globs`, but wildcards match hidden files
   * too, and an ignored file is listed. Give `names`, `globs` or both.
   */
  names?: readonly string[];
  /**
   * Patterns from the start folder, in picomatch's syntax. `!pattern` leaves out what it matches,
   * and all below that. Ignored files are left out unless `ignore` is false.
   */
  globs?: readonly string[];
  /** What may be a result. Default: `file`. */
  type?: "file" | "directory" | "any";
  /** Answers from git's index, and lists no folder. Outside git it is an error. */
  tracked?: boolean;
  /**
   * Folder names that are never entered, or globs that leave out: one with no `/` is about names
   * at any depth. Default: `node_modules`. `.git` is never entered.
   */
  exclude?: readonly string[];
  /**
   * Folder names entered only if git tracks files in them. Default: `dist` and `build`, or none
   * where a glob finds files.
   */
  excludeUnlessTracked?: readonly string[];
  /** Whether git's ignore rules and `.lorewalkignore` prune folders. Default: true. */
  ignore?: boolean;
  /** Hidden folders to enter besides those in `names`, or `true` for all. Default: none. */
  hidden?: boolean | readonly string[];
  /** Whether links to folders are followed, or a test of each with its real target. Default: true. */
  followLinks?: boolean | ((link: { path: string; target: string }) => boolean);
  /** The start folder has depth 0. */
  maxDepth?: number;
  /** Keeps this many folders, the shallowest first. */
  maxDirs?: number;
  /** Default: `auto`. */
  strategy?: StrategyName | Strategy;
  /** Pool threads for `parallel` and `native`. The calling thread walks too. */
  workers?: number;
  /** Where snapshots are kept. Without it, nothing is cached. */
  cacheDir?: string;
  /** For git's user configuration and global ignore file. */
  home?: string;
  env?: Environment;
  signal?: AbortSignal;
  onProgress?: (progress: { directories: number }) => void;
}

export interface StreamOptions extends WalkOptions {
  /** Hears of each problem, as a stream has no result to hold them. */
  onDiagnostic?: (diagnostic: Diagnostic) => void;
}

export interface FoundFile {
  /** Absolute, below the real path of the start folder. */
  path: string;
  /** The folder that `name` was matched from. */
  folder: string;
  /** The entry of `names` or `globs` that matched. */
  name: string;
  bytes: number;
  /** Git ignores it, or `.lorewalkignore` does. */
  ignored: boolean;
  /** Only a folder has it. Its `bytes` are 0. */
  isDirectory?: true;
}

export interface WalkStats {
  /** Folders visited. */
  directories: number;
  /** The strategy that did the work: never `auto`. It is `tracked` when git's index answered. */
  strategy: string;
  /** Pool threads that returned results. */
  workers: number;
  /** A snapshot was used. */
  cached: boolean;
  /** `maxDepth` or `maxDirs` left folders out. */
  truncated: boolean;
}

export interface WalkResult {
  /** By folder, segment by segment. A folder's own files come before its subfolders'. */
  files: FoundFile[];
  diagnostics: Diagnostic[];
  stats: WalkStats;
}
