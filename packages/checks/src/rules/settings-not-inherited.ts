import { dirname, join } from "node:path";
import type { Agent, Protections } from "@lorewalk/agents/internal";
import { ancestorsOf, groupBy, isInside, plural } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import type { Project } from "../project.ts";
import { builtIn } from "../rule.ts";
import { settingsFile } from "../settings/files.ts";
import { listed, quoted } from "../wording.ts";

type Guarded = Protections & { path: string };

/** A package with settings of its own is one that people start in. */
function packageReport(project: Project, agent: Agent, own: Guarded, outer: Guarded): Report[] {
  const kept = new Set([...own.guards, ...own.hooks]);
  const lost = [...new Set([...outer.guards, ...outer.hooks])].filter((item) => !kept.has(item));
  if (lost.length === 0) return [];
  return [
    {
      path: own.path,
      line: 1,
      subject: project.name(outer.path),
      agents: [agent.id],
      ...((outer.guards.length === 0 || own.guards.length > 0) && { severity: "info" }),
      message: `Started in ${project.name(project.folderOf(own.path))}, ${agent.name} does not read ${project.name(outer.path)}, and loses ${quoted(lost)}.`,
      hint: `Repeat them in this file. ${agent.name} reads ${agent.settings?.startFolder?.name} only in the folder where it starts.`,
    },
  ];
}

function* lostProtections(project: Project, agent: Agent): Iterable<Report> {
  const shared = agent.settings?.startFolder;
  if (!shared) return;
  const guardedBy = (path: string): Guarded | undefined => {
    const file = settingsFile(project, project.surveyor.file(path));
    return file && { path, ...shared.protections(file) };
  };
  const byFolder = new Map(
    project.settingsFiles
      .filter((path) => path === join(project.folderOf(path), shared.name))
      .map((path) => [
        project.folderOf(path),
        project.remember("protections", path, () => guardedBy(path)),
      ]),
  );
  for (const [folder, own] of byFolder) {
    if (!own) continue;
    const outer = ancestorsOf(dirname(folder))
      .map((above) => byFolder.get(above))
      .findLast((found) => found && found !== own);
    if (outer) yield* packageReport(project, agent, own, outer);
    const bare =
      own.guards.length > 0
        ? project.folders.filter((other) => !byFolder.has(other) && isInside(other, folder))
        : [];
    if (bare.length === 0) continue;
    yield {
      path: own.path,
      line: 1,
      subject: "packages",
      agents: [agent.id],
      severity: "info",
      message: `${quoted(own.guards)} will not apply when ${agent.name} starts below this folder, as in ${plural(bare.length, "folder")} with instructions: ${listed(bare.map((other) => project.name(other)))}.`,
      hint: `Start ${agent.name} in this folder, or repeat these settings in each package's ${shared.name}.`,
    };
  }
}

/** Files that a folder's settings name, and that the agent loses when it starts below that folder. */
function* lostNames(project: Project): Iterable<Report> {
  const lost = project.losses.filter(
    ({ cause, by, written }) => cause === "not-read" && by && !written,
  );
  for (const losses of groupBy(lost, ({ agent, by }) => `${agent}\0${by?.path}`).values()) {
    const [{ agent, by, path, remedy }] = losses;
    const folders = [...new Set(losses.map(({ directory }) => project.name(directory)))];
    const isEmpty = project.starts.some(
      (start) =>
        start.agent === agent &&
        start.launch.length === 0 &&
        losses.some((loss) => loss.directory === start.directory),
    );
    yield {
      path: by?.path ?? path,
      line: by?.line,
      ...(!isEmpty && { severity: "info" }),
      subject: "names",
      agents: [agent],
      message: `Started in ${listed(folders)}, ${project.agentName(agent)} does not read this file, and so loses ${project.name(path)}.`,
      hint: remedy,
    };
  }
}

export const settingsNotInherited = builtIn({
  id: "settings-not-inherited",
  severity: "warning",
  summary: "Deny rules and hooks that are lost when the agent starts in a package.",
  scope: "project",
  *check(project) {
    yield* lostNames(project);
    for (const id of project.agents) yield* lostProtections(project, project.agent(id));
  },
});
