import type { Session } from "../session.ts";
import type { SessionsOptions, SessionsResult } from "./types.ts";

export type * from "./types.ts";

export interface SessionsApi {
  /** What agents really loaded here and in the other worktrees, by their own logs. */
  sessions(options?: SessionsOptions): Promise<SessionsResult>;
}

export function sessionsApi(session: Session): SessionsApi {
  return {
    sessions: async (options = {}) => (await import("./sessions.ts")).sessions(session, options),
  };
}
