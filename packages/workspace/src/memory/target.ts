/** What every memory method takes, beside its own options. */
export interface MemoryTarget {
  /** A folder of the repository whose memory is meant. */
  dir?: string;
  /** `lorewalk`, or the id of an agent that keeps notes in a folder of its own. */
  store?: string;
  /** By default, the one in the user's own configuration. `false` uses none. */
  modelCommand?: string | false;
  modelTimeoutSeconds?: number;
  /** Ends a running model command, and the call. */
  signal?: AbortSignal;
}
