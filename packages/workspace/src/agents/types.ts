import type {
  AgentContext,
  AgentFlags,
  AgentId,
  AgentInfo,
  ClaudeSettings,
  Verdict,
} from "@lorewalk/agents";
import type { Diagnostic } from "@lorewalk/core";
import type { SessionHead } from "../sessions/types.ts";

export type {
  AgentId,
  AgentInfo,
  Cap,
  ClaudeHook,
  Cut,
  Entry,
  Listed,
  Omission,
  Place,
  Stripped,
  Unlisted,
  Verdict,
} from "@lorewalk/agents";

interface StartOptions extends AgentFlags {
  /** Leaves out the home, the system, ignored files and all above the repository. */
  repoOnly?: boolean;
}

export interface ContextOptions extends StartOptions {
  /** Where the agent starts. */
  dir?: string;
  /** Default: `claude`. */
  agent?: AgentId;
  /** Files that it reads after launch, from the workspace's folder. */
  read?: readonly string[];
  /** Counts tokens with o200k, and not by estimate. */
  exact?: boolean;
}

export interface ContextResult extends AgentContext, Omit<AgentInfo, "id"> {
  subagent?: string;
  tokenizer: "estimate" | "o200k";
  /** What the totals leave out, each as a phrase. */
  notCounted: string[];
  totals: Record<
    "launch" | "onRead" | "listed" | "listedOnRead",
    { files: number; bytes: number; tokens: number }
  >;
}

export interface ContextsResult {
  agent: "all";
  directory: string;
  agents: ContextResult[];
  diagnostics: Diagnostic[];
}

export interface WhyOptions extends StartOptions {
  /** From the workspace's folder. */
  file: string;
  /** Only this line of it. */
  line?: number;
  /** The files that the agents read after launch. Default: whichever would bring `file`. */
  read?: readonly string[];
  /** Where the agents start. */
  from?: string;
  /** Default: every agent. */
  agent?: AgentId;
  /** What really happened in one session: its log, the start of its id, or `last`. */
  session?: string;
}

export interface TextOptions extends Omit<WhyOptions, "file" | "line"> {
  /** The words to find, in any letter case and with any line breaks. */
  text: string;
  /** Ends the search early, with its reason. */
  signal?: AbortSignal;
}

export interface TextResult {
  session?: SessionHead;
  directory: string;
  /** The first 50, by path. For a session, those that arrived come first. */
  matches: { path: string; line: number; endLine: number; verdicts: Verdict[] }[];
  total: number;
  diagnostics: Diagnostic[];
}

export interface WhyResult {
  session?: SessionHead;
  file: string;
  line?: number;
  /** If it does not, the verdicts say what would happen once it does. */
  exists: boolean;
  directory: string;
  verdicts: Verdict[];
  diagnostics: Diagnostic[];
}

export interface SettingsOptions
  extends Pick<StartOptions, "repoOnly" | "settingsFile" | "settingSources"> {
  dir?: string;
  showSecrets?: boolean;
}

export type SettingsResult = ClaudeSettings;
