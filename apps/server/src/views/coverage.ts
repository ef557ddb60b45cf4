import type { CoverageRow, Verdict } from "@lorewalk/workspace";
import { scan } from "../queries/find.ts";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import { isGuide } from "./shared.ts";
import type { Coverage, Why } from "./types.ts";

export async function coverageRows(
  start: "root" | "own",
  audience: Audience,
  explain = false,
): Promise<CoverageRow[]> {
  const { workspace, isShared } = audience;
  const { isListed } = presenter(audience);
  const files = (await scan.run({}, audience)).files
    .filter((file) => isGuide(file) && isListed(file.path))
    .map(({ path }) => path);
  const from = start === "root" ? workspace.dir : undefined;
  return workspace.overview.coverage({ files, from, repoOnly: !!isShared, explain });
}

export function showCoverage(rows: readonly CoverageRow[], audience: Audience): Coverage {
  const { short } = presenter(audience);
  return {
    rows: rows.map(({ path, from, reach }) => ({ path: short(path), from: short(from), reach })),
  };
}

export function showVerdicts(verdicts: readonly Verdict[], audience: Audience): Why {
  const { place, prose } = presenter(audience);
  return {
    verdicts: verdicts.map(({ agent, loaded, cut, cause, reason, remedy, chain, by }) => ({
      agent,
      reach: cut || cause === "cap" ? "cut" : loaded,
      reason: prose(reason),
      remedy: remedy && prose(remedy),
      places: (chain.length > 0 || !by ? chain : [by]).map(place),
    })),
  };
}
