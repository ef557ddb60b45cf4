export const MEMORY_LIMITS = {
  /** One note. */
  noteBytes: 1024 * 1024,
  /** How much of the index is loaded. */
  indexLines: 200,
  indexBytes: 25_000,
  /** How many notes one recall gives, and how much of each. */
  recallNotes: 5,
  recallLines: 200,
  recallBytes: 4096,
  /** All that recall gives to one session. */
  sessionBytes: 61_440,
  /** Earlier versions kept of each note. */
  versions: 10,
  extractEveryTurns: 1,
  consolidateHours: 24,
  consolidateSessions: 5,
  summaryFirstTokens: 30_000,
  summaryEveryTokens: 20_000,
  contextWindow: 200_000,
  /** The age at which `clean` removes a temporary file. */
  cleanDays: 7,
};

export type MemoryLimits = typeof MEMORY_LIMITS;

/** The index, a log, or one of the store's own records. */
export const MAX_FILE_BYTES = 16 * 1024 * 1024;

export const HOUR = 3_600_000;
