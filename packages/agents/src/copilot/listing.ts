import { basename } from "node:path";
import { formatCount } from "@lorewalk/core/internal";
import { child } from "../engine/folders.ts";
import { locate } from "../engine/mentions.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf } from "../engine/text.ts";
import { listHooks, listServers, openJson, serverFile, takesHooks } from "../listing/commands.ts";
import { filesIn, foldersIn, skillsIn, upFromStart } from "../listing/find.ts";
import { usualKeysOf } from "../listing/head.ts";
import {
  escapeXml,
  type Item,
  type List,
  type ListFolder,
  listOnce,
  MANUAL_KEY,
  skillXml,
} from "../listing/list.ts";
import type { Place } from "../places.ts";
import { refusalOf } from "./hooks.ts";

interface SkillsPlan {
  /** Strongest first. */
  folders: ListFolder[];
  commands: ListFolder[];
  off: { names: string[]; by: Place } | undefined;
  characters: number;
}

const MAX_NAME = 64;
const MAX_DESCRIPTION = 1024;
const DEFAULT_BUDGET = 15_000;
/** The length of the built-in skills' entries, which stand between the skills and the commands. */
const BUILT_IN = 769;

const inOrder = (a: Item, b: Item): number => a.name.localeCompare(b.name, "en");

const isText = (value: unknown): boolean => typeof value === "string";
const isSwitch = (value: unknown): boolean => typeof value === "boolean";
const NO_SWITCH = ["is neither true nor false", "Write true or false, without quotes."] as const;

/** A value of another type loses the skill. */
const TYPED_KEYS: readonly [string, (value: unknown) => boolean, string, string][] = [
  ["argument-hint", (hint) => !Array.isArray(hint), "YAML reads as a list", "Write it in quotes."],
  ["argument-hint", (hint) => isText(hint ?? ""), "is not a string", "Write it in quotes."],
  [
    "allowed-tools",
    (tools) => [tools].flat().every(isText),
    "names no tools",
    "List them, or remove the key.",
  ],
  ["user-invocable", isSwitch, ...NO_SWITCH],
  [MANUAL_KEY, isSwitch, ...NO_SWITCH],
];

/** For a missing description: the first three lines of text that are not headings. */
const standInOf = (body: string): string =>
  (body.match(/^[ \t]*[^\s#].*/gm) ?? [])
    .slice(0, 3)
    .map((line) => line.trim())
    .join(" ");

function acceptSkill(list: List, item: Item, { off }: SkillsPlan): Item | undefined {
  const isBare = item.kind === "command" && item.head.yaml === undefined;
  if (!isBare && !list.parse(item, usualKeysOf(item.bytes))) return undefined;
  const standIn = standInOf(item.head.body);
  const { name = item.name, description = standIn } = item.keys;
  if (typeof name !== "string" || !/^[A-Za-z0-9][\w .:-]*$/.test(name) || name.length > MAX_NAME)
    return list.rejectKey(
      item,
      "name",
      `is not up to ${MAX_NAME} letters, digits and dashes`,
      "Rename it.",
    );
  if (typeof description !== "string")
    return list.rejectKey(item, "description", "is not a string", "Write it in quotes.");
  if ("description" in item.keys && description.length > MAX_DESCRIPTION)
    return list.rejectKey(
      item,
      "description",
      `is over ${formatCount(MAX_DESCRIPTION)} characters`,
      "Shorten it.",
    );
  for (const [key, takes, problem, remedy] of TYPED_KEYS)
    if (key in item.keys && !takes(item.keys[key]))
      return list.rejectKey(item, key, problem, remedy);
  if (list.isManual(item)) return undefined;
  if (off?.names.includes(name)) {
    const reason = `is listed in disabledSkills (${list.run.at(off.by)})`;
    return list.drop(item, {
      cause: "switched-off",
      reason,
      by: off.by,
      remedy: "Remove it there.",
    });
  }
  if (item.kind === "skill" && !("description" in item.keys)) {
    const reason = `finds no description, and describes it to the model as "${description.slice(0, 60)}"`;
    item.misread.push({
      code: "no-description",
      line: 1,
      reason,
      remedy: "Add a description, as text.",
    });
  }
  return {
    ...item,
    name: name.replaceAll(" ", "-"),
    description: description.trim().slice(0, MAX_DESCRIPTION),
  };
}

/** From the first entry that does not fit, all the rest go by name. */
function listSkills(list: List, plan: SkillsPlan): void {
  const found = [
    ...plan.folders.flatMap((from) => skillsIn(list, from, { depth: [0, Infinity], skips: /^\./ })),
    ...plan.commands.flatMap((from) => filesIn(list, from, "command", { flat: true })),
  ];
  const rule =
    "Copilot CLI takes .github first, then .agents, .claude, the user's own, and commands last";
  const kept = list.firstOfEachName(
    found.flatMap((item) => acceptSkill(list, item, plan) ?? []),
    rule,
  );
  const rankOf = ({ kind, from }: Item): number =>
    kind === "command" ? 2 : Number(from.scope !== "project");
  const items = kept.sort((a, b) => rankOf(a) - rankOf(b) || inOrder(a, b));
  const texts = items.map(({ name, description, from }) =>
    skillXml(name, escapeXml(description), from.scope, ""),
  );
  const [limit, used] = [plan.characters, texts.join("").length + BUILT_IN];
  if (items.length > 0)
    list.caps.push({
      name: "skill-list",
      description: "the list of skills",
      unit: "characters",
      limit,
      used,
    });
  const reason = `the list needs ${formatCount(used)} characters, and Copilot CLI allows ${formatCount(limit)}`;
  const cut = {
    by: "budget",
    nameOnly: true,
    reason,
    remedy: "Shorten descriptions, or set SKILL_CHAR_BUDGET.",
  } as const;
  let [length, lead] = [0, "Additional skills available (invoke by name): "];
  for (const [i, item] of items.entries()) {
    length += (texts[i] as string).length;
    if (length + (item.kind === "command" ? BUILT_IN : 0) <= limit)
      list.add(item, texts[i] as string);
    else {
      list.add(item, `${lead}${item.name}${i + 1 < items.length ? ", " : "\n"}`, cut);
      lead = "";
    }
  }
}

function acceptSubagent(list: List, item: Item): Item | undefined {
  if (!list.parse(item, usualKeysOf(item.bytes))) return undefined;
  const { name, description, infer } = item.keys;
  if (typeof description !== "string")
    return list.rejectKey(item, "description", "is not a string", "Write it in quotes.");
  if (list.isManual(item)) return undefined;
  if (infer === false) {
    const by = { path: item.path, line: item.head.lines.infer };
    return list.drop(item, {
      cause: "switched-off",
      reason: 'is only for the user to choose, as its "infer" says',
      by,
      remedy: "Remove that key.",
    });
  }
  const stem = basename(item.name).replace(/\.agent$/, "");
  return { ...item, name: typeof name === "string" ? name : stem, description };
}

function listSubagents(list: List, folders: ListFolder[]): void {
  const found = folders.flatMap((from) => filesIn(list, from, "subagent"));
  const rule = "Copilot CLI prefers the user's to the project's, and .github to .claude";
  for (const item of list
    .firstOfEachName(
      found.flatMap((one) => acceptSubagent(list, one) ?? []),
      rule,
    )
    .sort(inOrder))
    list.add(item, `- **${item.name}**: ${item.description}\n`);
}

/** `top` is the repository's root, if there is one. */
export function listAll(run: Run, top: string | undefined): void {
  const { env, home, cwd } = run;
  const user = run.userFolder("COPILOT_HOME", ".copilot");
  const above = upFromStart(run, top);
  const inProject = (...names: string[]): ListFolder[] =>
    names.flatMap((name) => foldersIn(run, above, [name], "project"));
  const [settings] = openJson(run, user && child(user, "settings.json"), "hook", true);
  const added = [
    ...stringsOf(settings?.value.skillDirectories),
    ...(env.COPILOT_SKILLS_DIRS ?? "").split(","),
  ];
  const folders = [
    ...inProject(".github/skills", ".agents/skills", ".claude/skills"),
    ...foldersIn(run, [user, home && child(home, ".agents")], ["skills"], "user"),
    ...foldersIn(
      run,
      added.map((path) => path.trim() && locate(run, cwd, path.trim())),
      [""],
      "user",
    ),
  ];
  const commands = inProject(".claude/commands");
  if (folders.length + commands.length > 0) {
    const names = stringsOf(settings?.value.disabledSkills);
    const off = settings && {
      names,
      by: { path: settings.path, line: settings.lineOf(["disabledSkills"]) },
    };
    listOnce(
      run,
      { folders, commands, off, characters: Number(env.SKILL_CHAR_BUDGET) || DEFAULT_BUDGET },
      listSkills,
    );
  }
  const agents = [
    ...foldersIn(run, [user], ["agents"], "user"),
    ...inProject(".github/agents", ".claude/agents"),
  ];
  if (agents.length > 0) listOnce(run, agents, listSubagents);
  listServers(run, [
    ...serverFile(run, user && child(user, "mcp-config.json"), "user", true),
    ...inProject(".github/mcp.json", ".mcp.json")
      .reverse()
      .flatMap(({ path }) => serverFile(run, path, "project", true)),
  ]);
  for (const { path, scope } of [
    ...foldersIn(run, [user], ["hooks"], "user"),
    ...foldersIn(run, [top ?? cwd], [".github/hooks"], "project"),
  ]) {
    const names = (run.source.list(path) ?? []).filter(({ name }) => name.endsWith(".json"));
    for (const file of names.flatMap(({ name }) => openJson(run, child(path, name), "hook")))
      if (takesHooks(run, file, refusalOf(file.value)))
        listHooks(run, file, scope, ["sessionStart", "SessionStart"]);
  }
}
