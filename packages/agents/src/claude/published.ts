/* What `check` asks of a plug-in or a marketplace that a repository publishes. */
import { basename } from "node:path";
import type { Run } from "../engine/run.ts";
import type { PluginFault, ProjectSettings } from "../engine/settings.ts";
import { List } from "../listing/list.ts";
import { partPaths, pluginFolderOf, pluginsIn } from "../plugin-layout.ts";
import { hooksIn, pluginHookFiles } from "./hooks.ts";
import { marketplaceFaults, openPlugin, readJson } from "./plugin-faults.ts";
import { type LoadedPlugin, pluginFolders } from "./plugins.ts";
import { HOOK_EVENTS } from "./schema.ts";
import { listSkills } from "./skills.ts";

/** How much of a list fits depends on what else the user has, so no budget is applied. */
const NO_BUDGET = { characters: Infinity, assumption: "", hasBuiltIn: false, used: [] };

function entryFaults(run: Run, plugin: LoadedPlugin): PluginFault[] {
  const list = new List(run);
  const [skills = [], commands = []] = (["skills", "commands"] as const).map((part) =>
    pluginFolders(run, plugin, part),
  );
  listSkills(list, {
    skills,
    commands,
    overrides: {},
    maxDescription: Infinity,
    budget: NO_BUDGET,
  });
  // A page beside the skills is none of them.
  const lost = list.unlisted.filter(
    ({ kind, cause, path, by }) =>
      kind === "skill" &&
      !by &&
      (cause === "broken-link" || (cause === "misplaced" && /^skill\.md$/i.test(basename(path)))),
  );
  return [
    ...lost.map(({ path, line = 1, cause, reason, remedy }) => ({
      path,
      line,
      subject: cause,
      message: `${run.name(path)} ${reason}.`,
      hint: remedy,
    })),
    ...list.listed.flatMap(({ path, misread = [] }) =>
      misread.flatMap(({ code, line, reason, remedy }) =>
        code === "switch-ignored"
          ? []
          : { path, line, subject: code, message: `Claude Code ${reason}.`, hint: remedy },
      ),
    ),
  ];
}

function* hookFaults(run: Run, plugin: LoadedPlugin): Iterable<PluginFault> {
  for (const path of [
    ...partPaths(run.source, plugin, "hooks"),
    ...partPaths(run.source, plugin, "mcpServers"),
  ]) {
    const { file, fault } = readJson(run.source, path);
    if (fault) yield fault;
    const event = HOOK_EVENTS.find((name) => Array.isArray(file?.value[name]));
    if (!file || !event) continue;
    const message = `Claude Code never runs this hook: "${event}" must stand inside "hooks".`;
    yield {
      path,
      line: file.lineOf([event]),
      subject: event,
      message,
      hint: 'Put the events in an object named "hooks".',
    };
  }
  for (const file of pluginHookFiles(run, plugin)) {
    const { path, lineOf } = file;
    for (const { keys, problem } of file.faults) {
      const subject = keys.join(".");
      yield {
        path,
        line: lineOf(keys),
        subject,
        message: `"${subject}" ${problem}, so Claude Code does not run it.`,
      };
    }
    for (const { keys, subject, reason, remedy } of hooksIn(file, "plugin", {}).flatMap(
      ({ unused }) => unused ?? [],
    ))
      yield {
        path,
        line: lineOf(keys),
        subject,
        message: `Claude Code never runs this hook: "${subject}" ${reason}.`,
        hint: remedy,
      };
  }
}

export function inspectPlugins(
  run: Run,
  path: string,
): { faults: PluginFault[]; hooks: ProjectSettings[] } {
  const { source } = run;
  const { file, fault } = readJson(source, path);
  if (!file) return { faults: fault ? [fault] : [], hooks: [] };
  const isMarketplace = basename(path) === "marketplace.json";
  const plugins = pluginsIn(file)
    .filter(({ root }) => source.stat(root)?.type === "directory")
    .map((found) => openPlugin(source, found))
    .map(({ name = basename(pluginFolderOf(path)), ...plugin }) => ({ ...plugin, name }));
  return {
    faults: [
      ...(isMarketplace ? marketplaceFaults(source, file) : []),
      ...plugins.flatMap((plugin) => [
        ...plugin.faults,
        ...entryFaults(run, plugin),
        ...hookFaults(run, plugin),
      ]),
    ],
    hooks: plugins.flatMap((plugin) =>
      pluginHookFiles(run, plugin).map((hooks) => ({ ...hooks, folder: plugin.root })),
    ),
  };
}
