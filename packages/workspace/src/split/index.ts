import type { Session } from "../session.ts";
import type { UndoResult } from "../sync/types.ts";
import type { SplitOptions, SplitResult, SplitSaving } from "./types.ts";

export type * from "./types.ts";

export interface SplitApi {
  /** Proposes moving text to where it applies, and proves that none is lost. Only `write` writes. */
  split(options?: SplitOptions): Promise<SplitResult>;
  /** What `split` would save. It runs the same proof, and leaves out the suggestions and the other costs. */
  splitSaving(options?: Pick<SplitOptions, "agents">): Promise<SplitSaving>;
  /** Takes back the last `split` that wrote something, except what has been edited since. */
  undoSplit(options?: { dryRun?: boolean }): Promise<UndoResult>;
}

export function splitApi(session: Session): SplitApi {
  return {
    split: async (options = {}) => (await import("./split.ts")).split(session, options),
    splitSaving: async (options) => (await import("./split.ts")).splitSaving(session, options),
    undoSplit: async (options) => (await import("../undo.ts")).undo(session, "split", options),
  };
}
