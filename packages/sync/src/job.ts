import type { AgentId } from "@lorewalk/agents";
import type { Surveyor } from "@lorewalk/agents/internal";
import type { Account, PlanSyncOptions, SyncPart, SyncStyle } from "./types.ts";
import type { Views } from "./views.ts";

/** Why some agents must not be given a text that they lack. */
export interface Bar {
  /** Default: all. */
  agents?: readonly AgentId[];
  account: Account;
}

/** A bar on a file, or on all that is in a folder, because `check` would object. */
export interface Veto extends Bar {
  path: string;
  isFolder: boolean;
  /** In a folder, only files of this sort. */
  part?: SyncPart;
}

/** What stays the same while a plan is made. */
export interface Job extends PlanSyncOptions {
  dir: string;
  style: SyncStyle;
  /** What each path's spelling says. */
  names: Pick<Surveyor, "file" | "name" | "catalog">;
  views: Views;
  vetoes: readonly Veto[];
}
