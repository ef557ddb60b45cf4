import { groupBy, oncePer, plural } from "@lorewalk/core/internal";
import type { SyncGap } from "@lorewalk/workspace";
import { guardOf, screenDiagnostics } from "../privacy/guard.ts";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Sync, Views } from "./types.ts";

const VERBS = {
  link: "link",
  import: "import",
  translate: "rule",
  set: "setting",
  remove: "remove",
};
const TALLY = {
  received: "Received",
  missed: "Missed",
  duplicatedTokens: "Duplicated tokens",
} as const;
const gapCause = (gap: SyncGap): string =>
  `${gap.kind} ${gap.cause} ${gap.cause === "other" ? gap.reason : ""}`;

/** A report asks once for each agent, and its files do not change in between. */
const planForAll = oncePer(({ workspace }: Audience) => workspace.sync({ dryRun: true }));

/** The plan of `sync` or, for an agent that it would leave out, of `sync --agent`. */
export async function showSync({ agent }: Views["sync"][0], audience: Audience): Promise<Sync> {
  const { workspace } = audience;
  const { short, prose, findings } = presenter(audience);
  const isUsed = (await workspace.overview.usedAgents()).includes(agent);
  const asked = { isUsed, command: isUsed ? "lorewalk sync" : `lorewalk sync --agent ${agent}` };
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
      verb: VERBS[action],
      reason: prose(reason),
      replaces,
      diff,
    })),
    tally: own(plan.agents).flatMap(({ before, after }) =>
      (Object.keys(TALLY) as (keyof typeof TALLY)[]).map((key) => ({
        title: TALLY[key],
        before: before[key],
        after: after[key],
      })),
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
      ...own(plan.duplicates).map(({ path, tokens }) => ({
        path: short(path),
        text: `repeats ${plural(tokens, "token")} that the agent has had already`,
      })),
    ],
    findings: findings(screenDiagnostics(plan, guardOf(audience)).diagnostics),
  };
}
