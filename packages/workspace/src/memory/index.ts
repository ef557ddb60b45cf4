import type { Session } from "../session.ts";

export type MemoryApi = Record<never, never>;

export function memoryApi(_session: Session): MemoryApi {
  return {};
}
