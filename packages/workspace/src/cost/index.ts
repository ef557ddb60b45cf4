import type { Session } from "../session.ts";

export type CostApi = Record<never, never>;

export function costApi(_session: Session): CostApi {
  return {};
}
