import { groupBy } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import { type FailedImport, failedImports } from "../imports.ts";
import type { Project } from "../project.ts";
import { builtIn } from "../rule.ts";
import { listed, quoted } from "../wording.ts";

/** An import from outside the start folder is dropped, so it matters where people start. */
function outsideReport(project: Project, { at, written, losses }: FailedImport): Report {
  const [{ path, by, agent }] = losses;
  const name = project.agentName(agent);
  const own = project.folderOf(by?.path ?? at.path);
  const folders = [...new Set(losses.map(({ directory }) => directory))];
  const isOwnStart = folders.includes(own) && project.plainFiles.includes(by?.path ?? "");
  const where = listed(folders.map((folder) => project.name(folder)));
  return {
    ...at,
    ...(!isOwnStart && { severity: "info" }),
    message: `${name} drops "${written}" when it starts in ${where}, since ${project.name(path)} is outside the start folder.`,
    hint: `It loads only for people who have approved external imports in ${name}. To avoid that, put the text in this file.`,
  };
}

export const importDropped = builtIn({
  id: "import-dropped",
  severity: "warning",
  summary: "An import whose target exists, but which the agent refuses.",
  scope: "project",
  *check(project) {
    for (const failed of failedImports(
      project,
      "import-syntax",
      "import-extension",
      "import-depth",
    )) {
      const [{ path, reason, remedy }] = failed.losses;
      yield {
        ...failed.at,
        // Indented code is most likely meant to be shown, not followed.
        ...(failed.isIndented && { severity: "info" }),
        message: `"${failed.written}" is dropped: ${project.name(path)} ${reason}.`,
        hint: remedy,
      };
    }
    for (const failed of failedImports(project, "import-outside")) {
      const other = failed.losses.find(({ agent }) => !project.quirks(agent).asksForOutsideImports);
      if (other)
        yield {
          ...failed.at,
          message: `"${failed.written}" is dropped: it ${other.reason}.`,
          hint: other.remedy,
        };
      else yield outsideReport(project, failed);
    }
    // A model can still open a file that is only named, so this is one note for each file.
    for (const imports of groupBy(
      failedImports(project, "import-unsupported"),
      ({ at }) => at.path,
    ).values()) {
      const [{ at, losses }] = imports;
      const message = `${listed(at.agents.map((id) => project.agentName(id)))} will not follow ${quoted(imports.map(({ written }) => written))} here; the model sees only the path.`;
      yield { ...at, subject: "unsupported", severity: "info", message, hint: losses[0].remedy };
    }
  },
});
