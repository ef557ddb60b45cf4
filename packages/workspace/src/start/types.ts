import type { AgentId } from "@lorewalk/agents";
import type { AuditKind } from "@lorewalk/agents/manifests";
import type { AuditItem, Finding } from "@lorewalk/checks";
import type { Diagnostic } from "@lorewalk/core";
import type { CheckResult } from "../check/types.ts";

export interface StatusOptions {
  /** Only what concerns this folder, and a session started in it. */
  dir?: string;
  /** Is told each step before it starts. */
  onStep?: (step: string) => void;
}

/** A session started in the folder. */
export interface AgentSummary {
  agent: AgentId;
  name: string;
  /** Of its instruction files. */
  launchTokens: number;
  /** Of its lists of skills and the like. */
  listedTokens: number;
  /** How many MCP servers and hooks add text that only running them would show. */
  unknown: number;
  /** The folder in which it gets the most, if that is more. */
  costliest?: { directory: string; launchTokens: number };
  /** In how many folders it cuts or drops text at one of its caps. */
  cutIn: number;
}

export interface NextStep {
  command: string;
  /** Completes a sentence that starts with the command. */
  reason: string;
}

export interface StatusResult
  extends Pick<CheckResult, "root" | "files" | "counts" | "baseline" | "withoutHistory"> {
  directory: string;
  agents: AgentSummary[];
  /** The first finding of each rule that has errors or warnings, the worst first, and how many it has. */
  problems: (Finding & { count: number })[];
  /** How many items of each kind `audit` has, those with a risk, and how many files it did not understand. */
  audit: {
    counts: Record<AuditKind, number>;
    runs: { label: string; count: number }[];
    risky: AuditItem[];
    unknown: number;
  };
  unmodelled: NonNullable<CheckResult["unmodelled"]>;
  /** In order of gain. */
  next: NextStep[];
  diagnostics: Diagnostic[];
}

export interface InitOptions {
  /** What the CI job gives to `npm install`. Default: the repository's own dependency, or else `fallback`. */
  from?: string;
  fallback: string;
  /** Only plan. */
  dryRun?: boolean;
}

export interface InitChange {
  path: string;
  reason: string;
}

export interface InitResult {
  root: string;
  changes: InitChange[];
  /** The files that were there already, and are left as they are. */
  kept: string[];
  /** Every change was made. */
  applied: boolean;
  /** What the new CI job installs. */
  from?: string;
  /** What is left for a person to do. */
  todo: string[];
  diagnostics: Diagnostic[];
}
