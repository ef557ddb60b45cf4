import { join } from "node:path";
import { stringsOf, valueAt } from "@lorewalk/agents/internal";
import { clip } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import type { Repository } from "../repository.ts";
import { builtIn } from "../rule.ts";
import { type SettingsFile, settingsFile, unusedIn } from "../settings/files.ts";

const SYSTEM_PATH = /^(?:Read|Edit)\(\/(Users|home|etc|tmp|var|usr|root|private)\//;

/** One slash starts a path from the project, which its author seldom knows. */
function* meantAsAbsolute(
  repository: Repository,
  file: SettingsFile,
  list: string,
): Iterable<Report> {
  const keys = ["permissions", list];
  for (const [i, rule] of stringsOf(valueAt(file.value, keys)).entries()) {
    const top = SYSTEM_PATH.exec(rule)?.[1];
    if (
      !top ||
      repository.source.lstat(join(file.folder, top)) ||
      repository.isIgnored(join(file.folder, top))
    )
      continue;
    yield {
      path: repository.real(file.path),
      line: file.lineOf([...keys, i]),
      subject: rule,
      agents: ["claude"],
      message: `"${clip(rule)}" matches nothing: a path that starts with one slash is relative to the project, not absolute.`,
      hint: `Write "${clip(rule.replace("(/", "(//"))}".`,
    };
  }
}

export const deadPermission = builtIn({
  id: "dead-permission",
  severity: "warning",
  summary: "A permission rule that is malformed, or has no effect.",
  scope: "path",
  *check(found, repository) {
    const file = settingsFile(repository, found);
    if (file?.agent !== "claude") return;
    const lists = ["allow", "ask", "deny"];
    const rulesOf = (list: string): string[] =>
      stringsOf(valueAt(file.value, ["permissions", list]));
    const tool = /^(?:Write|MultiEdit|NotebookEdit)\b/;
    // Beside the rule that does its work, it loses nothing.
    const isCovered = (rule = ""): boolean =>
      tool.test(rule) &&
      lists
        .map(rulesOf)
        .some(
          (rules) =>
            rules.includes(rule) &&
            [rule.replace(tool, "Edit"), "Edit"].some((other) => rules.includes(other)),
        );
    for (const report of unusedIn(repository, file, "permission"))
      yield isCovered(report.subject) ? { ...report, severity: "info" } : report;
    for (const list of lists) yield* meantAsAbsolute(repository, file, list);
  },
});
