import { TEMPORARY } from "./store/layout.ts";
import { fileKey, readRecord, writeRecord } from "./store/records.ts";
import type { Store } from "./store/store.ts";

const CONSOLIDATION = ".meta/consolidation.json";
const MAX_COUNTED = 1000;

const BLANK = {
  /** The notes that recall has given to this session, and their size. */
  recalled: [] as string[],
  bytes: 0,
  /** How many times in a row the model command has failed. */
  modelFailures: 0,
};

export type SessionRecord = typeof BLANK;

const fileOf = (id: string): string => `${TEMPORARY}/session-${fileKey(id)}.json`;

export const readSession = (store: Store, id: string | undefined): SessionRecord =>
  id === undefined ? structuredClone(BLANK) : readRecord(store, fileOf(id), BLANK);

/** When the store was last consolidated, and the sessions that have used it since. */
export const readSchedule = (store: Store): { last: string; sessions: string[] } =>
  readRecord(store, CONSOLIDATION, { last: "", sessions: [] as string[] });

export function resetSchedule(store: Store): void {
  writeRecord(store, CONSOLIDATION, { last: store.now().toISOString(), sessions: [] });
}

/** Changes a session's record, and counts the session. Needs the lock. */
export function updateSession(store: Store, id: string, change: Partial<SessionRecord> = {}): void {
  if (Object.keys(change).length > 0) {
    writeRecord(store, fileOf(id), { ...readSession(store, id), ...change });
  }
  const { last, sessions } = readSchedule(store);
  if (sessions.includes(fileKey(id)) || sessions.length >= MAX_COUNTED) return;
  writeRecord(store, CONSOLIDATION, { last, sessions: [...sessions, fileKey(id)] });
}
