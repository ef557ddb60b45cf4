import { dirname } from "node:path";
import { isInside } from "@lorewalk/core";
import { type FailedImport, failedImports } from "../imports.ts";
import { hasExtension } from "../mentions.ts";
import { caseFix, likelyPath, withRightCase } from "../paths.ts";
import { agentName, type Project } from "../project.ts";
import { clip, groupBy, listed, type Report, reportsOf } from "../rule.ts";

function judge(project: Project, { at, written, losses }: FailedImport): Report | undefined {
  const [{ path: missing, reason }] = losses;
  // Each machine may have its own copy of these.
  if (!isInside(missing, project.root) || project.isIgnored(missing)) return undefined;
  const target = written.slice(1).replace(/#.*|[.,;:!?)]{1,4}$/g, "");
  if (
    at.agents.every((agent) => agent === "gemini") &&
    !hasExtension(target) &&
    !target.startsWith(".")
  ) {
    const message = `Gemini CLI takes "${clip(written)}" for an import, and puts an error comment in its place.`;
    return { ...at, severity: "info", message, hint: "Put it in backticks." };
  }
  if (target.includes("path/to/")) return undefined;
  const folder = dirname(at.path);
  const respelled = withRightCase(project, folder, target);
  const likely = respelled ?? likelyPath(project, folder, target);
  return {
    ...at,
    message: `"${clip(written)}" ${reason.startsWith("is a folder") ? "is a folder" : "names no file"}, so ${listed(at.agents.map(agentName))} ${at.agents.length > 1 ? "get" : "gets"} nothing for it.`,
    hint: likely ? `Did you mean @${likely}?` : losses[0].remedy,
    ...(respelled && {
      fix: caseFix(at.path, { line: at.line, column: at.column + 1 }, target, respelled),
    }),
  };
}

export function* importMissing(project: Project): Iterable<Report> {
  for (const imports of groupBy(
    failedImports(project, "import-missing"),
    ({ at }) => at.path,
  ).values()) {
    yield* reportsOf(imports, (failed) => judge(project, failed));
  }
}
