import { resolve } from "node:path";
import { isFixtureFolder, openRun } from "@lorewalk/agents/internal";
import type { Report } from "../finding.ts";
import { MADE_LATER } from "../paths.ts";
import type { Repository } from "../repository.ts";
import { builtIn } from "../rule.ts";
import type { SettingsFile } from "../settings/files.ts";
import { scriptUses } from "../settings/scripts.ts";

/** A plug-in's hooks run in the user's project, so only a path from the plug-in's root is its own. */
function* lostScripts(repository: Repository, file: SettingsFile): Iterable<Report> {
  const name = repository.agentName(file.agent);
  for (const { at, script, base, isDirect, isOptional } of scriptUses(repository, file)) {
    const path = resolve(file.folder, script);
    const isThere = repository.source.stat(path)?.type === "file";
    const report = (message: string, hint: string): Report => ({
      ...at,
      subject: script,
      message,
      hint,
    });
    if (base === "current" && isThere && file.folder !== repository.root)
      yield report(
        `${name} looks for "${script}" in the user's project, not in the plug-in.`,
        "Start the path with the variable for the plug-in's root.",
      );
    if (base !== "plugin") continue;
    if (!isThere && !isOptional && !MADE_LATER.test(script) && !repository.isIgnored(path))
      yield report(
        `${name} is set to run "${script}", which the plug-in does not have.`,
        "Correct or remove the command.",
      );
    else if (
      isThere &&
      isDirect &&
      !/\.(?:cmd|bat|exe|ps1)$/.test(script) &&
      !repository.isExecutable(repository.real(path))
    )
      yield report(
        `${name} can't run "${script}": it is not executable.`,
        "Run chmod +x on it, and commit that.",
      );
  }
}

export const pluginInvalid = builtIn({
  id: "plugin-invalid",
  severity: "warning",
  summary: "A published plug-in or marketplace whose manifest, paths, skills or hooks do not work.",
  inFixtures: "same",
  scope: "project",
  *check(project) {
    const { root, source, surveyor } = project;
    const manifests = project.inventory.files.filter(
      (file) => file.kind === "plugin" && !file.isLink && project.isJudged(file),
    );
    for (const { foundAs, agents, folder } of manifests) {
      const agent = surveyor.catalog.agents.find(({ id }) => id === agents[0]);
      if (!agent?.settings?.inspectPlugins || isFixtureFolder(folder, root, project.options.dir))
        continue;
      yield* project.remember("plugin-faults", foundAs, () => {
        const run = openRun(agent.id, { source, root, cwd: root });
        const { faults = [], hooks = [] } = agent.settings?.inspectPlugins?.(run, foundAs) ?? {};
        const reports = [
          ...faults.map(({ isFatal: _, ...fault }) => ({
            ...fault,
            path: project.real(fault.path),
          })),
          ...hooks.flatMap((file) => [...lostScripts(project, { ...file, agent: agent.id })]),
        ];
        return reports.map((report) => ({ ...report, agents: [agent.id] }));
      });
    }
  },
});
