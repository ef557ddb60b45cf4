import type { AgentId } from "@lorewalk/agents";
import type { Diagnostic } from "@lorewalk/core";
import type { FileKind } from "../find/types.ts";

export interface SessionsOptions {
  /** A date, or a length such as `30d`, `2w` or `12h`. Default: `30d`, unless there are `logs`. */
  since?: string;
  /** Default: all whose logs can be read. */
  agents?: readonly AgentId[];
  /** Read these logs, and look for no others. */
  logs?: readonly string[];
}

export interface SessionHead {
  id: string;
  agent: AgentId;
  /** Null if the log does not say. */
  version: string | null;
  directory: string;
  started: string;
  log: string;
}

/** A way in which a log disagrees with lorewalk's model of its agent. */
export interface Difference {
  path: string;
  /** The log lacks the file, has one that the model leaves out, has it at launch, or has other text. */
  kind: "missing" | "unexpected" | "early" | "text";
  /** Completes a sentence that starts with the file's name. */
  reason: string;
  /** What older versions are known to do, as a sentence, if that explains it. */
  explanation?: string;
}

export interface LoggedSession extends SessionHead {
  loaded: {
    path: string;
    when: "launch" | "on-read";
    /** The log cannot show it, so this is by the model. */
    inferred?: true;
    /** Only this sub-agent got it. */
    subagent?: string;
  }[];
  differences: Difference[];
  /** The sub-agents that ran. */
  subagents: string[];
  compactions: number;
  /** Rows that are damaged, or of a kind that is not known. */
  skippedRows: number;
}

/** A file of another worktree counts under its path in this one. */
export interface FileUse {
  path: string;
  kind: FileKind | "import";
  /** The sessions that loaded, listed or used it. */
  sessions: number;
  /** In this many of those, that is inferred. */
  inferred: number;
  /** The calls of a skill, command or sub-agent. */
  uses: number;
  /** Estimated, over each time that it was sent. For a skill, only its entry in the list counts. */
  tokens: number;
}

export interface SessionsResult {
  root: string;
  /** Null if there is no limit. */
  since: string | null;
  /** The agents whose logs were looked at. */
  agents: AgentId[];
  /** The newest first. */
  sessions: LoggedSession[];
  starts: { directory: string; sessions: number }[];
  files: FileUse[];
  /** Skills that their agents listed in every session, and that nobody used. */
  neverUsed: string[];
  /** Instruction files and rules of those sessions' agents that none of them loaded. */
  neverLoaded: string[];
  edits: {
    /** By the agents' own tools. An edit through the shell is not seen. */
    total: number;
    /** Those made without an instruction file that governs the edited file. */
    uninstructed: number;
    missed: { path: string; edits: number; sessions: number }[];
  };
  /** The sessions' differences, each once. */
  differences: (Difference & Pick<SessionHead, "agent" | "version"> & { sessions: number })[];
  skippedRows: number;
  diagnostics: Diagnostic[];
}
