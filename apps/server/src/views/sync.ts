import { groupBy, oncePer, plural } from "@lorewalk/core/internal";
import { gapCause, SYNC_TALLY, SYNC_TALLY_NOTE, SYNC_VERBS } from "@lorewalk/workspace/internal";
import { guardOf, screenDiagnostics } from "../privacy/guard.ts";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Sync, Views } from "./types.ts";

/** A report asks once for each agent, and its files do not change in between. */
const planForAll = oncePer(({ workspace }: Audience) => workspace.sync({ dryRun: true }));

/** The plan of `sync` or, for an agent that it would leave out, of `sync --agent`. */
export async function showSync({ agent }: Views["sync"][0], audience: Audience): Promise<Sync> {
  const { workspace } = audience;
  const { short, prose, findings } = presenter(audience);
  const isUsed = (await workspace.overview.usedAgents()).includes(agent);
  const asked = {
    isUsed,
    note: SYNC_TALLY_NOTE,
    command: isUsed ? "lorewalk sync" : `lorewalk sync --agent ${agent}`,
  };
  if (!isUsed && audience.isShared)
    return {
      ...asked,
      isPlanned: false,
      changes: [],
      tally: [],
      gaps: [],
      remarks: [],
      findings: [],
    };
  const plan = await (isUsed
    ? planForAll(audience)
    : workspace.sync({ dryRun: true, agents: [agent] }));
  const own = <T extends { agent: string }>(items: readonly T[]): T[] =>
    items.filter((item) => item.agent === agent);
  return {
    ...asked,
    isPlanned: true,
    changes: plan.changes.map(({ path, action, reason, replaces, diff }) => ({
      path: short(path),
      verb: SYNC_VERBS[action],
      reason: prose(reason),
      replaces,
      diff,
    })),
    tally: own(plan.agents).flatMap(({ before, after }) =>
      SYNC_TALLY.map(([key, title]) => ({ title, before: before[key], after: after[key] })),
    ),
    gaps: [...groupBy(own(plan.gaps), gapCause).values()].map((same) => ({
      reason: prose(same[0].reason),
      remedy: prose(same[0].remedy),
      places: same.map(({ path, directory }) => ({
        path: short(path),
        directory: short(directory),
      })),
    })),
    remarks: [
      ...plan.large.map(({ path, tokens }) => ({
        path: short(path),
        text: `adds ${plural(tokens, "token")} to every session. --exclude leaves it out`,
      })),
      ...plan.unneeded.map(({ path }) => ({
        path: short(path),
        text: "is not needed by these agents, and is left for you to remove",
      })),
      ...own(plan.duplicates).map(({ path, tokens }) => ({
        path: short(path),
        text: `repeats ${plural(tokens, "token")} that the agent has had already`,
      })),
    ],
    findings: findings(screenDiagnostics(plan, guardOf(audience)).diagnostics),
  };
}
