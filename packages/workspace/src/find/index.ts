import type { Session } from "../session.ts";

export type FindApi = Record<never, never>;

export function findApi(_session: Session): FindApi {
  return {};
}
