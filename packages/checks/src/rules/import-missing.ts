import { dirname } from "node:path";
import { isInside } from "@lorewalk/core";
import { failedImports } from "../imports.ts";
import { hasExtension } from "../mentions.ts";
import { caseFix, likelyPath, withRightCase } from "../paths.ts";
import { agentName, type Project } from "../project.ts";
import { clip, listed, type Report } from "../rule.ts";

export function* importMissing(project: Project): Iterable<Report> {
  for (const { at, written, losses } of failedImports(project, "import-missing")) {
    const [{ path: missing, reason }] = losses;
    // Each machine may have its own copy of these.
    if (!isInside(missing, project.root) || project.isIgnored(missing)) continue;
    const target = written.slice(1).replace(/#.*|[.,;:!?)]{1,4}$/g, "");
    if (
      at.agents.every((agent) => agent === "gemini") &&
      !hasExtension(target) &&
      !target.startsWith(".")
    ) {
      const message = `Gemini CLI takes "${clip(written)}" for an import, and puts an error comment in its place.`;
      yield { ...at, severity: "info", message, hint: "Put it in backticks." };
      continue;
    }
    if (target.includes("path/to/")) continue;
    const folder = dirname(at.path);
    const respelled = withRightCase(project, folder, target);
    const likely = respelled ?? likelyPath(project, folder, target);
    yield {
      ...at,
      message: `"${clip(written)}" ${reason.startsWith("is a folder") ? "is a folder" : "names no file"}, so ${listed(at.agents.map(agentName))} ${at.agents.length > 1 ? "get" : "gets"} nothing for it.`,
      hint: likely ? `Did you mean @${likely}?` : losses[0].remedy,
      ...(respelled && {
        fix: caseFix(at.path, { line: at.line, column: at.column + 1 }, target, respelled),
      }),
    };
  }
}
