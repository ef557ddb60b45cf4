import type { Session } from "../session.ts";
import type { AuditOptions, AuditResult } from "./types.ts";

export type * from "./types.ts";

export interface AuditApi {
  /** What the repository makes an agent run, allow, redirect and silence. It runs nothing. */
  audit(options?: AuditOptions): Promise<AuditResult>;
}

export function auditApi(session: Session): AuditApi {
  return { audit: async (options = {}) => (await import("./audit.ts")).audit(session, options) };
}
