/* What Claude Code does not accept in a plug-in's manifest or a marketplace's. Each was tried in it. */
import { basename, dirname, join } from "node:path";
import { isInside, isRecord, relativePosix } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import { oncePerFile } from "@lorewalk/source/internal";
import { type KeyPath, parseJsonConfig, valueAt } from "../engine/config-file.ts";
import type { PluginFault } from "../engine/settings.ts";
import { textOf, withoutBom } from "../engine/text.ts";
import {
  type Declaring,
  declaredPaths,
  PLUGIN_PARTS,
  type Plugin,
  type PluginPart,
  pluginFolderOf,
  pluginsIn,
} from "../plugin-layout.ts";

export const MANIFEST = ".claude-plugin/plugin.json";
export const MARKETPLACE = ".claude-plugin/marketplace.json";
const PARTS = Object.keys(PLUGIN_PARTS) as PluginPart[];
const REFUSED = "so Claude Code loads nothing of this plug-in";

const parse = oncePerFile((bytes) => parseJsonConfig(withoutBom(textOf(bytes))));

/** A file that is not there has neither. */
export function readJson(source: Source, path: string): { file?: Declaring; fault?: PluginFault } {
  const read = source.read(path);
  const parsed = read.ok ? parse(read.bytes) : undefined;
  if (!parsed || parsed.ok) return { file: parsed && { ...parsed, path } };
  const message = `${basename(path)} is not valid JSON, so Claude Code gets nothing from it.`;
  return {
    fault: {
      path,
      line: parsed.line,
      subject: "json",
      message,
      hint: "Fix that line.",
      isFatal: true,
    },
  };
}

const faultAt = (
  file: Declaring,
  keys: KeyPath,
  subject: string,
  message: string,
  hint: string,
): PluginFault => ({
  path: file.path,
  line: file.lineOf(keys),
  subject,
  message,
  hint,
  isFatal: message.includes(REFUSED),
});

function* pathFaults(source: Source, plugin: Plugin, part: PluginPart): Iterable<PluginFault> {
  for (const { written, path, file, keys } of declaredPaths(plugin, part)) {
    const fault = (problem: string, hint: string) =>
      faultAt(file, keys, written, `"${written}" in ${part} ${problem}.`, hint);
    const type = source.stat(path)?.type;
    const fromTop = join(pluginFolderOf(file.path), written);
    if (/^https?:|\.(?:mcpb|dxt)$/.test(written)) continue;
    if (!written.startsWith("./") && written !== ".")
      yield fault(
        `does not start with "./", ${REFUSED}`,
        `Write "./${written.replace(/^(?:\$\{\w+\})?\/?/, "")}".`,
      );
    else if (part === "agents" && !written.endsWith(".md"))
      yield fault(
        `is not a Markdown file, ${REFUSED}`,
        "List each file, or leave the key out for the folder agents.",
      );
    else if (!isInside(path, plugin.root))
      yield fault("leads out of the plug-in, so Claude Code skips it", "Move it into the plug-in.");
    else if (!type) {
      const isMeant = isInside(fromTop, plugin.root) && source.stat(fromTop);
      const hint = isMeant
        ? `Write "./${relativePosix(plugin.root, fromTop)}".`
        : "Correct or remove it.";
      yield fault("does not exist: a path starts at the plug-in's own folder", hint);
    } else if (part === "skills" && type === "file")
      yield fault("is a file, so Claude Code skips it", `Name its folder: "${dirname(written)}".`);
  }
}

/** `plugin` with its own manifest, its name, and what is wrong with them. */
export function openPlugin(source: Source, { root, declarations: entries }: Plugin) {
  const { file, fault } = readJson(source, join(root, MANIFEST));
  const listed = entries.filter(({ keys }) => keys.length > 0);
  const plugin = { root, declarations: [...(file ? [{ file, keys: [] }] : []), ...listed] };
  const faults = [
    ...(fault ? [fault] : []),
    ...PARTS.flatMap((part) => [...pathFaults(source, plugin, part)]),
  ];
  const name = file?.value.name;
  if (file && (typeof name !== "string" || !/^\S+$/.test(name)))
    faults.push(
      faultAt(
        file,
        ["name"],
        "name",
        `"name" is missing or has a space, ${REFUSED}.`,
        'Give it one such as "my-plugin".',
      ),
    );
  for (const { file: market, keys } of file ? listed : []) {
    const entry = valueAt(market.value, keys);
    if (!isRecord(entry) || entry.strict !== false || !PARTS.some((part) => part in entry))
      continue;
    const message = `With "strict": false, this entry conflicts with the plug-in's own plugin.json, ${REFUSED}.`;
    faults.push(faultAt(market, [...keys, "strict"], "strict", message, 'Remove "strict".'));
  }
  for (const { usual } of Object.values(PLUGIN_PARTS)) {
    const path = join(root, dirname(MANIFEST), usual);
    const holder = file ?? listed[0]?.file;
    if (
      !holder ||
      !source.lstat(path) ||
      PARTS.some((part) => declaredPaths(plugin, part).some((one) => isInside(one.path, path)))
    )
      continue;
    if (source.realPath(path) === source.realPath(join(root, usual))) continue;
    faults.push(
      faultAt(
        holder,
        [],
        usual,
        `Claude Code does not look for ${usual} in ${dirname(MANIFEST)}.`,
        "Move it up, to the plug-in's own folder.",
      ),
    );
  }
  return { ...plugin, name: typeof name === "string" ? name : undefined, faults };
}

export function* marketplaceFaults(source: Source, file: Declaring): Iterable<PluginFault> {
  const { name, owner, plugins, metadata } = file.value;
  const lacking = [
    typeof name !== "string" && "name",
    typeof valueAt(owner, ["name"]) !== "string" && "owner.name",
    !Array.isArray(plugins) && "plugins",
  ];
  for (const key of lacking.filter((one) => one !== false))
    yield faultAt(
      file,
      key.split("."),
      key,
      `This marketplace has no "${key}", so Claude Code refuses it.`,
      "Add that key.",
    );
  const roots = new Map(
    pluginsIn(file).map(({ root, declarations: [own] }) => [own?.keys[1], root]),
  );
  const seen = new Set<unknown>();
  for (const [i, entry] of Array.isArray(plugins) ? plugins.entries() : []) {
    const [own, from, root] = [valueAt(entry, ["name"]), valueAt(entry, ["source"]), roots.get(i)];
    const fault = (key: string, problem: string, hint: string) =>
      faultAt(
        file,
        ["plugins", i, key],
        `${own ?? i} ${key}`,
        `The plug-in ${own ? `"${own}" ` : ""}${problem}, so it can't be installed.`,
        hint,
      );
    if (typeof own !== "string" || !/^\S+$/.test(own))
      yield fault("name", "has no name, or one with a space", "Give it one.");
    else if (seen.size === seen.add(own).size)
      yield fault("name", "has the name of an earlier one", "Rename it.");
    if (from === undefined) yield fault("source", 'has no "source"', "Say where it is.");
    else if (
      typeof from === "string" &&
      !/^\.(?:\/|$)/.test(from) &&
      !valueAt(metadata, ["pluginRoot"])
    )
      yield fault("source", 'has a source that does not start with "./"', `Write "./${from}".`);
    else if (root && source.stat(root)?.type !== "directory")
      yield fault(
        "source",
        `is to be in "${from}", which is no folder`,
        "Correct the path. It starts at the folder that holds .claude-plugin.",
      );
  }
}
