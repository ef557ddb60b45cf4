import { basename } from "node:path";
import { isRecord } from "@lorewalk/core/internal";
import { valueAt } from "../engine/config-file.ts";
import { child } from "../engine/folders.ts";
import { globMatcher } from "../engine/globs.ts";
import { locate } from "../engine/mentions.ts";
import { isOn } from "../engine/names.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf } from "../engine/text.ts";
import { listServers, type ServerJudge, unlistMisplacedServers } from "../listing/commands.ts";
import { filesIn, foldersIn, skillsIn } from "../listing/find.ts";
import { type Item, type List, type ListFolder, listOnce, skillXml } from "../listing/list.ts";
import type { Place } from "../places.ts";
import { type Layer, userConfigFolder } from "./config.ts";
import { hasHead, keysOf } from "./head.ts";

interface SkillsPlan {
  folders: ListFolder[];
  /** The last rule that matches a name decides. */
  rules: { pattern: string; denies: boolean; by: Place }[];
}

const inOrder = (a: Item, b: Item): number => a.name.localeCompare(b.name, "en");

function acceptSkill(list: List, item: Item, { rules }: SkillsPlan): Item | undefined {
  if (!list.parse(item, keysOf(item.bytes))) return undefined;
  const { name, description } = item.keys;
  if (typeof name !== "string")
    return list.rejectKey(item, "name", "is not a string", "Write it in quotes.");
  if (typeof description !== "string")
    return list.rejectKey(item, "description", "is not a string", "Write it in quotes.");
  const rule = rules.findLast(
    ({ pattern }) => pattern === "*" || globMatcher(pattern, { basic: true })(name),
  );
  if (rule?.denies) {
    const reason = `is denied by "${rule.pattern}" in permission.skill (${list.run.at(rule.by)})`;
    return list.drop(item, { cause: "excluded", reason, by: rule.by, remedy: "Remove that rule." });
  }
  list.noteIgnoredSwitch(item, "Deny it under permission.skill in opencode.json.");
  return { ...item, name, description };
}

function listSkills(list: List, plan: SkillsPlan): void {
  const found = plan.folders.flatMap((from) => {
    const seesHidden = /[\\/]\.(?:agents|claude)[\\/]skills$/.test(from.path);
    return skillsIn(list, from, {
      depth: [0, Infinity],
      nested: true,
      skips: seesHidden ? undefined : /^\./,
    });
  });
  const items = found.flatMap((item) => acceptSkill(list, item, plan) ?? []).reverse();
  for (const item of list
    .firstOfEachName(items, "opencode keeps either one, and which varies from run to run")
    .sort(inOrder))
    list.add(item, skillXml(item.name, item.description, item.path));
}

/** Gives the first file that stops opencode from starting. */
function listSubagents(list: List, folders: ListFolder[]): Place | undefined {
  let fatal: Place | undefined;
  const accept = (item: Item): Item | undefined => {
    if (hasHead(item.bytes) && !list.parse(item, keysOf(item.bytes))) return undefined;
    const { name, description, mode, disable, tools } = item.keys;
    if (tools !== undefined && !isRecord(tools)) {
      fatal ??= { path: item.path, line: item.head.lines.tools };
      const reason = 'stops opencode from starting, since its "tools" is not a map';
      return list.drop(item, {
        cause: "invalid",
        line: item.head.lines.tools,
        reason,
        remedy: "Write each tool as name: true.",
      });
    }
    if (mode === "primary" || disable === true) {
      const key = disable === true ? "disable" : "mode";
      const by = { path: item.path, line: item.head.lines[key] };
      return list.drop(item, {
        cause: "switched-off",
        reason: `is not a sub-agent, as its "${key}" says`,
        by,
        remedy: "Change that key.",
      });
    }
    const stock = "This subagent should only be called manually by the user.";
    return {
      ...item,
      name: typeof name === "string" ? name : item.name,
      description: typeof description === "string" ? description : stock,
    };
  };
  const found = folders
    .flatMap((from) => filesIn(list, from, "subagent"))
    .flatMap((item) => accept(item) ?? []);
  for (const item of list
    .firstOfEachName(found, "opencode takes the outermost project folder's, and the user's last")
    .sort(inOrder))
    list.add(item, `- ${item.name}: ${item.description}\n`);
  return fatal;
}

function permissionRules(layers: readonly Layer[]): SkillsPlan["rules"] {
  return layers.flatMap(({ path, value, lineOf }) => {
    const rules = valueAt(value, ["permission", "skill"]);
    return Object.entries(isRecord(rules) ? rules : rules ? { "*": rules } : {}).map(
      ([pattern, action]) => ({
        pattern,
        denies: action === "deny",
        by: { path, line: lineOf(["permission", "skill", pattern]) },
      }),
    );
  });
}

const judgeServer: ServerJudge = ({ type, command }, name) => {
  if (type === "remote" || (type === "local" && Array.isArray(command))) return undefined;
  const remedy = 'Give it "type": "local" and a command as a list, or "type": "remote" and a URL.';
  return {
    cause: "invalid",
    reason: `gives the server "${name}" in a form that opencode does not take`,
    remedy,
  };
};

/** `above` runs from the start folder up. */
export function listAll(run: Run, above: readonly string[], layers: readonly Layer[]): void {
  const { env, home } = run;
  const project = above.filter((folder) => folder !== home);
  const noClaude =
    isOn(env.OPENCODE_DISABLE_CLAUDE_CODE) || isOn(env.OPENCODE_DISABLE_CLAUDE_CODE_SKILLS);
  const shared = noClaude ? [".agents/skills"] : [".claude/skills", ".agents/skills"];
  const own = isOn(env.OPENCODE_DISABLE_PROJECT_CONFIG)
    ? []
    : foldersIn(run, project, [".opencode"], "project").map(({ path }) => path);
  const users = [
    userConfigFolder(run),
    home && child(home, ".opencode"),
    env.OPENCODE_CONFIG_DIR && locate(run, run.cwd, env.OPENCODE_CONFIG_DIR),
  ];
  const added = layers.flatMap(({ value, scope }) =>
    foldersIn(
      run,
      stringsOf(valueAt(value, ["skills", "paths"])).map((path) => locate(run, run.cwd, path)),
      [""],
      scope,
    ),
  );
  const folders = [
    ...foldersIn(run, [home], shared, "user"),
    ...foldersIn(run, project, shared, "project"),
    ...foldersIn(run, users, ["skill", "skills"], "user"),
    ...foldersIn(run, own, ["skill", "skills"], "project"),
    ...added,
  ];
  if (folders.length > 0) listOnce(run, { folders, rules: permissionRules(layers) }, listSkills);
  const agents = [
    ...foldersIn(run, own.toReversed(), ["agent", "agents"], "project"),
    ...foldersIn(run, users, ["agent", "agents"], "user"),
  ];
  const fatal = agents.length > 0 ? listOnce(run, agents, listSubagents) : undefined;
  if (fatal)
    run.refusal ??= {
      ...fatal,
      reason: `opencode refuses to start until ${run.at(fatal)} is fixed.`,
    };
  listServers(
    run,
    layers.map((file) => ({ file, keys: ["mcp"], scope: file.scope })),
    judgeServer,
  );
  for (const { path, value, lineOf } of layers) {
    for (const url of stringsOf(valueAt(value, ["skills", "urls"]))) {
      const reason = "is a URL, which opencode fetches skills from and lorewalk does not";
      run.unlist({
        path: url,
        kind: "skill",
        cause: "remote",
        reason,
        by: { path, line: lineOf(["skills", "urls"]) },
      });
    }
  }
  unlistMisplacedServers(run, layers, (path) => ({
    reason: 'has its servers under "mcpServers", where opencode does not look',
    remedy: `Move them to "mcp" in ${basename(path)}.`,
  }));
}
