import { isFixtureFolder } from "@lorewalk/agents/internal";
import { AUDIT_KINDS } from "@lorewalk/agents/manifests";
import { groupBy } from "@lorewalk/core/internal";
import { audit } from "../audit/audit.ts";
import type { AuditItem, AuditResult } from "../audit/types.ts";
import { check } from "../check/check.ts";
import type { Finding } from "../check/types.ts";
import { budget } from "../cost/cost.ts";
import type { BudgetRow } from "../cost/index.ts";
import type { Session } from "../session.ts";
import { nextSteps } from "./next.ts";
import type { AgentSummary, StatusOptions, StatusResult } from "./types.ts";

function summaryOf(
  { catalog, root }: Session,
  rows: readonly [BudgetRow, ...BudgetRow[]],
  dir: string,
): AgentSummary {
  const [{ agent }] = rows;
  const {
    tokens = 0,
    listedTokens = 0,
    unknown = 0,
  } = rows.find(({ directory }) => directory === dir) ?? {};
  const real = rows.filter(({ directory }) => !isFixtureFolder(directory, root, dir));
  const [most] = real.filter((row) => row.tokens > tokens).sort((a, b) => b.tokens - a.tokens);
  return {
    agent,
    name: catalog.agent(agent).name,
    launchTokens: tokens,
    listedTokens,
    unknown,
    ...(most && {
      costliest: { directory: most.directory, launchTokens: most.tokens },
    }),
    cutIn: real.filter(({ truncated }) => truncated).length,
  };
}

/** Errors first. Text that an agent loses matters more than a line that is out of date. */
const rankOf = ({ severity, agents }: Finding): number =>
  severity === "error" ? 0 : agents ? 1 : 2;

function problemsOf(findings: readonly Finding[]): StatusResult["problems"] {
  const shown = findings.filter(({ severity }) => severity !== "info");
  return [...groupBy(shown, ({ rule, severity }) => `${rule} ${severity}`).values()]
    .map((group) => ({ ...group[0], count: group.length }))
    .sort((a, b) => rankOf(a) - rankOf(b) || b.count - a.count);
}

const sortOf = ({ label }: AuditItem): string =>
  /MCP server|hook\b|^Script$/i.exec(label)?.[0].replace(/^[SH]/, (first) => first.toLowerCase()) ??
  "command";

function auditSummary({ items, unknown }: AuditResult): StatusResult["audit"] {
  const byKind = groupBy(items, ({ kind }) => kind);
  const counts = Object.fromEntries(
    AUDIT_KINDS.map((kind) => [kind, byKind.get(kind)?.length ?? 0]),
  );
  return {
    counts: counts as StatusResult["audit"]["counts"],
    runs: [...groupBy(byKind.get("runs") ?? [], sortOf)].map(([label, own]) => ({
      label,
      count: own.length,
    })),
    risky: items.filter(({ risks }) => risks?.length),
    unknown: unknown.filter(({ mayRun }) => mayRun).length,
  };
}

export async function status(
  session: Session,
  { dir, onStep }: StatusOptions,
): Promise<StatusResult> {
  const directory = session.folder(dir);
  onStep?.("Checking the instructions");
  const checked = await check(session, { dir });
  onStep?.("Counting tokens");
  const rows = checked.agents.length > 0 ? (await budget(session, { dir })).rows : [];
  const byAgent = groupBy(rows, ({ agent }) => agent);
  onStep?.("Listing what runs");
  const audited = await audit(session, { dir });
  const { root, files, counts, baseline, withoutHistory, unmodelled = [] } = checked;
  const found = {
    ...{ root, directory, files, counts, unmodelled },
    ...(baseline && { baseline }),
    ...(withoutHistory && { withoutHistory }),
    agents: checked.agents.flatMap((agent) => {
      const own = byAgent.get(agent);
      return own ? summaryOf(session, own, directory) : [];
    }),
    problems: problemsOf(checked.diagnostics),
    audit: auditSummary(audited),
  };
  onStep?.("Looking for savings");
  // What went wrong in reading is among the findings of `check`.
  return { ...found, next: await nextSteps(session, found, checked.diagnostics), diagnostics: [] };
}
