import { dirname } from "node:path";
import { ancestorsOf, groupBy, isInside, isRecord, plural } from "@lorewalk/core/internal";
import type { Report } from "../finding.ts";
import type { Project } from "../project.ts";
import { builtIn } from "../rule.ts";
import { sharedSettings, sharedSettingsPath } from "../settings/shared.ts";
import { listed, quoted } from "../wording.ts";

interface Protections {
  path: string;
  /** Deny rules, and hooks that can stop a tool. */
  guards: string[];
  hooks: string[];
}

function protectionsOf(project: Project, path: string): Protections | undefined {
  const { settings, hooks, layers } = sharedSettings(project, project.folderOf(path));
  if (!layers.some((layer) => layer.path === path)) return undefined;
  const deny =
    isRecord(settings.permissions) && Array.isArray(settings.permissions.deny)
      ? settings.permissions.deny
      : [];
  const named = hooks.map(({ event, command }) => `${event}: ${command}`);
  const guards = [
    ...deny.map((rule) => `deny ${rule}`),
    ...named.filter((hook) => /^(?:PreToolUse|PermissionRequest):/.test(hook)),
  ];
  return { path, guards, hooks: named };
}

/** A package with settings of its own is one that people start in. */
function packageReport(project: Project, own: Protections, outer: Protections): Report | undefined {
  const kept = new Set([...own.guards, ...own.hooks]);
  const lost = [...new Set([...outer.guards, ...outer.hooks])].filter((item) => !kept.has(item));
  if (lost.length === 0) return undefined;
  return {
    path: own.path,
    line: 1,
    subject: project.name(outer.path),
    agents: ["claude"],
    ...((outer.guards.length === 0 || own.guards.length > 0) && { severity: "info" }),
    message: `Started in ${project.name(project.folderOf(own.path))}, Claude Code does not read ${project.name(outer.path)}, and loses ${quoted(lost)}.`,
    hint: "Repeat them in this file. Claude Code reads .claude/settings.json only in the folder where it starts.",
  };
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
    const files = project.settingsFiles.filter(
      (path) => path === sharedSettingsPath(project, project.folderOf(path)),
    );
    const byFolder = new Map(
      files.map((path) => [project.folderOf(path), protectionsOf(project, path)]),
    );
    for (const [folder, own] of byFolder) {
      if (!own) continue;
      const outer = ancestorsOf(dirname(folder))
        .map((above) => byFolder.get(above))
        .findLast((found) => found && found !== own);
      const report = outer && packageReport(project, own, outer);
      if (report) yield report;
      const bare =
        own.guards.length > 0
          ? project.folders.filter((other) => !byFolder.has(other) && isInside(other, folder))
          : [];
      if (bare.length === 0) continue;
      yield {
        path: own.path,
        line: 1,
        subject: "packages",
        agents: ["claude"],
        severity: "info",
        message: `${quoted(own.guards)} will not apply when Claude Code starts below this folder, as in ${plural(bare.length, "folder")} with instructions: ${listed(bare.map((other) => project.name(other)))}.`,
        hint: "Start Claude Code in this folder, or repeat these settings in each package's .claude/settings.json.",
      };
    }
  },
});
