import { isFixtureFolder } from "@lorewalk/agents/internal";
import { estimateTokens } from "@lorewalk/core";
import { groupBy, isInside, plural } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import { type FailedImport, failedImports } from "../imports.ts";
import { isManifest } from "../manifests/index.ts";
import type { Project } from "../project.ts";
import { builtIn } from "../rule.ts";
import { listed, quoted } from "../wording.ts";

/** With less than this, and less than this share of what it drops, a session knows nothing. */
const FEW_TOKENS = 200;
const SMALL_SHARE = 0.1;

/** A package in which a session is left with next to nothing, and gets no more from a file below `own`. */
function starvedStart(project: Project, { losses }: FailedImport, own: string) {
  const [{ path, agent }] = losses;
  const most = Math.min(FEW_TOKENS, estimateTokens(project.trimmed(path)) * SMALL_SHARE);
  const folders = new Set(losses.map(({ directory }) => directory));
  for (const start of project.starts) {
    const { directory, launch } = start;
    if (
      start.agent !== agent ||
      !folders.has(directory) ||
      isFixtureFolder(directory, project.root)
    )
      continue;
    const tokens = launch.reduce((sum, entry) => sum + entry.tokens, 0);
    const isNearest = launch.every((entry) => isInside(own, project.folderOf(entry.path)));
    if (
      tokens < most &&
      isNearest &&
      project.source.list(directory)?.some(({ name }) => isManifest(name))
    )
      return { directory, tokens };
  }
  return undefined;
}

/** An import from outside the start folder is dropped, so it matters where people start. */
function outsideReport(project: Project, failed: FailedImport): Report {
  const { at, written, losses } = failed;
  const [{ path, by, agent }] = losses;
  const name = project.agentName(agent);
  const own = project.folderOf(by?.path ?? at.path);
  const folders = [...new Set(losses.map(({ directory }) => directory))];
  const isOwnStart = folders.includes(own) && project.plainFiles.includes(by?.path ?? "");
  // Nobody starts an agent in a skill's folder.
  const usual = folders.filter((folder) => !isFixtureFolder(folder, project.root));
  const where = listed((usual.length > 0 ? usual : folders).map((one) => project.name(one)));
  const starved = starvedStart(project, failed, own);
  const harm = starved
    ? ` In ${project.name(starved.directory)}, that leaves it ${plural(starved.tokens, "token")} of instructions.`
    : "";
  const remedy = starved
    ? `make this file a link to ${project.name(path)}, or put the text in it`
    : "put the text in this file";
  return {
    ...at,
    ...(!isOwnStart && !starved && { severity: "info" }),
    message: `${name} drops "${written}" when it starts in ${where}, since ${project.name(path)} is outside the start folder.${harm}`,
    hint: `It loads only for people who have approved external imports in ${name}. To avoid that, ${remedy}.`,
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
