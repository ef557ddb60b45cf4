import { type Finding, planFixes, runChecks } from "@lorewalk/checks";
import { type Diagnostic, UsageError } from "@lorewalk/core";
import type { Session } from "../session.ts";
import type { CheckOptions, CheckResult, FixResult } from "./index.ts";
import { inputsOf } from "./inputs.ts";
import { applyChange, withBaseline } from "./write.ts";

async function fixAll(
  session: Session,
  options: CheckOptions,
): Promise<{ fixes: FixResult[]; failures: Diagnostic[] }> {
  const { inputs } = await inputsOf(session, options);
  const mendable = runChecks(inputs).findings.filter(
    ({ fix }) => fix?.kind === "edit" || (fix && !session.source.lstat(fix.path)),
  );
  const failures: Diagnostic[] = [];
  const fixes = planFixes(inputs, mendable).map((change) => {
    const failure = options.fix === true ? applyChange(change) : undefined;
    if (failure) failures.push(failure);
    const { path, descriptions, diff } = change;
    return { path, descriptions, diff, applied: options.fix === true && !failure };
  });
  if (fixes.some(({ applied }) => applied)) session.invalidate();
  return { fixes, failures };
}

export async function check(session: Session, options: CheckOptions): Promise<CheckResult> {
  if (
    options.updateBaseline &&
    (session.folder(options.dir) !== session.root || options.baseline === false)
  ) {
    throw new UsageError("A baseline is for the whole repository, so update it from the root.");
  }
  const { fixes, failures = [] } = options.fix ? await fixAll(session, options) : {};
  const { inputs, diagnostics: walked } = await inputsOf(session, options);
  const { agents, files, findings: all } = runChecks(inputs);
  const { findings, baseline } = withBaseline(session, all, options, options.updateBaseline);
  const diagnostics: Finding[] = session.report(walked, failures, findings);
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of diagnostics) counts[severity]++;
  const maxWarnings = options.maxWarnings ?? session.config.check?.maxWarnings;
  return {
    root: session.root,
    agents,
    files,
    passed: counts.error === 0 && counts.warning <= (maxWarnings ?? Infinity),
    counts,
    ...(maxWarnings !== undefined && { maxWarnings }),
    ...(baseline && { baseline }),
    ...(fixes && { fixes }),
    diagnostics,
  };
}
