import type { AgentId } from "@lorewalk/agents";

/** Who gets a file, and how. Agents that get it alike are one entry. */
export interface Reach {
  agents: AgentId[];
  /**
   * `listed` is an entry in a list, such as a skill's. `injected` is text that a hook adds. With
   * `unmodelled`, the agent reads files of this name, and lorewalk does not know when.
   */
  how:
    | "launch"
    | "on-read"
    | "on-request"
    | "listed"
    | "settings"
    | "injected"
    | "run"
    | "unmodelled";
  /** The folders in which a session starts. For `on-read`, the one that the file guides. */
  directories: string[];
}

export interface ChangedLine {
  change: "added" | "removed" | "same";
  text: string;
  /** The other file, if the line only moved between the two. */
  moved?: string;
}

export interface Hunk {
  /** Where it starts, in the file after the change. */
  line: number;
  lines: ChangedLine[];
}

/** A changed file that agents get, or that decides what they get. */
export interface FileChange {
  path: string;
  change: "added" | "removed" | "changed" | "renamed";
  /** The path that a renamed file had. */
  from?: string;
  /** `instructions`, `skill`, `settings` and so on, as in `scan`. Also `import` and `injected`. */
  kind: string;
  /** It is a link now, to this. */
  link?: string;
  /** Why it is not understood. It completes a sentence that starts with the file's name. */
  unknown?: string;
  hunks: Hunk[];
  /** Of the whole file, after less before. */
  tokens: number;
  reach: Reach[];
  reachBefore: Reach[];
}

/** How the size of a launch changes, lists included. */
export interface TokenChange {
  agents: AgentId[];
  directories: string[];
  /** The smallest and the largest change among those folders. */
  least: number;
  most: number;
}

/** Text that still stands in `path`, and that the agents got before the change but not after it. */
export interface LostText {
  agents: AgentId[];
  path: string;
  /** Where it stood, if it moved. */
  from?: string;
  lines: string[];
  directories: string[];
  /** Completes a sentence that starts with the file's name. */
  reason: string;
}

/** Something that an agent may do after the change and not before it, or that now runs by itself. */
export interface Widening {
  path: string;
  line: number;
  /** The setting's keys, joined by dots. */
  key: string;
  change: "added" | "removed";
  value: string;
}

export interface Comparison {
  changes: FileChange[];
  tokens: TokenChange[];
  lost: LostText[];
}

/** A file of the inventory, as far as a comparison needs it. */
export interface Inventoried {
  path: string;
  kind: string;
  agents: readonly AgentId[];
  folder: string;
  plugin?: string;
  /** The path under which an agent finds it. */
  foundAs: string;
  isLink?: boolean;
  problem?: string;
}

/** The files that the command under `key`, in the settings file `path`, names. */
export interface NamedByHook {
  path: string;
  key: string;
  named: readonly string[];
}
