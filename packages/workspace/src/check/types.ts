import type { AgentId } from "@lorewalk/agents";
import type { CheckReport, Finding } from "@lorewalk/checks";
import type { HistoryLack } from "../git-state.ts";

export type { Finding } from "@lorewalk/checks";
export type { HistoryLack } from "../git-state.ts";

export interface CheckOptions {
  /** Report only the files in this folder. */
  dir?: string;
  /** Report only these files. On a workspace that is kept open, this is quick. */
  files?: readonly string[];
  /** Unsaved text, by path, to judge in place of what is on the disk. */
  overlay?: Readonly<Record<string, string>>;
  /** Report only what is new, or worse, since the working tree left this revision. */
  since?: string;
  /** Judge these agents, and not those that the repository uses. */
  agents?: readonly AgentId[];
  /** Also read the home, the system, ignored files and all above the repository. */
  withPrivate?: boolean;
  /** Also report, as errors, the gaps that `sync` would close. */
  parity?: boolean;
  maxTokens?: number;
  maxTotalTokens?: number;
  maxWarnings?: number;
  /** Leaves out `stale-symbol`, which has to read the source. */
  skipSymbols?: boolean;
  /** The file of accepted findings, from the workspace's folder. `false` uses none. */
  baseline?: string | false;
  /** Accepts the present errors and warnings, by writing them to the baseline. */
  updateBaseline?: boolean;
  /** Makes the safe changes, or with `dry-run` only lists them. */
  fix?: boolean | "dry-run";
}

export interface FixResult {
  path: string;
  descriptions: string[];
  diff: string;
  applied: boolean;
}

export interface CheckResult {
  root: string;
  agents: readonly AgentId[];
  /** How many files were read. */
  files: number;
  /** The agents whose files got the text rules, but whose loading is not modelled. */
  unmodelled?: CheckReport["unmodelled"];
  /** There is no error, and no more warnings than `maxWarnings`. */
  passed: boolean;
  counts: { error: number; warning: number; info: number };
  maxWarnings?: number;
  /** With `since`: the commit that was compared. */
  since?: string;
  baseline?: { path: string; accepted: number; written: boolean };
  fixes?: FixResult[];
  /** Why the findings that need git's history are missing, if they are. */
  withoutHistory?: HistoryLack;
  diagnostics: Finding[];
}
