import type { Session } from "../session.ts";

export type HooksApi = Record<never, never>;

export function hooksApi(_session: Session): HooksApi {
  return {};
}
