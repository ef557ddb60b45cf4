import type { AgentId } from "@lorewalk/agents";
import type { SyncDuplicate, SyncGap, SyncTally } from "./types.ts";

/** What one agent gets of some guides, rules or skills. */
export interface Findings {
  agent: AgentId;
  /** How many texts it gets. */
  received: number;
  gaps: SyncGap[];
  duplicates: SyncDuplicate[];
}

export function noFindings(agent: AgentId): Findings {
  return { agent, received: 0, gaps: [], duplicates: [] };
}

export function tallyOf(found: readonly Findings[], agent: AgentId): SyncTally {
  const tally = { received: 0, missed: 0, duplicatedTokens: 0 };
  for (const { received, gaps, duplicates } of found.filter((own) => own.agent === agent)) {
    tally.received += received;
    tally.missed += gaps.length;
    for (const { tokens } of duplicates) tally.duplicatedTokens += tokens;
  }
  return tally;
}
