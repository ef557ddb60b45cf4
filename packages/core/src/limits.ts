/** Default limits. Input past one gets a diagnostic that names it. */
export const LIMITS = {
  /** One instruction, settings or hooks file. */
  fileBytes: 8 * 1024 * 1024,
  /** A merged document. */
  outputBytes: 64 * 1024 * 1024,
  /** Import hops in `merge` and `graph`. */
  importHops: 5,
  /** Nesting of JSON or YAML. */
  nesting: 100,
  /** Alias expansions in one YAML document. */
  yamlAliases: 100,
} as const;

const COMPACTION_MARGIN = 13_000;

/** How many tokens of a model's context window can be filled before compaction starts. */
export const usableWindow = (windowTokens: number): number => windowTokens - COMPACTION_MARGIN;
