/* Where a plug-in keeps its parts. Claude Code set this layout, and other agents took it over. */
import { basename, dirname, join, resolve } from "node:path";
import { isInside, isRecord } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import { type KeyPath, type ParsedConfig, valueAt } from "./engine/config-file.ts";
import type { FileKind } from "./kinds.ts";

/** By the manifest's key: the kind of its files, where they are by default, and whether a path adds to that. */
export const PLUGIN_PARTS = {
  skills: { kind: "skill", usual: "skills", adds: true },
  commands: { kind: "command", usual: "commands", adds: false },
  agents: { kind: "subagent", usual: "agents", adds: false },
  outputStyles: { kind: "output-style", usual: "output-styles", adds: false },
  hooks: { kind: "hooks", usual: "hooks/hooks.json", adds: true },
  mcpServers: { kind: "mcp", usual: ".mcp.json", adds: true },
  lspServers: { kind: "mcp", usual: ".lsp.json", adds: true },
} as const satisfies Record<string, { kind: FileKind; usual: string; adds: boolean }>;

export type PluginPart = keyof typeof PLUGIN_PARTS;

export type Declaring = ParsedConfig & { path: string };

/** An object that describes a plug-in: its own manifest, or its entry in a marketplace. */
export interface Declaration {
  file: Declaring;
  keys: KeyPath;
}

export interface Plugin {
  root: string;
  declarations: Declaration[];
}

/** The folder that a manifest is for: the one above its hidden folder, if it is in one. */
export function pluginFolderOf(manifest: string): string {
  const folder = dirname(manifest);
  const hidden = [folder, dirname(folder)].find((at) => basename(at).startsWith("."));
  return hidden && /plugin/.test(basename(folder)) ? dirname(hidden) : folder;
}

/** The plug-ins that a manifest describes. Those of a marketplace that lie elsewhere are left out. */
export function pluginsIn(file: Declaring): Plugin[] {
  const top = pluginFolderOf(file.path);
  if (basename(file.path) !== "marketplace.json")
    return [{ root: top, declarations: [{ file, keys: [] }] }];
  const base = valueAt(file.value, ["metadata", "pluginRoot"]);
  const entries = Array.isArray(file.value.plugins) ? file.value.plugins : [];
  return entries.flatMap((entry, i) => {
    const given = valueAt(entry, ["source"]);
    const route = isRecord(given) && given.source === "local" ? given.path : given;
    if (typeof route !== "string") return [];
    const isBare = !route.startsWith(".") && typeof base === "string";
    const root = resolve(top, isBare ? base : ".", route);
    return { root, declarations: [{ file, keys: ["plugins", i] }] };
  });
}

/** Each path that is written for one part, and where it leads. */
export function declaredPaths({ root, declarations }: Plugin, part: PluginPart) {
  return declarations.flatMap(({ file, keys }) => {
    const value = valueAt(file.value, [...keys, part]);
    return (Array.isArray(value) ? value : [value]).flatMap((written, i) => {
      if (typeof written !== "string") return [];
      const at = [...keys, part, ...(Array.isArray(value) ? [i] : [])];
      return { written, path: resolve(root, written), file, keys: at };
    });
  });
}

/** The files and folders that hold one part. With `withUsual`, the usual one counts even if replaced. */
export function partPaths(
  source: Source,
  plugin: Plugin,
  part: PluginPart,
  withUsual = false,
): string[] {
  const { usual, adds } = PLUGIN_PARTS[part];
  const declared = declaredPaths(plugin, part).map(({ path }) => path);
  // Plug-ins that share their marketplace's folder get only the skills that their entries list.
  const isShared = plugin.declarations.some(
    ({ file, keys }) => keys.length > 0 && pluginFolderOf(file.path) === plugin.root,
  );
  const paths =
    (adds && !(isShared && part === "skills")) || withUsual || declared.length === 0
      ? [join(plugin.root, usual), ...declared]
      : declared;
  return [...new Set(paths)].filter((path) => isInside(path, plugin.root) && source.lstat(path));
}
