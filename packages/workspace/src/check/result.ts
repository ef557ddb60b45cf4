import type { Finding } from "@lorewalk/checks";
import type { Judged } from "./judge.ts";
import type { CheckOptions, CheckResult } from "./types.ts";

export function resultOf(
  { session, agents, files, unmodelled, withoutHistory }: Judged,
  diagnostics: Finding[],
  options: CheckOptions,
  more: Pick<CheckResult, "baseline" | "fixes" | "since"> = {},
): CheckResult {
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of diagnostics) counts[severity]++;
  const maxWarnings = options.maxWarnings ?? session.config.check?.maxWarnings;
  return {
    root: session.root,
    agents,
    files,
    ...(unmodelled.length > 0 && { unmodelled }),
    passed: counts.error === 0 && counts.warning <= (maxWarnings ?? Infinity),
    counts,
    ...(maxWarnings !== undefined && { maxWarnings }),
    ...more,
    ...(withoutHistory && { withoutHistory }),
    diagnostics,
  };
}
