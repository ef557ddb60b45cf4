/* What a call does with a file. */

/** `change` is a write, and also an edit if the file is there. `touch` is any other mention. */
export type Effect = "read" | "write" | "edit" | "change" | "touch";

/** Which files below a folder a call reaches. */
export interface Reach {
  /** Globs that narrow it down, or with `!` leave files out. */
  globs?: readonly string[];
  /** It prints only the lines that match one of these. */
  patterns?: readonly string[];
  /** How the patterns are written, if that is known. */
  dialect?: "text" | "basic" | "extended";
  /** What a match must fill. */
  whole?: "word" | "line";
  keepsCase?: boolean;
  skipsIgnored?: boolean;
  /** It reaches only the files that git sees so. `unversioned` is untracked or ignored. */
  only?: "modified" | "untracked" | "ignored" | "unversioned";
  /** It reaches the namesakes of the files below this path, be they there yet or not. */
  copyOf?: string;
}

export interface Use {
  /** As the call gives it. */
  path: string;
  effect: Effect;
  /** Where the path starts, if not in the call's own folder. */
  folder?: string;
  /** If the path is a folder, the call goes through its contents. */
  below?: Reach;
  /** A patch names it, so the whole call counts as a write or an edit. */
  isPatched?: boolean;
}

/** For `map`: the same use of each path. */
export const using =
  (effect: Effect, below?: Reach) =>
  (path: string): Use => ({ path, effect, ...(below && { below }) });

/** What is known of the disk, from the step's folder. */
export interface Disk {
  exists(path: string): boolean;
  mayBeFolder(path: string): boolean;
  /** The root of the checkout. */
  root(): string;
}
