import type { Session } from "../session.ts";

export type AgentsApi = Record<never, never>;

export function agentsApi(_session: Session): AgentsApi {
  return {};
}
