/** One `@path` in a text. */
export interface ImportToken {
  /** The offset of the `@`. */
  start: number;
  /**
   * The ways to read it, the likeliest first, each with the offset at which it ends.
   * The first that names something on the disk is the import.
   */
  readings: readonly { path: string; end: number }[];
  /** It is clearly meant as a file, so a missing target is a fault. `@alice` is not. */
  certain: boolean;
}

export interface ImportContext {
  /** The importing file as it was reached, and with its links followed. */
  path: string;
  realPath: string;
  home: string | undefined;
}

/** How one tool reads imports. */
export interface ImportDialect {
  /** How many imports deep it goes. */
  maxHops: number;
  /** The imports of a text, in order, or undefined if the text is too tangled to read. */
  find(text: string): ImportToken[] | undefined;
  /** The absolute paths that `path` may mean, in the order in which they are tried. */
  resolve(path: string, context: ImportContext): string[];
}
