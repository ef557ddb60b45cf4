import { basename } from "node:path";
import { formatCount } from "@lorewalk/core/internal";
import { child } from "../engine/folders.ts";
import type { Run } from "../engine/run.ts";
import { listServers, openJson, unlistMisplacedServers } from "../listing/commands.ts";
import { filesIn, foldersIn, skillsIn } from "../listing/find.ts";
import { lenientKeys, scalarOf } from "../listing/head.ts";
import { escapeXml, type Item, type List, type ListFolder, listOnce } from "../listing/list.ts";
import type { ListedKind } from "../types.ts";
import type { Off, Settings } from "./settings.ts";

const MAX_DESCRIPTION = 1024;
const SKILLS = [".github", ".agents", ".claude", "~/.copilot", "~/.agents", "~/.claude"];
const AGENTS = [".github", ".claude", "~/.copilot", "~/.claude"];

function entryXml(tag: string, fields: Record<string, string | undefined>): string {
  const lines = Object.entries(fields).flatMap(([name, text]) =>
    text ? `<${name}>${escapeXml(text, /[&<>]/g)}</${name}>\n` : [],
  );
  return `<${tag}>\n${lines.join("")}</${tag}>\n`;
}

/** A skill has its folder's name, whatever it calls itself. */
function listSkills(list: List, folders: ListFolder[]): void {
  const found = folders.flatMap((from) => skillsIn(list, from, { depth: [1, 1] }));
  const rule = "VS Code takes .github first, then .agents, .claude and the user's own";
  for (const item of list.firstOfEachName(found, rule)) {
    item.keys = lenientKeys(item.head);
    if (list.isManual(item)) continue;
    const whole = scalarOf(item.keys.description)?.replace(/<[^<>]+>/g, "");
    if (!whole) {
      list.rejectKey(item, "description", "is not a string", "Write it in quotes.");
      continue;
    }
    item.description = whole.slice(0, MAX_DESCRIPTION);
    const reason = `VS Code keeps ${formatCount(MAX_DESCRIPTION)} characters of a description`;
    const cut = { by: "length", nameOnly: false, reason, remedy: "Shorten it." } as const;
    const { name, description, path: file } = item;
    list.add(
      item,
      entryXml("skill", { name, description, file }),
      description === whole ? undefined : cut,
    );
  }
}

function isForUserOnly(list: List, item: Item): boolean {
  if (item.keys.infer === undefined) return list.isManual(item);
  if (String(item.keys.infer) === "true") return false;
  list.drop(item, {
    cause: "switched-off",
    reason: 'is only for the user to choose, as its "infer" says',
    by: { path: item.path, line: item.head.lines.infer },
    remedy: "Remove that key.",
  });
  return true;
}

function listAgents(list: List, folders: ListFolder[]): void {
  for (const item of folders.flatMap((from) => filesIn(list, from, "subagent", { flat: true }))) {
    // Outside an agents folder, only the name makes a file an agent.
    const isNamed = /\.(?:agent|chatmode)$/.test(item.name);
    if (!isNamed && (basename(item.from.path) !== "agents" || item.name === "README")) continue;
    item.keys = lenientKeys(item.head);
    if (isForUserOnly(list, item)) continue;
    const name = scalarOf(item.keys.name) ?? item.name.replace(/\.(?:agent|chatmode)$/, "");
    const description = scalarOf(item.keys.description) ?? "";
    const argumentHint = scalarOf(item.keys["argument-hint"]);
    list.add(
      { ...item, name, description },
      entryXml("agent", { name, description, argumentHint }),
    );
  }
}

/** The model is never told of a prompt file. */
function listPrompts(list: List, folders: ListFolder[]): void {
  for (const from of folders) {
    for (const item of filesIn(list, from, "command", { suffix: ".prompt.md" })) {
      const name = scalarOf(lenientKeys(item.head).name) ?? basename(item.name);
      const reason = `is a prompt file, which is sent only when the user types /${name}`;
      list.drop(item, {
        cause: "on-request",
        reason,
        remedy: "Make it a skill if the model should pick it.",
      });
    }
  }
}

function listKind(
  run: Run,
  kind: ListedKind,
  found: readonly (ListFolder & { off?: Off })[],
  build: (list: List, folders: ListFolder[]) => void,
  allOff?: Off,
): void {
  const folders = found.flatMap(({ path, scope, off = allOff }) => {
    if (off) run.unlist({ path, kind, ...off });
    return off ? [] : { path, scope };
  });
  if (folders.length > 0) listOnce(run, folders, build);
}

export function listAll(run: Run, settings: Settings): void {
  const { profile } = settings;
  const own = foldersIn(run, [profile], ["prompts"], "user");
  const skills = settings.folders(
    "chat.agentSkillsLocations",
    SKILLS.map((top) => `${top}/skills`),
  );
  listKind(run, "skill", skills, listSkills, settings.off("chat.useAgentSkills"));
  const agents = [
    ...settings.folders(
      "chat.agentFilesLocations",
      AGENTS.map((top) => `${top}/agents`),
    ),
    ...settings.folders("chat.modeFilesLocations", [".github/chatmodes"]),
  ];
  listKind(run, "subagent", [...agents, ...own], listAgents);
  const prompts = settings.folders("chat.promptFilesLocations", [".github/prompts"]);
  listKind(run, "command", [...prompts, ...own], listPrompts);
  const servers = [
    { path: profile && child(profile, "mcp.json"), scope: "user" } as const,
    ...foldersIn(run, [run.cwd], [".vscode/mcp.json"], "project"),
  ].flatMap(({ path, scope }) =>
    openJson(run, path, "mcp", true).map((file) => ({ file, keys: ["servers"], scope })),
  );
  listServers(run, servers);
  unlistMisplacedServers(
    run,
    servers.map(({ file }) => file).filter(({ value }) => !value.servers),
    () => ({
      reason: 'has its servers under "mcpServers", where VS Code does not look',
      remedy: 'Rename that key to "servers".',
    }),
  );
}
