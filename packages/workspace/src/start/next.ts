/* The commands that are worth running, the largest gain first. */

import { formatCount, plural } from "@lorewalk/core/internal";
import type { Finding } from "../check/types.ts";
import type { Session } from "../session.ts";
import { WORTH_SPLITTING } from "../split/worth.ts";
import { existingJob } from "./ci-job.ts";
import type { NextStep, StatusResult } from "./types.ts";

type Found = Omit<StatusResult, "next" | "diagnostics">;

/** The rules about text that an agent loses or gets twice, which links and settings can put right. */
const OF_LAYOUT = ["never-loaded", "context-truncated", "duplicate-load", "import-dropped"];

export async function nextSteps(
  session: Session,
  found: Found,
  findings: readonly Finding[],
): Promise<NextStep[]> {
  const { counts, audit, agents } = found;
  const problems = findings.filter(({ severity }) => severity !== "info");
  const fixable = problems.filter(({ fix }) => fix).length;
  const lost = problems.filter(({ rule, fix }) => !fix && OF_LAYOUT.includes(rule)).length;
  const unshared = new Set(
    findings.flatMap(({ rule, path }) => (rule === "never-loaded" ? path : [])),
  ).size;
  const isAlarming = audit.risky.some(({ risks }) =>
    risks?.some(({ kind }) => kind !== "unpinned-package"),
  );
  const most = Math.max(0, ...agents.map(({ launchTokens }) => launchTokens));
  const isCostly = most >= WORTH_SPLITTING.launch && found.directory === found.root;
  const { tokens: saving = 0 } = isCostly
    ? await (await import("../split/split.ts")).splitSaving(session)
    : {};
  const splits = saving >= WORTH_SPLITTING.saving;
  const showAudit = "shows what agents run or may do here";
  const steps: [command: string, reason: string | false][] = [
    ["audit", isAlarming && showAudit],
    ["check --fix", fixable > 0 && `would fix ${plural(fixable, "problem")}`],
    [
      "sync --dry-run",
      lost > 0 && `shows what a new layout would do for ${plural(lost, "problem")}`,
    ],
    [
      "check",
      problems.length > fixable &&
        `explains ${counts.error > 0 ? "each error and warning" : "each warning"}`,
    ],
    ["split", splits && `would save about ${formatCount(saving)} tokens at launch`],
    [
      "budget --by section",
      !splits &&
        most >= 2 * WORTH_SPLITTING.launch &&
        `shows where the ${formatCount(most)} tokens at launch go`,
    ],
    [
      "init",
      found.files > 0 &&
        !existingJob(session) &&
        !found.baseline &&
        "adds a CI job that fails on new problems",
    ],
    [
      "sync --dry-run",
      lost === 0 &&
        unshared > 0 &&
        agents.length > 1 &&
        `shows what can be done for ${plural(unshared, "file")} that an agent never gets`,
    ],
    ["audit", !isAlarming && Object.values(audit.counts).some(Boolean) && showAudit],
  ];
  if (steps.every(([, reason]) => !reason) && agents.length > 0)
    steps.push(["context", "shows what an agent loads in a folder, and why"]);
  return steps.flatMap(([command, reason]) =>
    reason ? { command: `lorewalk ${command}`, reason } : [],
  );
}
