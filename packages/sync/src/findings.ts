import type { AgentId } from "@lorewalk/agents";
import type { Tree } from "./tree.ts";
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

const tokensOf = (entries: readonly { tokens: number | null }[]): number =>
  entries.reduce((sum, { tokens }) => sum + (tokens ?? 0), 0);

export function tallyOf(found: readonly Findings[], agent: AgentId, tree: Tree): SyncTally {
  const { launch, listed } = tree.surveyor.launch(agent, tree.job.root);
  const [launchTokens, listedTokens] = [tokensOf(launch), tokensOf(listed)];
  const tally = { received: 0, missed: 0, duplicatedTokens: 0, launchTokens, listedTokens };
  for (const { received, gaps, duplicates } of found.filter((own) => own.agent === agent)) {
    tally.received += received;
    tally.missed += gaps.length;
    for (const { tokens } of duplicates) tally.duplicatedTokens += tokens;
  }
  return tally;
}
