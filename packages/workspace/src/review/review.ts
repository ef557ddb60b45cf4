import { isFixtureFolder } from "@lorewalk/agents/internal";
import { allFilesOf } from "@lorewalk/agents/manifests";
import { type Audited, openAudit, sensitiveIn, worstFirst } from "@lorewalk/checks/internal";
import { relativePosix } from "@lorewalk/core/internal";
import { type Compared, compareStates, reviewMarkdown, type Tree } from "@lorewalk/cost/internal";
import type { Judged } from "../check/judge.ts";
import { resultOf } from "../check/result.ts";
import { judgeChange } from "../check/since.ts";
import { withBaseline } from "../check/write.ts";
import { planFor } from "../cost/cost.ts";
import type { Session } from "../session.ts";
import { changedModes } from "./modes.ts";
import { movedSubmodules } from "./submodules.ts";
import type { ReviewOptions, ReviewResult } from "./types.ts";

const auditedAt = ({ surveyor, inputs }: Judged, { paths }: Tree): Audited =>
  openAudit(
    surveyor,
    inputs,
    paths.map((path) => relativePosix(surveyor.root, path)),
  );

function compared({ surveyor, inputs }: Judged, { files, effects }: Audited): Compared {
  const hooks = effects.map(({ file, effect, named }) => ({
    path: file.path,
    key: effect.key,
    named,
  }));
  // An editor's settings are found by their name, and concern an agent only by what they hold.
  const isAgents = (path: string): boolean =>
    !allFilesOf(surveyor.catalog).matching(surveyor.name(path))[0]?.onlyIf;
  return { surveyor, files: inputs.files.filter(isAgents), inventory: files, hooks };
}

export async function review(session: Session, options: ReviewOptions): Promise<ReviewResult> {
  const { root, catalog } = session;
  const { failOn = [] } = options;
  // A change reaches the whole repository, wherever the command is run.
  const since = await judgeChange(session, { ...options, dir: root }, options);
  const { base, head = null, before, after, change } = since;
  const stored = head ? after.inputs.source : undefined;
  const { findings } = withBaseline(after.session, after.findings, options, false, stored);
  const brought = since.brought(after.session.report(after.walked, findings)).sort(worstFirst);
  const { passed, counts, diagnostics } = resultOf(after, brought, options);

  const [was, is] = [auditedAt(before, change.before), auditedAt(after, change.after)];
  for (const { path } of was.files) change.renamedTo(path);
  for (const path of changedModes(session, base, head)) change.markChanged(path);
  const isReported = (path: string, line: number): boolean =>
    diagnostics.some(
      (one) =>
        one.rule === "invisible-text" &&
        one.severity !== "info" &&
        one.path === path &&
        one.line === line,
    );
  const found = sensitiveIn(was, is, change, isReported);
  const sensitive = [...movedSubmodules(session, is, base, head), ...found.sensitive];

  const files = [
    ...before.inputs.files.map((path) => change.pathAfter(path)),
    ...after.inputs.files,
  ];
  const plan = planFor(after.session, after.surveyor, { files, dir: root });
  // Nobody starts an agent among templates or fixtures, so those count only where they change.
  const edited = new Set(
    plan.files
      .filter(({ path }) => change.textBefore(path) !== change.textAfter(path))
      .map(({ folder }) => folder),
  );
  const used = new Set([...before.agents, ...after.agents]);
  const comparison = compareStates(compared(before, was), compared(after, is), change, {
    ...plan,
    agents:
      used.size > 0 ? catalog.agents.map(({ id }) => id).filter((id) => used.has(id)) : plan.agents,
    folders: plan.folders.filter(
      (folder) =>
        after.surveyor.source.stat(folder) &&
        (edited.has(folder) || !isFixtureFolder(folder, root)),
    ),
  });
  const needsAttention = sensitive.length + counts.warning + comparison.lost.length > 0;
  const failsOn = [...new Set(failOn)].filter((kind) =>
    sensitive.some((item) => item.kind === kind),
  );
  const facts = {
    ...{ root, base, head },
    verdict: !passed
      ? ("fail" as const)
      : needsAttention
        ? ("attention" as const)
        : ("pass" as const),
    passed: passed && failsOn.length === 0,
    ...{ counts, sensitive, ...comparison, permissions: found.permissions, diagnostics },
  };
  const agentName = (id: string): string => allFilesOf(catalog).agent(id).name;
  return { markdown: reviewMarkdown({ ...facts, failsOn, agentName }), ...facts };
}
