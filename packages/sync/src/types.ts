import type { AgentId, WithCustomAgents } from "@lorewalk/agents";
import type { Diagnostic } from "@lorewalk/core";
import type { WholeEdit } from "@lorewalk/edits";
import type { Source } from "@lorewalk/source";

/** How one name leads to another's text: by a symbolic link, or by a file that imports it. */
export type SyncStyle = "link" | "import";

/** The sorts of file that sync writes. An import in place of a link counts as one of the `links`. */
export type SyncPart = "links" | "rules" | "skills" | "settings";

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
  /** Write only these. Default: all. */
  only?: readonly SyncPart[];
  /** Globs from `root`. A file that matches is neither passed on nor written. */
  exclude?: readonly string[];
  /** Every file, from `root` and with `/`, to test translated globs on. Default: none. */
  listFiles?: () => readonly string[] | undefined;
  /** Why a path must be left alone, to follow its name: "is ignored by git". */
  obstacle?: (path: string) => string | undefined;
  /** Whether a path is one person's own, as one that git ignores is. It need not exist. */
  isPrivate?: (path: string) => boolean;
  /** Whether there is a private skill in or below a folder. `source` does not show those. */
  hasPrivateSkill?: (folder: string) => boolean;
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
  /** An `import` is a text that an instruction file imports. */
  kind: "guide" | "import" | "rule" | "skill";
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
    | "no-imports"
    /** The agent takes the rule's globs otherwise. */
    | "globs"
    /** To pass it on would go against what the team has set up. */
    | "switched-off"
    | "manual"
    | "private"
    | "permission"
    | "agent-specific"
    /** The agent has most of it in other files. */
    | "near-copy"
    /** To pass it on would send a text twice, or give `check` something new to report. */
    | "would-warn"
    /** By `only` or `exclude`. */
    | "left-out"
    /** The agent finds it and passes it over, as `reason` says. */
    | "other";
  /** Completes a sentence that starts with the file's name. */
  reason: string;
  /** What the user can do, as a sentence. */
  remedy: string;
}

/** Why there is a gap. */
export type Account = Pick<SyncGap, "cause" | "reason" | "remedy">;

/** A file with text that an agent has had already in the same session. */
export interface SyncDuplicate {
  path: string;
  agent: AgentId;
  /** The first start folder in which it happens. */
  directory: string;
  /** What the repeats cost. */
  tokens: number;
  /** If only some of its passages are repeats: the file that has most of those. */
  sharedWith?: string;
}

/** A file that the changes add to every session at the root, and that is large. */
export interface SyncCost {
  path: string;
  agents: AgentId[];
  tokens: number;
}

/** A link, generated file or settings file that serves only agents that were not asked for. */
export interface SyncLeftover {
  path: string;
  agents: AgentId[];
}

/** An instruction file, its imports and a skill count once for each start folder that they govern. */
export interface SyncTally {
  received: number;
  missed: number;
  duplicatedTokens: number;
  /** What a session at the root is sent at launch: its instructions, and its lists of skills and the like. */
  launchTokens: number;
  listedTokens: number;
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
  /** The largest first. */
  large: SyncCost[];
  /** sync leaves them in place. */
  unneeded: SyncLeftover[];
  diagnostics: Diagnostic[];
}
