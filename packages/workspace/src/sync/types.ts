import type { AgentId } from "@lorewalk/agents";
import type { Diagnostic } from "@lorewalk/core";
import type { SyncPart, SyncPlan, SyncStyle } from "@lorewalk/sync";

export type {
  SyncChange,
  SyncCost,
  SyncDuplicate,
  SyncGap,
  SyncLeftover,
  SyncPart,
  SyncStyle,
  SyncTally,
} from "@lorewalk/sync";

export interface SyncOptions {
  /** Change only the files in this folder. */
  dir?: string;
  /** Default: the configured agents, or else those that the repository uses. */
  agents?: readonly AgentId[];
  /** Default: the configured style, or else `link` unless git has `core.symlinks=false`. */
  style?: SyncStyle;
  /** Write only these. Default: the configured ones, or else all. */
  only?: readonly SyncPart[];
  /** Globs from the root, besides the configured ones. A file that matches is neither passed on nor written. */
  exclude?: readonly string[];
  /** Only plan. */
  dryRun?: boolean;
}

export interface SyncResult extends SyncPlan {
  root: string;
  /** Every change was made. One that failed has a `sync-failed` diagnostic. */
  applied: boolean;
}

export interface UndoResult {
  root: string;
  /** There was a run to take back. */
  found: boolean;
  /** What was put back, or would be. `diff` is as `git apply` takes it. */
  changes: { path: string; action: "remove" | "restore"; diff: string }[];
  /** The paths that were edited since the run, and are left as they are. */
  edited: string[];
  /** Every change was made. One that failed has an `undo-failed` diagnostic. */
  applied: boolean;
  diagnostics: Diagnostic[];
}
