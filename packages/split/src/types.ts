import type { AgentId } from "@lorewalk/agents";
import type { Surveyor } from "@lorewalk/agents/internal";

/** Lines of a file, counted from 1. */
export interface Span {
  line: number;
  endLine: number;
}

/** Some folders from the root, or the files that some globs match. */
export type Place = { folders: readonly string[] } | { globs: readonly string[]; name?: string };

/** What `split` must know of a repository. Paths are absolute, except those of `listFiles`. */
export interface SplitInput {
  surveyor: Surveyor;
  /** The agents' files. */
  files: readonly string[];
  agents: readonly AgentId[];
  /** Every file, from the root and with `/`. */
  listFiles(): readonly string[];
  /** One of those, past any cache. Nothing, if it is larger than `maxBytes`. */
  readSource(route: string, maxBytes: number): Uint8Array | undefined;
  /** Why nothing may be written at a path that serves `folder`, to follow the path's name. */
  obstacle(folder: string, path: string): string | undefined;
  /** The file to split. Default: the root's instruction files. */
  file?: string;
}

/** With either of these, only what they name is moved. */
export interface SplitChoices {
  /** Proposed moves, each by a heading, a line, or lines such as `40-52`. */
  only?: readonly string[];
  /** Each is `WHAT=PLACE`: a part named in that way, and a folder, a file or globs from the root. */
  move?: readonly string[];
}

/** Something that a passage names, and that the repository has in one place. */
export interface SplitEvidence {
  kind: "path" | "package" | "command" | "symbol" | "folder-name" | "file-type" | "choice";
  text: string;
}

interface Passage extends Span {
  /** The file that has it now. Its lines are those before the change. */
  path: string;
  /** The nearest one. */
  heading: string;
  tokens: number;
}

export interface SplitMove extends Passage {
  /** The file that it goes to. */
  to: string;
  /** The headings of the sections that follow the first one and go with it. */
  laterHeadings: string[];
  /** If that is a rule: the files that it is for. */
  globs?: readonly string[];
  evidence: SplitEvidence[];
}

/** What a person might do, and `split` does not. */
export interface SplitSuggestion extends Passage {
  kind: "move" | "skill" | "import" | "duplicate";
  /** One sentence. */
  reason: string;
}

export interface SplitAgent {
  agent: AgentId;
  /** At the root. `after` includes the pointers. */
  before: { launchTokens: number };
  after: { launchTokens: number };
  /** The files that it does not load by itself. A line at the root tells it to read each. */
  pointedTo: string[];
  /** The start folders in which it loads most afterwards, of those that get text or cost more than the root. */
  folders: { directory: string; before: number; after: number }[];
}

/** Why the moves to one file cannot be made. */
export interface SplitFailure {
  to: string;
  cause: "lost" | "repeated" | "cap" | "check";
  /** If the file would be too large: by how many characters. */
  excess?: number;
  /** The line of text that is at fault, if one is. */
  text?: string;
  /** One sentence. */
  reason: string;
}
