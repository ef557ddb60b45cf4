import { status } from "../queries/checks.ts";
import type { Audience } from "../queries/query.ts";
import { presenter } from "./present.ts";
import type { Finding, Summary } from "./types.ts";

export async function showStatus(audience: Audience): Promise<Summary> {
  const show = presenter(audience);
  const { root, directory, problems, audit, baseline, diagnostics, agents, ...rest } =
    await status.run({}, audience);
  const { risky, ...counted } = audit;
  return {
    ...rest,
    agents: agents.map(({ costliest, ...agent }) => ({
      ...agent,
      costliest: costliest && { ...costliest, directory: show.short(costliest.directory) },
    })),
    problems: problems.flatMap((one) =>
      show.findings([one]).map((finding: Finding) => ({ ...finding, count: one.count })),
    ),
    audit: {
      ...counted,
      risks: risky.flatMap((item) =>
        (item.risks ?? []).map(({ message }) => ({ ...show.place(item), message })),
      ),
    },
    accepted: baseline?.accepted ?? 0,
    findings: show.findings(diagnostics),
  };
}
