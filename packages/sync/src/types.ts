import type { AgentId, WithCustomAgents } from "@lorewalk/agents";
import type { Diagnostic } from "@lorewalk/core";
import type { WholeEdit } from "@lorewalk/edits";
import type { Source } from "@lorewalk/source";

/** How one name leads to another's text: by a symbolic link, or by a file that imports it. */
export type SyncStyle = "link" | "import";

/** All paths are absolute and real. */
export interface PlanSyncOptions extends WithCustomAgents {
  source: Source;
  root: string;
  /** The agents' files in the whole repository, with links that lead nowhere. */
  files: readonly string[];
  /** Nothing outside this folder is changed. Default: `root`. */
  dir?: string;
  /** Default: those whose own files are among `files`. */
  agents?: readonly AgentId[];
  /** Default: `link`. */
  style?: SyncStyle;
  /** Every file, from `root` and with `/`, to test translated globs on. Default: none. */
  listFiles?: () => readonly string[] | undefined;
  /** Why a path must be left alone, to follow its name: "is ignored by git". */
  obstacle?: (path: string) => string | undefined;
}

export interface SyncChange {
  path: string;
  /** `set` changes keys in a settings file. The others go by what is at `path` afterwards. */
  action: "link" | "import" | "translate" | "set" | "remove";
  /** One sentence. */
  reason: string;
  /** Something is at `path` already. */
  replaces: boolean;
  /** The files whose text it passes on. */
  sources: string[];
  /** For a link: what it holds. */
  target?: string;
  /** For a file: its whole text. */
  text?: string;
  /** As `git apply` takes it, from the root. */
  diff: string;
}

/** A change, before it is compared with the disk. */
export type SyncEdit = WholeEdit & Pick<SyncChange, "action" | "reason" | "sources">;

/** A text that governs a session, and that the agent does not get whole. */
export interface SyncGap {
  path: string;
  agent: AgentId;
  /** The folder that the session starts in. */
  directory: string;
  kind: "guide" | "rule" | "skill";
  cause: /** The agent gets it only in a session that starts in another folder. */
    | "below-start"
    | "above-start"
    /** It is imported from outside the start folder. A link would bring it. */
    | "import-outside"
    /** The agent takes another guide of the same folder. */
    | "second-guide"
    | "cap"
    /** It is not under a name, or in a folder, that the agent reads. */
    | "not-read"
    | "no-rules"
    /** The agent takes the rule's globs otherwise. */
    | "globs"
    /** The agent finds it and passes it over, as `reason` says. */
    | "other";
  /** Completes a sentence that starts with the file's name. */
  reason: string;
  /** What the user can do, as a sentence. */
  remedy: string;
}

/** A text that an agent gets more than once in one session. */
export interface SyncDuplicate {
  path: string;
  agent: AgentId;
  /** The first start folder in which it happens. */
  directory: string;
  /** What the repeats cost. */
  tokens: number;
}

/** A guide counts once for each start folder whose session it governs. */
export interface SyncTally {
  received: number;
  missed: number;
  duplicatedTokens: number;
}

export interface SyncPlan {
  style: SyncStyle;
  agents: { agent: AgentId; before: SyncTally; after: SyncTally }[];
  /** By path. */
  changes: SyncChange[];
  /** What is left after the changes. */
  gaps: SyncGap[];
  gapsBefore: SyncGap[];
  /** What is left after the changes. */
  duplicates: SyncDuplicate[];
  diagnostics: Diagnostic[];
}
