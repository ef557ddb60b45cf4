/* The plug-ins that Claude Code's settings enable, and where it finds them. */
import { join, resolve } from "node:path";
import { isRecord, oncePer } from "@lorewalk/core/internal";
import { strongest, valueAt } from "../engine/config-file.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf } from "../engine/text.ts";
import type { ListFolder } from "../listing/list.ts";
import {
  type Declaring,
  PLUGIN_PARTS,
  type Plugin,
  type PluginPart,
  partPaths,
  pluginsIn,
} from "../plugin-layout.ts";
import type { Setup } from "./layers.ts";
import { MARKETPLACE, openPlugin, readJson } from "./plugin-faults.ts";
import type { ClaudePlugin } from "./settings-types.ts";

export interface LoadedPlugin extends Plugin {
  /** What its skills, commands and sub-agents have before their own names. */
  name: string;
}

function entryIn(run: Run, folder: string | undefined, name: string): Plugin | undefined {
  const file = folder ? readJson(run.source, join(folder, MARKETPLACE)).file : undefined;
  return (file ? pluginsIn(file) : []).find(
    ({ declarations: [own] }) => own && valueAt(own.file.value, [...own.keys, "name"]) === name,
  );
}

/** A marketplace that is a folder is read where it is, even after an install has made a copy. */
function locate(run: Run, { config, layers }: Setup, id: string): Plugin | undefined {
  const [name = "", market = ""] = id.split("@");
  const record = (file: string): unknown =>
    config && readJson(run.source, join(config, "plugins", file)).file?.value;
  const known = valueAt(record("known_marketplaces.json"), [market]);
  const trusted = layers.filter(({ scope }) => !run.options.untrusted || scope !== "project");
  const from =
    strongest(trusted, ["extraKnownMarketplaces", market, "source"])?.value ??
    valueAt(known, ["source"]);
  const [path] = isRecord(from) && from.source === "directory" ? stringsOf(from.path) : [];
  const inPlace = path && entryIn(run, resolve(run.cwd, path), name);
  if (inPlace) return inPlace;
  const installs = [valueAt(record("installed_plugins.json"), ["plugins", id]) ?? []].flat();
  const install = installs.find((one) => (valueAt(one, ["projectPath"]) ?? run.cwd) === run.cwd);
  const [root] = stringsOf(valueAt(install, ["installPath"]));
  const entry = entryIn(run, stringsOf(valueAt(known, ["installLocation"]))[0], name);
  return root && run.source.stat(root)
    ? { root, declarations: entry?.declarations ?? [] }
    : undefined;
}

const bySetup = oncePer(
  (_: Setup): { plugins?: (ClaudePlugin & { loaded?: LoadedPlugin })[] } => ({}),
);

/** Each plug-in that is enabled. One that does not load has the reason. */
export function enabledPlugins(run: Run, setup: Setup) {
  const kept = bySetup(setup);
  const ids = setup.layers.flatMap(({ value }) => Object.keys(value.enabledPlugins ?? {}));
  kept.plugins ??= [...new Set(ids)].flatMap((id) => {
    const setting = strongest(setup.layers, ["enabledPlugins", id]);
    if (!setting?.value) return [];
    const base = { id, by: setting.place(), parts: [] };
    const found = locate(run, setup, id);
    if (!found) return { ...base, reason: "is not among the files that were read" };
    const { faults, name = id.split("@")[0] ?? id, ...plugin } = openPlugin(run.source, found);
    const refusal = faults.find(({ isFatal }) => isFatal);
    if (refusal) return { ...base, root: plugin.root, reason: `is refused for ${run.at(refusal)}` };
    const parts = (Object.keys(PLUGIN_PARTS) as PluginPart[]).flatMap((part) =>
      partPaths(run.source, plugin, part),
    );
    return { ...base, root: plugin.root, parts, loaded: { ...plugin, name } };
  });
  return kept.plugins;
}

export const loadedPlugins = (run: Run, setup: Setup): LoadedPlugin[] =>
  enabledPlugins(run, setup).flatMap(({ loaded }) => loaded ?? []);

/** The folders and files that hold one kind of entry. A plug-in with no skills may itself be one. */
export function pluginFolders(run: Run, plugin: LoadedPlugin, part: PluginPart): ListFolder[] {
  const paths = partPaths(run.source, plugin, part);
  const isSkill =
    part === "skills" && paths.length === 0 && run.isFile(join(plugin.root, "SKILL.md"));
  return (isSkill ? [plugin.root] : paths).map((path) => ({
    path,
    scope: "extension",
    prefix: `${plugin.name}:`,
  }));
}

/** The objects that a manifest holds in place of a path, each by its keys. */
export function inlineParts(
  { declarations }: Plugin,
  part: PluginPart,
): { file: Declaring; keys: (string | number)[] }[] {
  return declarations.flatMap(({ file, keys }) =>
    isRecord(valueAt(file.value, [...keys, part])) ? { file, keys: [...keys, part] } : [],
  );
}
