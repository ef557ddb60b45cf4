import type { Session } from "../session.ts";
import type { InitOptions, InitResult, StatusOptions, StatusResult } from "./types.ts";

export type * from "./types.ts";

export interface StartApi {
  /** What `check`, `budget` and `audit` find, in short, and what is worth doing next. */
  status(options?: StatusOptions): Promise<StatusResult>;
  /** Writes the configuration, the baseline and the CI job, as far as they are missing. */
  init(options: InitOptions): Promise<InitResult>;
}

export function startApi(session: Session): StartApi {
  return {
    status: async (options = {}) => (await import("./status.ts")).status(session, options),
    init: async (options) => (await import("./init.ts")).init(session, options),
  };
}
