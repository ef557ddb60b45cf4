import type { AgentId } from "@lorewalk/agents";
import type { Diagnostic } from "@lorewalk/core";
import type { Edit, Replacement } from "@lorewalk/edits";

/** A change that is safe to make unasked. */
export type Fix = Edit & { description: string };

export interface Finding extends Diagnostic {
  /** What it is about, in words that stay the same when lines move. A baseline goes by this. */
  subject?: string;
  /** The agents that it affects. */
  agents?: AgentId[];
  fix?: Fix;
  /** A replacement in its line that is likely right, but not safe to make unasked. */
  suggestion?: Pick<Replacement, "remove" | "insert">;
  /** What went wrong, in words that all findings with the same cause share. */
  cause?: string;
  /** For a `stale-` rule: the evidence that decided it. */
  signal?: string;
  /** The commit that made it so. */
  commit?: string;
  /** How large an overrun is. A baseline accepts it only up to the amount that it records. */
  size?: { amount: number; unit: string };
  /** With `since`: the changed file that brought it, if that is not its own. */
  causedBy?: { path: string; line: number };
}

/** A finding as a rule gives it. The rule's own name and severity are filled in. */
export type Report = Omit<Finding, "rule" | "severity"> &
  Partial<Pick<Finding, "rule" | "severity">>;
