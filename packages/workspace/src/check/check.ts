import { planFixes } from "@lorewalk/checks";
import { type Diagnostic, UsageError } from "@lorewalk/core";
import type { Session } from "../session.ts";
import { judgeWorkingTree } from "./judge.ts";
import { resultOf } from "./result.ts";
import type { CheckOptions, CheckResult, FixResult } from "./types.ts";
import { applyFixes, withBaseline } from "./write.ts";

async function fixAll(
  session: Session,
  options: CheckOptions,
): Promise<{ fixes: FixResult[]; failures: Diagnostic[] }> {
  const { inputs, findings } = await judgeWorkingTree(session, options);
  const fixable = findings.filter(
    ({ fix }) => fix?.kind === "edit" || (fix && !session.source.lstat(fix.path)),
  );
  const changes = planFixes(inputs, fixable);
  const failures = options.fix === true ? applyFixes(session.root, inputs.source, changes) : [];
  const failed = new Set(failures.map(({ path }) => path));
  const fixes = changes.map(({ path, descriptions, diff }) => {
    return { path, descriptions, diff, applied: options.fix === true && !failed.has(path) };
  });
  if (fixes.some(({ applied }) => applied)) session.invalidate();
  return { fixes, failures };
}

export async function check(session: Session, options: CheckOptions): Promise<CheckResult> {
  if (
    options.updateBaseline &&
    (session.folder(options.dir) !== session.root || options.files || options.baseline === false)
  ) {
    throw new UsageError("A baseline is for the whole repository, so update it from the root.");
  }
  if (options.overlay && (options.fix === true || options.updateBaseline))
    throw new UsageError("Nothing can be written from unsaved text.");
  if (options.since !== undefined && options.updateBaseline)
    throw new UsageError("A baseline holds all findings, not only those since a revision.");
  const { fixes, failures = [] } = options.fix ? await fixAll(session, options) : {};
  const since =
    options.since === undefined
      ? undefined
      : await (await import("./since.ts")).judgeChange(session, options, {
          base: options.since,
          toWorkingTree: true,
        });
  const judged = since?.after ?? (await judgeWorkingTree(session, options));
  const { findings, baseline } = withBaseline(
    session,
    judged.findings,
    options,
    options.updateBaseline,
  );
  const all = session.report(judged.walked, failures, findings);
  return resultOf(judged, since?.brought(all) ?? all, options, {
    ...(since && { since: since.base }),
    ...(baseline && { baseline }),
    ...(fixes && { fixes }),
  });
}
