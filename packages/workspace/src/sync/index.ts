import type { Session } from "../session.ts";
import type { SyncOptions, SyncResult, UndoResult } from "./types.ts";

export type * from "./types.ts";

export interface SyncApi {
  /** Gives each agent each guide, rule and skill once. It writes, unless `dryRun` is set. */
  sync(options?: SyncOptions): Promise<SyncResult>;
  /** Takes back the last `sync` that changed something, except what has been edited since. */
  undoSync(options?: { dryRun?: boolean }): Promise<UndoResult>;
}

export function syncApi(session: Session): SyncApi {
  return {
    sync: async (options = {}) => (await import("./sync.ts")).sync(session, options),
    undoSync: async (options) => (await import("../undo.ts")).undo(session, "sync", options),
  };
}
