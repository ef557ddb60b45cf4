import { groupBy, oncePer } from "@lorewalk/core/internal";
import type { SyncGap } from "@lorewalk/workspace";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Sync, Views } from "./types.ts";

/** A report asks once for each agent, and its files do not change in between. */
const planFor = oncePer(({ workspace }: Audience) => workspace.sync({ dryRun: true }));

export async function showSync({ agent }: Views["sync"][0], audience: Audience): Promise<Sync> {
  const { short, prose } = presenter(audience);
  const plan = await planFor(audience);
  const byFile = (gaps: SyncGap[]) =>
    groupBy(
      gaps.filter((gap) => gap.agent === agent),
      ({ path }) => path,
    );
  const left = byFile(plan.gaps);
  return {
    gaps: [...byFile(plan.gapsBefore)].flatMap(([path, gaps]) => {
      const remedies = new Map(left.get(path)?.map(({ directory, remedy }) => [directory, remedy]));
      const alike = groupBy(
        gaps,
        ({ reason, directory }) => `${reason}\0${remedies.get(directory)}`,
      );
      return [...alike.values()].map((same) => {
        const remedy = remedies.get(same[0].directory);
        return {
          path: short(path),
          directories: same.map(({ directory }) => short(directory)),
          reason: prose(same[0].reason),
          remedy: remedy && prose(remedy),
        };
      });
    }),
    changes: plan.changes.map(({ path, action, reason }) => {
      return { path: short(path), action, reason: prose(reason) };
    }),
    isUsed: plan.agents.some((one) => one.agent === agent),
  };
}
