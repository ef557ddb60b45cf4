import type { Session } from "../session.ts";

export type InstallApi = Record<never, never>;

export function installApi(_session: Session): InstallApi {
  return {};
}
