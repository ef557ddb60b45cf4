import type { Session } from "../session.ts";

export type CheckApi = Record<never, never>;

export function checkApi(_session: Session): CheckApi {
  return {};
}
