import type { AgentId } from "@lorewalk/agents";
import type { Diagnostic } from "@lorewalk/core";

/** What Claude Code's hooks do. Each can be left out. */
export type InstallPart =
  "instructions" | "index" | "state" | "recall" | "guards" | "extract" | "summary" | "consolidate";

export interface UninstallOptions {
  agent: AgentId;
  dir?: string;
  /** Which of the agent's settings files. Default: `local` for Claude Code, else `project`. */
  scope?: "local" | "project" | "user";
  /** Shows the change, and writes nothing. */
  dryRun?: boolean;
}

export interface InstallOptions extends UninstallOptions {
  /** The words that start lorewalk, such as `["/usr/bin/node", "/opt/lorewalk/dist/bin.js"]`. */
  command: readonly string[];
  without?: readonly InstallPart[];
  /** Adds the HOOKS.yaml guards for an agent that gets only the MCP server by default. */
  with?: readonly "guards"[];
}

export interface InstallResult {
  agent: AgentId;
  /** The settings file. Absent where the agent's own command has to make the change. */
  path?: string;
  changed: boolean;
  /** The change as the hunks of a unified diff, with secrets redacted. */
  diff: string;
  /** Each file that changes. `path` is the first, and `diff` has the hunks of all. */
  changes: { path: string; diff: string }[];
  /** What the user has to run. */
  instructions?: string;
  diagnostics: Diagnostic[];
}

export interface AdapterOptions {
  /** What the agent gave the hook on stdin. */
  event: Record<string, unknown>;
  /** Why `event` is not all of that. A tool call is then denied where a guard might apply. */
  unreadable?: string;
  /** Ends running scripts and model commands. */
  signal?: AbortSignal;
  without?: readonly InstallPart[];
  /** Takes the lines that a `log` hook prints. */
  print?(line: string): void;
}

export interface AnswerOptions extends AdapterOptions {
  agent: AgentId;
}

export interface GuardStatus {
  /** The hook's name, or else its file and line. */
  name: string;
  live: boolean;
  /** Why it is not. */
  reason?: string;
  /** Whether it can stop a tool call. A file that does not load may hold such a hook. */
  blocks: boolean;
  /** Why teammates do not get it. */
  unshared?: string;
  _source: string;
  _line: number;
}

export interface AgentStatus {
  agent: AgentId;
  /** Whether the repository uses it. */
  inUse: boolean;
  /** Why teammates do not get this connection. */
  unshared?: string;
  /** Whether its settings hold lorewalk's guards. */
  installed: boolean;
  /** The settings file that does. */
  path?: string;
  /** Why no guard at all is live in it. */
  reason?: string;
  guards: GuardStatus[];
}

export interface DoctorResult {
  /** Whether every guard is live in each agent that is in use or connected. With none, in all. */
  allLive: boolean;
  agents: AgentStatus[];
  diagnostics: Diagnostic[];
}
