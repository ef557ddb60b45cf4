/** How an agent's rules name a file, besides by a Markdown link. */
export interface MentionStyle {
  /** What stands before the path. */
  prefix: string;
  /** Where the path starts: at the rule's own file, or at the repository's root. */
  from: "file" | "root";
  /**
   * The agent `loads` the file in every session, or `points` its model at it. Otherwise it is the
   * way of another product that reads the same rules.
   */
  effect?: "loads" | "points";
  /** A link's target that starts with this is a path from the root. */
  scheme?: string;
}

/** What `sync` must know of an agent to pass files to it, or from it, without harm. */
export interface Sharing {
  /** It reads no instruction file above its start folder, or none below, so no link there helps. */
  neverReads?: "above" | "below";
  /** It follows no `@import`, so only a link or a setting gives it a file. */
  ignoresImports?: boolean;
  /** Names that it still reads, but that no new file should have. */
  legacyNames?: readonly string[];
  /** The keys of a skill's front matter that give it a permission or a hook. */
  grants?: readonly string[];
  /** The same for files in a skill's folder. */
  grantFiles?: readonly string[];
  /** A settings file that can forbid skills which stay in its list, and their names. `*` is all. */
  bans?: { file: string; namesIn(settings: unknown): string[] };
  mentions?: MentionStyle;
}
