import type { AgentId } from "@lorewalk/agents";
import type { Diagnostic } from "@lorewalk/core";
import type {
  SplitAgent,
  SplitChoices,
  SplitFailure,
  SplitMove,
  SplitSuggestion,
} from "@lorewalk/split";

export type {
  SplitAgent,
  SplitEvidence,
  SplitFailure,
  SplitMove,
  SplitSuggestion,
} from "@lorewalk/split";

export interface SplitOptions extends SplitChoices {
  /** The instruction file to split. Default: those of the root. */
  file?: string;
  /** Default: the configured agents, or else those that the repository uses. */
  agents?: readonly AgentId[];
  write?: boolean;
}

export interface SplitChange {
  path: string;
  /** `share` is a link, import or copy that gives moved text to another agent. `set` raises a cap. */
  action: "edit" | "create" | "share" | "set";
  /** As `git apply` takes it, from the root. */
  diff: string;
}

export interface SplitResult {
  root: string;
  /** The largest first. */
  moves: SplitMove[];
  suggestions: SplitSuggestion[];
  agents: SplitAgent[];
  changes: SplitChange[];
  /** Only moves that were asked for can fail, and nothing is then written. Others become suggestions. */
  proof: { passed: boolean; failures: SplitFailure[] };
  /** Every change was made. One that failed has a `split-failed` diagnostic. */
  applied: boolean;
  diagnostics: Diagnostic[];
}

export interface SplitSaving {
  /** What `split` would take out of a session at the root, for the agent that gains most. */
  tokens: number;
  moves: number;
}
