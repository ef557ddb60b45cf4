import { basename, dirname } from "node:path";
import { parseYaml } from "@lorewalk/core";
import { formatCount, isRecord, relativePosix } from "@lorewalk/core/internal";
import { strongest, valueAt } from "../engine/config-file.ts";
import { child } from "../engine/folders.ts";
import { locate } from "../engine/mentions.ts";
import type { Run } from "../engine/run.ts";
import { textOf } from "../engine/text.ts";
import {
  listHooks,
  listServers,
  openJson,
  scopeOf,
  takesHooks,
  unlistMisplacedServers,
} from "../listing/commands.ts";
import { filesIn, foldersIn, skillsIn } from "../listing/find.ts";
import { BOM_FAULT, scalarOf } from "../listing/head.ts";
import { byName, type Item, type List, type ListFolder, listOnce } from "../listing/list.ts";
import type { Listed } from "../listing/types.ts";
import type { Place } from "../places.ts";
import { type CodexConfig, parseFile } from "./config.ts";
import { refusalOf } from "./dialect.ts";
import { keysOf, mistypedKey } from "./head.ts";
import { isRoleKey, takesValue } from "./keys.ts";

interface SkillsPlan {
  /** In the order of the list. */
  folders: ListFolder[];
  off: { name?: unknown; path?: unknown; by: Place }[];
  hasDescriptions: boolean;
  hasBuiltIn: boolean;
  tokens: number;
}

const MAX_NAME = 64;
const MAX_DESCRIPTION = 1024;
const DEFAULT_WINDOW = 272_000;
const MAX_TOKENS = 10_000;
/** The length of each one's description. */
const BUILT_IN = {
  imagegen: 570,
  "openai-docs": 624,
  "skill-creator": 106,
  "skill-installer": 225,
};

function isExplicitOnly({ run }: List, item: Item): string | undefined {
  const path = child(dirname(item.path), "agents/openai.yaml");
  const file = run.source.read(path);
  const text = file.ok ? textOf(file.bytes) : "";
  const parsed = text.includes("allow_implicit_invocation") ? parseYaml(text) : undefined;
  const allows = parsed?.ok && valueAt(parsed.value, ["policy", "allow_implicit_invocation"]);
  return parsed?.ok && allows === false ? path : undefined;
}

function accept(list: List, item: Item, { off }: SkillsPlan): Item | undefined {
  if (!list.parse(item, item.head.hasBom ? BOM_FAULT : keysOf(item.bytes))) return undefined;
  const [mistyped, wanted] = mistypedKey(item.keys) ?? [];
  if (mistyped) return list.rejectKey(item, mistyped, `is not ${wanted}`, `Make it ${wanted}.`);
  const oneLine = (key: string): string =>
    scalarOf(item.keys[key])?.replace(/\s+/g, " ").trim() ?? "";
  const [name, description] = [
    oneLine("name") || basename(dirname(item.realPath)),
    oneLine("description"),
  ];
  if ([...name].length > MAX_NAME)
    return list.rejectKey(item, "name", `is over ${MAX_NAME} characters`, "Shorten it.");
  if (!description)
    return list.rejectKey(item, "description", "is not a string", "Write it in quotes.");
  const policy = isExplicitOnly(list, item);
  const by = policy
    ? { path: policy }
    : off.find((one) => one.name === name || one.path === item.path || one.path === item.realPath)
        ?.by;
  if (by) {
    const reason = `is switched off by ${list.run.at(by)}`;
    return list.drop(item, { cause: "switched-off", reason, by, remedy: "Remove that setting." });
  }
  list.noteIgnoredSwitch(
    item,
    "Set policy.allow_implicit_invocation to false in its agents/openai.yaml.",
  );
  return { ...item, name, description };
}

const costOf = (bytes: number): number => Math.ceil(bytes / 4);

/** Past the budget, all descriptions are cut to one length. If names alone are too many, the last go. */
function fit(list: List, items: readonly Item[], plan: SkillsPlan): void {
  const filled = plan.folders.filter((from) => items.some((item) => item.from === from));
  const users = filled.filter(({ scope }) => scope === "user");
  const roots = [
    ...users,
    ...(plan.hasBuiltIn ? [undefined] : []),
    ...filled.filter((from) => !users.includes(from)),
  ];
  const lineOf = ({ name, description, from, path }: Item, length: number): string => {
    const all = [...description];
    const whole =
      all.length > MAX_DESCRIPTION ? [...all.slice(0, MAX_DESCRIPTION - 3), ..."..."] : all;
    const kept = whole.slice(0, length).join("");
    return `- ${name}: ${kept && `${kept} `}(file: r${roots.indexOf(from)}/${relativePosix(from.path, path)})\n`;
  };
  const builtInAt = (length: number): number =>
    Object.entries(plan.hasBuiltIn ? BUILT_IN : {}).reduce(
      (sum, [name, own]) => sum + costOf(2 * name.length + 26 + Math.min(own, length)),
      0,
    );
  const totalAt = (length: number): number =>
    items.reduce(
      (sum, item) => sum + costOf(Buffer.byteLength(lineOf(item, length))),
      builtInAt(length),
    );
  const most = plan.hasDescriptions ? MAX_DESCRIPTION : 0;
  const used = totalAt(most);
  let length = most;
  for (let low = 0; used > plan.tokens && low < length; ) {
    const middle = Math.ceil((low + length) / 2);
    if (totalAt(middle) <= plan.tokens) low = middle;
    else length = middle - 1;
  }
  list.caps.push({
    name: "skill-list",
    description: "the list of skills",
    unit: "bytes",
    limit: plan.tokens * 4,
    used: used * 4,
  });
  const over = `the list needs ${formatCount(used)} tokens, and Codex allows ${formatCount(plan.tokens)}`;
  const remedy = "Shorten descriptions, remove skills, or raise skills.max_context_tokens.";
  const cutOf = ({ description }: Item): Listed["cut"] => {
    if (!plan.hasDescriptions) {
      const remedy = "Set omit_skill_descriptions = false under [features].";
      return {
        by: "setting",
        nameOnly: true,
        reason: "Codex sends no description by default",
        remedy,
      };
    }
    if ([...description].length <= length) return undefined;
    if (length < most) return { by: "budget", nameOnly: length === 0, reason: over, remedy };
    return {
      by: "length",
      nameOnly: false,
      reason: `Codex keeps ${formatCount(most)} characters of a description`,
      remedy: "Shorten it.",
    };
  };
  let room = plan.tokens - builtInAt(length);
  for (const item of items) {
    const line = lineOf(item, length);
    room -= costOf(Buffer.byteLength(line));
    if (room >= 0) list.add(item, line, cutOf(item));
    else list.drop(item, { cause: "cap", reason: `is dropped, since ${over}`, remedy });
  }
}

function listSkills(list: List, plan: SkillsPlan): void {
  const layout = { depth: [0, 6], nested: true, skips: /^\./, skipsLinks: true } as const;
  const items = (["managed", "project", "user"] as const).flatMap((scope) =>
    plan.folders
      .filter((from) => from.scope === scope)
      .flatMap((from) => skillsIn(list, from, layout))
      .flatMap((item) => accept(list, item, plan) ?? [])
      .sort(byName),
  );
  if (items.length > 0) fit(list, items, plan);
}

function acceptRole(list: List, item: Item): Item | undefined {
  const parsed = parseFile(item.bytes);
  const reject = (problem: string, line: number, remedy: string): undefined =>
    list.drop(item, {
      cause: "invalid",
      line,
      reason: `is dropped by Codex, since it ${problem}`,
      remedy,
    });
  if (!parsed.ok) return reject("is not valid TOML", parsed.line, "Fix that line.");
  const { value, lineOf } = parsed;
  const lacking = ["name", "description", "developer_instructions"].find(
    (key) => !scalarOf(value[key])?.trim(),
  );
  if (lacking) return reject(`has no "${lacking}"`, 1, "Add that key.");
  const unknown = Object.keys(value).find((key) => !isRoleKey(key));
  if (unknown)
    return reject(`has the unknown key "${unknown}"`, lineOf([unknown]), "Remove that key.");
  const refused = Object.keys(value).find((key) => !takesValue(key, value[key]));
  if (refused)
    return reject(`has a value that "${refused}" does not take`, lineOf([refused]), "Correct it.");
  return {
    ...item,
    name: String(value.name).trim(),
    description: String(value.description).trim(),
  };
}

interface RolesPlan {
  folders: ListFolder[];
  /** The roles under `[agents.NAME]` in a configuration, and the file that each names. */
  declared: { name: string; description?: string; file?: string; from: ListFolder }[];
}

function declaredRoles(run: Run, { layers }: CodexConfig): RolesPlan["declared"] {
  return layers.toReversed().flatMap(({ path, value }) =>
    Object.entries(isRecord(value.agents) ? value.agents : {}).flatMap(([name, role]) => {
      if (!isRecord(role)) return [];
      const file =
        typeof role.config_file === "string"
          ? locate(run, dirname(path), role.config_file)
          : undefined;
      return {
        name,
        description: scalarOf(role.description),
        file,
        from: { path, scope: scopeOf(run, path) },
      };
    }),
  );
}

function listRoles(list: List, { folders, declared }: RolesPlan): void {
  const own = declared.flatMap(({ name, description, file, from }) => {
    const item = file ? list.open(file, "subagent", from) : list.at(from.path, "subagent", from);
    const parsed = file && item ? parseFile(item.bytes) : undefined;
    const keys = parsed?.ok ? parsed.value : {};
    const text = scalarOf(keys.description) ?? description;
    return item && text ? { ...item, name: scalarOf(keys.name) ?? name, description: text } : [];
  });
  const found = folders.flatMap((from) => filesIn(list, from, "subagent", { suffix: ".toml" }));
  const rule = "Codex prefers the nearest project's to the user's";
  for (const item of list
    .firstOfEachName([...own, ...found.flatMap((one) => acceptRole(list, one) ?? [])], rule)
    .sort(byName))
    list.add(item, `${item.name}: {\n${item.description}\n}\n`);
}

function skillsPlan(run: Run, { layers }: CodexConfig, folders: ListFolder[]): SkillsPlan {
  const setting = (...keys: string[]): unknown => strongest(layers, keys)?.value;
  const window = run.options.window ?? (Number(setting("model_context_window")) || DEFAULT_WINDOW);
  const fixed = Math.min(Number(setting("skills", "max_context_tokens")), MAX_TOKENS);
  const tokens = fixed || Math.floor(window * 0.02);
  const basis = fixed
    ? "as skills.max_context_tokens says"
    : `assuming a window of ${formatCount(window)} tokens`;
  run.assumptions.push(`The list of skills may have ${formatCount(tokens)} tokens, ${basis}.`);
  // A project's configuration cannot switch a skill off.
  const own = layers.filter(
    ({ path }) => basename(dirname(path)) !== ".codex" || scopeOf(run, path) !== "project",
  );
  const off = own.flatMap(({ path, value, lineOf }) =>
    [valueAt(value, ["skills", "config"])].flat().flatMap((entry) => {
      const by = { path, line: lineOf(["skills"]) };
      return valueAt(entry, ["enabled"]) === false
        ? { name: valueAt(entry, ["name"]), path: valueAt(entry, ["path"]), by }
        : [];
    }),
  );
  const hasDescriptions = setting("features", "omit_skill_descriptions") === false;
  return {
    folders,
    off,
    tokens,
    hasDescriptions,
    hasBuiltIn: setting("skills", "bundled", "enabled") !== false,
  };
}

export function listAll(run: Run, config: CodexConfig): void {
  const { home, layers, trust } = config;
  const project = config.folders.filter((folder) => folder !== run.home);
  const own = foldersIn(run, project, [".codex"], "project").map(({ path }) => path);
  const skills = [
    ...foldersIn(run, [run.systemFolder("codex")], ["skills"], "managed"),
    ...foldersIn(run, project, [".agents/skills"], "project"),
    ...foldersIn(run, own, ["skills"], "project"),
    ...foldersIn(run, [home, run.home && child(run.home, ".agents")], ["skills"], "user"),
  ];
  if (skills.length > 0) listOnce(run, skillsPlan(run, config, skills), listSkills);
  const trusted = trust.level === "trusted" ? own : [];
  const roles = [
    ...foldersIn(run, trusted.toReversed(), ["agents"], "project"),
    ...foldersIn(run, [home], ["agents"], "user"),
  ];
  const declared = declaredRoles(run, config);
  if (roles.length + declared.length > 0) listOnce(run, { folders: roles, declared }, listRoles);
  listServers(
    run,
    layers.map((file) => ({ file, keys: ["mcp_servers"], scope: scopeOf(run, file.path) })),
  );
  unlistMisplacedServers(run, layers, () => ({
    reason: 'has its servers under "mcpServers", where Codex does not look',
    remedy: 'Rename that table to "mcp_servers".',
  }));
  const files = [home, ...trusted].flatMap((folder) =>
    openJson(run, folder && child(folder, "hooks.json"), "hook"),
  );
  for (const file of [
    ...layers,
    ...files.filter((one) => takesHooks(run, one, refusalOf(one.value))),
  ])
    listHooks(run, file, scopeOf(run, file.path), ["SessionStart", "UserPromptSubmit"]);
}
