import { isOnDemand, isSentWhole } from "@lorewalk/agents/internal/kinds";
import type { CoverageRow, Verdict } from "@lorewalk/workspace";
import { type Audience, folderIn } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Coverage, Views, Why } from "./types.ts";

export async function coverageRows(
  { start, from }: Views["coverage"][0],
  audience: Audience,
  explain = false,
): Promise<{ rows: CoverageRow[]; grid: Coverage }> {
  const { workspace, isShared } = audience;
  const { isListed, short, folder } = presenter(audience);
  const files = await workspace.overview.files();
  const kinds = new Map(
    [...files.filter(isSentWhole), ...files.filter(isOnDemand)]
      .filter(({ path }) => isListed(path))
      .map(({ path, kind }) => [path, kind]),
  );
  const rows = await workspace.overview.coverage({
    files: [...kinds.keys()],
    from: start === "root" ? folderIn(audience, folder(from)) : undefined,
    repoOnly: !!isShared,
    explain,
  });
  const agents = await workspace.overview.agents();
  const linkTarget = (path: string): string | undefined => {
    const real = workspace.overview.realPath(path);
    return real !== path && workspace.overview.isOwn(path) ? short(real) : undefined;
  };
  const shown = rows.map(({ path, from, reach, dropped }) => ({
    path: short(path),
    realPath: linkTarget(path),
    kind: kinds.get(path) ?? "",
    from: short(from),
    reach: dropped
      ? reach.map((how, i) => (dropped.includes(agents[i]?.id ?? "") ? "dropped" : how))
      : reach,
  }));
  return { rows, grid: { rows: shown } };
}

export function showVerdicts(verdicts: readonly Verdict[], audience: Audience): Why {
  const { place, prose } = presenter(audience);
  return {
    verdicts: verdicts.map(({ agent, loaded, cut, cause, reason, remedy, chain, by }) => ({
      agent,
      reach: cause === "cap" && !cut ? "dropped" : cut ? "cut" : loaded,
      isOnRequest: cause === "on-request",
      reason: prose(reason),
      remedy: remedy && prose(remedy),
      places: (chain.length > 0 || !by ? chain : [by]).map(place),
    })),
  };
}
