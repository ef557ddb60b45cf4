import { dirname } from "node:path";
import { clip, groupBy, isInside } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import { type FailedImport, failedImports } from "../imports.ts";
import { caseFix, likelyPath, withRightCase } from "../paths.ts";
import type { Project } from "../project.ts";
import { builtIn, reportsOf } from "../rule.ts";
import { hasExtension } from "../stale/mention.ts";
import { listed } from "../wording.ts";

function judge(project: Project, { at, written, losses }: FailedImport): Report | undefined {
  const [{ path: missing }] = losses;
  // Each machine may have its own copy of these.
  if (!isInside(missing, project.root) || project.isIgnored(missing)) return undefined;
  const target = written.slice(1).replace(/#.*|[.,;:!?)]{1,4}$/g, "");
  if (
    at.agents.every((agent) => project.quirks(agent).marksMissingImports) &&
    !hasExtension(target) &&
    !target.startsWith(".")
  ) {
    const message = `${project.agentName(losses[0].agent)} takes "${clip(written)}" for an import, and puts an error comment in its place.`;
    return { ...at, severity: "info", message, hint: "Put it in backticks." };
  }
  if (target.includes("path/to/")) return undefined;
  const folder = dirname(at.path);
  const respelled = withRightCase(project, folder, target);
  const likely = respelled ?? likelyPath(project, folder, target);
  return {
    ...at,
    message: `"${clip(written)}" ${project.source.stat(missing)?.type === "directory" ? "is a folder" : "does not exist"}, so ${listed(at.agents.map((id) => project.agentName(id)))} ${at.agents.length > 1 ? "get" : "gets"} nothing for it.`,
    hint: likely ? `Did you mean @${likely}?` : losses[0].remedy,
    ...(likely && { suggestion: { remove: target, insert: likely } }),
    ...(respelled && {
      fix: caseFix(at.path, { line: at.line, column: at.column + 1 }, target, respelled),
    }),
  };
}

export const importMissing = builtIn({
  id: "import-missing",
  severity: "warning",
  summary: "An import of a file that does not exist.",
  scope: "project",
  *check(project) {
    for (const imports of groupBy(
      failedImports(project, "import-missing"),
      ({ at }) => at.path,
    ).values()) {
      yield* reportsOf(imports, (failed) => judge(project, failed));
    }
  },
});
