import { basename, dirname } from "node:path";
import { clip, isRecord } from "@lorewalk/core/internal";
import { strongest, valueAt } from "../engine/config-file.ts";
import { child } from "../engine/folders.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf, textOf } from "../engine/text.ts";
import { listHooks, listServers, scopeOf, switchedOff } from "../listing/commands.ts";
import { filesIn, foldersIn, skillsIn, upFromStart } from "../listing/find.ts";
import { usualKeysOf, withMerged } from "../listing/head.ts";
import { type Item, type List, type ListFolder, listOnce, skillXml } from "../listing/list.ts";
import type { Place } from "../places.ts";
import { type GeminiSettings, parseSettings } from "./settings.ts";
import { isToolName } from "./tool-names.ts";

const SKILL_FOLDERS = [".gemini/skills", ".agents/skills"];
const SUBAGENT_KEYS = new Set(
  "kind name description display_name tools mcp_servers model temperature max_turns timeout_mins".split(
    " ",
  ),
);

const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) > 0;
const TYPED_KEYS: readonly [string, (value: unknown) => boolean, string][] = [
  ["max_turns", isCount, "a whole number above 0"],
  ["timeout_mins", isCount, "a whole number above 0"],
  ["temperature", (value) => typeof value === "number", "a number"],
  ["model", (value) => typeof value === "string", "a string"],
];

/** Where YAML gives no two strings, the lines are read. A description runs on to the next key. */
function rescued(yaml: string): { name?: string; description?: string } {
  const name = [...yaml.matchAll(/^[ \t]*name:(.*)/gim)].at(-1)?.[1]?.trim();
  const text = [...yaml.matchAll(/^[ \t]*description:(.*(?:\r?\n(?![\w-]+:).*)*)/gim)].at(-1)?.[1];
  return { name, description: text?.replace(/\s*\n\s*/g, " ").trim() };
}

function acceptSkill(list: List, item: Item, off: Record<string, Place>): Item | undefined {
  const { yaml } = item.head;
  if (yaml === undefined) return list.parse(item) ? item : undefined;
  const parsed = usualKeysOf(item.bytes);
  const keys = "keys" in parsed ? withMerged(parsed.keys) : {};
  const isWhole = typeof keys.name === "string" && typeof keys.description === "string";
  const { name, description } = isWhole ? (keys as ReturnType<typeof rescued>) : rescued(yaml);
  if (name === undefined || description === undefined)
    return list.rejectKey(
      item,
      name === undefined ? "name" : "description",
      "is not a string",
      "Write it in quotes.",
    );
  const by = Object.hasOwn(off, name.toLowerCase()) ? off[name.toLowerCase()] : off["*"];
  if (by) {
    const reason = `is switched off by ${list.run.at(by)}`;
    return list.drop(item, { cause: "switched-off", reason, by, remedy: "Remove that setting." });
  }
  list.noteIgnoredSwitch(item, "List it under skills.disabled in Gemini CLI's settings.");
  return { ...item, name: name.replace(/[:\\/<>*?"|]/g, "-"), description };
}

/** `folders` are the weakest first. */
function listSkills(list: List, plan: { folders: ListFolder[]; off: Record<string, Place> }): void {
  const layout = { depth: [0, 1], nested: true, skips: /^\.|^node_modules$/ } as const;
  const found = plan.folders.toReversed().flatMap((from) => skillsIn(list, from, layout));
  const rule = "Gemini CLI prefers the project's to the user's, and .agents to .gemini";
  const items = list.firstOfEachName(
    found.flatMap((item) => acceptSkill(list, item, plan.off) ?? []),
    rule,
  );
  for (const item of items.reverse())
    list.add(item, skillXml(item.name, item.description, item.path));
}

interface SubagentsPlan {
  /** Strongest first. */
  folders: ListFolder[];
  off: Record<string, Place>;
  /** The hash that the user has acknowledged for each name. Unknown without a home. */
  hashes?: Record<string, unknown>;
}

function acceptSubagent(list: List, item: Item, { off, hashes }: SubagentsPlan): Item | undefined {
  const isLink = list.run.source.readLink(item.path) !== undefined;
  if (isLink || basename(item.path).startsWith("_")) {
    const reason = `${isLink ? "is a link" : 'starts with "_"'}, so Gemini CLI skips it`;
    return list.drop(item, {
      cause: isLink ? "misplaced" : "excluded",
      reason,
      remedy: isLink ? "Copy the file instead." : "Rename it.",
    });
  }
  if (!list.parse(item, usualKeysOf(item.bytes))) return undefined;
  const { name, description, tools, kind = "local" } = item.keys;
  if (typeof name !== "string" || !/^[a-z0-9_-]+$/.test(name))
    return list.rejectKey(item, "name", "is not lower-case letters, digits, - and _", "Rename it.");
  if (kind === "local" && (typeof description !== "string" || !description))
    return list.rejectKey(item, "description", "is not a string", "Write it in quotes.");
  if (tools !== undefined && !Array.isArray(tools))
    return list.rejectKey(item, "tools", "is not a list", "Write it as a YAML list.");
  for (const [key, takes, wanted] of TYPED_KEYS)
    if (key in item.keys && !takes(item.keys[key]))
      return list.rejectKey(item, key, `is not ${wanted}`, `Make it ${wanted}.`);
  const stranger = tools?.find((tool) => !isToolName(tool));
  if (stranger !== undefined) {
    const problem = `names "${clip(String(stranger))}", which is none of its tools`;
    return list.rejectKey(item, "tools", problem, "Use its own names, such as read_file.");
  }
  const unknown = kind === "local" && Object.keys(item.keys).find((key) => !SUBAGENT_KEYS.has(key));
  if (unknown)
    return list.reject(
      item,
      `has the unknown key "${unknown}"`,
      "Remove that key.",
      item.head.lines[unknown],
    );
  if (Object.hasOwn(off, name)) {
    const by = off[name] as Place;
    return list.drop(item, {
      cause: "switched-off",
      reason: `is switched off by ${list.run.at(by)}`,
      by,
      remedy: "Remove that setting.",
    });
  }
  if (hashes && item.from.scope === "project") {
    const { createHash } = process.getBuiltinModule("node:crypto");
    if (hashes[name] !== createHash("sha256").update(textOf(item.bytes)).digest("hex")) {
      const reason = "is left out until you acknowledge its present text";
      return list.drop(item, {
        cause: "untrusted",
        reason,
        remedy: "Start Gemini CLI interactively, and accept it.",
      });
    }
  }
  return { ...item, name, description: String(description ?? "") };
}

function listSubagents(list: List, plan: SubagentsPlan): void {
  const found = plan.folders.flatMap((from) => filesIn(list, from, "subagent", { flat: true }));
  const items = found.flatMap((item) => acceptSubagent(list, item, plan) ?? []);
  for (const item of list.firstOfEachName(items, "Gemini CLI prefers the project's to the user's"))
    list.add(item, `- ${item.name} -> ${item.description}\n`);
}

function acknowledged(run: Run, userFolder: string): Record<string, unknown> {
  const file = run.source.read(child(userFolder, "acknowledgments/agents.json"));
  const parsed = file.ok ? parseSettings(file.bytes) : undefined;
  const hashes = parsed?.ok ? valueAt(parsed.value, [run.cwd]) : undefined;
  return isRecord(hashes) ? hashes : {};
}

/** Only the start folder's own are read, and only if it is trusted. */
function unlistUnread(run: Run): void {
  const { untrusted } = run.options;
  const folders = upFromStart(run, run.gitRoot ?? run.cwd).slice(untrusted ? 0 : 1);
  for (const { path } of foldersIn(run, folders, [...SKILL_FOLDERS, ".gemini/agents"], "project")) {
    const kind = basename(path) === "skills" ? "skill" : "subagent";
    const remedy = untrusted
      ? "Trust the folder."
      : `Start Gemini CLI in ${run.name(dirname(dirname(path)))}, or link it here.`;
    const reason = untrusted
      ? "is in a folder that is not trusted"
      : "is above the start folder, the only one in which Gemini CLI looks";
    run.unlist({ path, kind, cause: untrusted ? "untrusted" : "not-read", reason, remedy });
  }
}

export function listAll(run: Run, { layers, userFolder }: GeminiSettings): void {
  const project = run.options.untrusted || run.cwd === run.home ? [] : [run.cwd];
  const skills = [
    ...foldersIn(run, [userFolder, run.home && child(run.home, ".agents")], ["skills"], "user"),
    ...foldersIn(run, project, SKILL_FOLDERS, "project"),
  ];
  if (skills.length > 0) {
    const all = strongest(layers, ["skills", "enabled"]);
    const named = layers.flatMap(({ path, value, lineOf }) =>
      stringsOf(valueAt(value, ["skills", "disabled"])).map((name) => [
        name.toLowerCase(),
        { path, line: lineOf(["skills", "disabled"]) },
      ]),
    );
    const off = Object.fromEntries(all?.value === false ? [["*", all.place()]] : named);
    listOnce(run, { folders: skills, off }, listSkills);
  }
  const folders = [
    ...foldersIn(run, project, [".gemini/agents"], "project"),
    ...foldersIn(run, [userFolder], ["agents"], "user"),
  ];
  if (folders.length > 0) {
    const names = layers.flatMap(({ value }) =>
      Object.keys(valueAt(value, ["agents", "overrides"]) ?? {}),
    );
    const off = names.flatMap((name) => {
      const enabled = strongest(layers, ["agents", "overrides", name, "enabled"]);
      return enabled?.value === false ? [[name, enabled.place()]] : [];
    });
    if (!userFolder)
      run.assumptions.push("Each user is taken to have acknowledged the project's sub-agents.");
    const hashes = userFolder ? acknowledged(run, userFolder) : undefined;
    listOnce(run, { folders, off: Object.fromEntries(off), hashes }, listSubagents);
  }
  unlistUnread(run);
  const excluded = stringsOf(strongest(layers, ["mcp", "excluded"])?.value);
  const allowed = strongest(layers, ["mcp", "allowed"])?.value;
  listServers(
    run,
    layers.map((file) => ({ file, keys: ["mcpServers"], scope: scopeOf(run, file.path) })),
    (_, name) =>
      excluded.includes(name) || (allowed && !stringsOf(allowed).includes(name))
        ? switchedOff(name)
        : undefined,
  );
  for (const file of strongest(layers, ["hooksConfig", "enabled"])?.value === false ? [] : layers)
    listHooks(run, file, scopeOf(run, file.path), ["SessionStart", "BeforeAgent"]);
}
