import { dirname } from "node:path";
import { isRecord, once, relativePosix } from "@lorewalk/core/internal";
import type { Read } from "../engine/agent.ts";
import { strongest, valueAt } from "../engine/config-file.ts";
import { child, foldersDown, within } from "../engine/folders.ts";
import { isGitIgnored } from "../engine/ignored.ts";
import { stringsOf } from "../engine/text.ts";
import {
  listHook,
  listServers,
  openJson,
  type ServerJudge,
  type ServerTable,
  serverFile,
  switchedOff,
  unlistMisplacedServers,
} from "../listing/commands.ts";
import { foldersIn, upFromStart } from "../listing/find.ts";
import { List, type ListFolder, listOnce, type Waiting } from "../listing/list.ts";
import { type PluginPart, partPaths } from "../plugin-layout.ts";
import { deniedBy } from "./filters.ts";
import { hooksOf } from "./hooks.ts";
import { type Layer, takesSource } from "./layers.ts";
import { enabledPlugins, inlineParts, loadedPlugins, pluginFolders } from "./plugins.ts";
import { matcher } from "./rules.ts";
import { projectKeys, type Session, userState } from "./session.ts";
import { skillBudget } from "./skill-budget.ts";
import { listNestedSkills, listSkills, type SkillsPlan } from "./skills.ts";
import { listOutputStyle, listSubagents, type SubagentsPlan } from "./subagents.ts";

/** What these hooks print is given to the model. */
const TEXT_EVENTS = ["SessionStart", "UserPromptSubmit"];
const MAX_DESCRIPTION = 1536;

/** Gives the folders of one name in every place that has them, in the order of `scopes`. */
function searcher({ run, setup }: Session): (name: string, userFirst?: boolean) => ListFolder[] {
  const above = takesSource(run, "project") ? upFromStart(run, run.gitRoot) : [];
  const added = (run.options.addDirs ?? []).map((path) => child(path, ".claude"));
  const project = foldersIn(run, above, [".claude"], "project").map(({ path }) => path);
  const user = takesSource(run, "user") ? setup.config : undefined;
  return (name, userFirst = false) => {
    const own = foldersIn(
      run,
      name === "skills" ? [...project, ...added] : project,
      [name],
      "project",
    );
    const users = foldersIn(run, [user], [name], "user");
    const managed = foldersIn(run, [setup.managed], [`.claude/${name}`], "managed");
    const part = (name === "output-styles" ? "outputStyles" : name) as PluginPart;
    const plugins = loadedPlugins(run, setup).flatMap((plugin) => pluginFolders(run, plugin, part));
    return [...managed, ...(userFirst ? [...users, ...own] : [...own, ...users]), ...plugins];
  };
}

function skillsPlan(session: Session, search: ReturnType<typeof searcher>): SkillsPlan {
  const { layers } = session.setup;
  const overrides = layers.flatMap(({ path, value: { skillOverrides }, lineOf }) =>
    Object.entries(isRecord(skillOverrides) ? skillOverrides : {}).map(([name, value]) => [
      name,
      { value, by: { path, line: lineOf(["skillOverrides", name]) } },
    ]),
  );
  return {
    skills: search("skills", true),
    commands: search("commands", true),
    overrides: Object.fromEntries(overrides),
    maxDescription:
      Number(strongest(layers, ["skillListingMaxDescChars"])?.value) || MAX_DESCRIPTION,
    budget: skillBudget(session),
  };
}

function deniedSubagents(layers: readonly Layer[]): SubagentsPlan["denied"] {
  const rules = layers.flatMap(({ path, value, lineOf }) =>
    [valueAt(value, ["permissions", "deny"])].flat().flatMap((rule, i) => {
      const name = /^Agent\((.+)\)$/.exec(String(rule))?.[1];
      return name ? [[name, { path, line: lineOf(["permissions", "deny", i]) }]] : [];
    }),
  );
  return Object.fromEntries(rules);
}

/** `.mcp.json` counts in the start folder and in all above it. `~/.claude.json` has the user's own. */
function listMcp({ run, setup }: Session): void {
  const state = userState(run, setup);
  const here = projectKeys(setup);
  const own = (keys: string[], scope: ServerTable["scope"]): ServerTable[] =>
    state && takesSource(run, scope as "user") ? [{ file: state, keys, scope }] : [];
  const above = takesSource(run, "project") ? foldersDown(undefined, run.cwd) : [];
  const shared = foldersIn(run, above, [".mcp.json"], "project").flatMap(({ path, scope }) =>
    serverFile(run, path, scope),
  );
  const managed = serverFile(run, child(setup.managed, "managed-mcp.json"), "managed");
  const off = [
    ...setup.layers.map(({ value }) => value.disabledMcpjsonServers),
    ...["disabledMcpjsonServers", "disabledMcpServers"].map((key) =>
      valueAt(state?.value, [...here, key]),
    ),
  ].flatMap(stringsOf);
  const judge: ServerJudge = ({ url, type, command }, name) => {
    if (off.includes(name)) return switchedOff(name);
    if (!url || type || command) return undefined;
    const reason = `gives the server "${name}" a URL and no type, so Claude Code skips it`;
    return { cause: "invalid", reason, remedy: 'Add "type": "http".' };
  };
  const all = [...own(["mcpServers"], "user"), ...shared, ...own([...here, "mcpServers"], "local")];
  listServers(run, managed.length > 0 ? managed : all, judge);
  const withServers = setup.layers.filter(({ value }) => isRecord(value.mcpServers));
  unlistMisplacedServers(run, withServers, () => ({
    reason: 'has "mcpServers", which Claude Code does not read from a settings file',
    remedy: "Move them to .mcp.json.",
  }));
}

/** The plug-ins' servers, and a word on each plug-in that adds nothing here. */
function listPlugins({ run, setup }: Session): void {
  for (const { id, reason, loaded } of enabledPlugins(run, setup)) {
    if (reason)
      run.assumptions.push(
        `The plug-in ${id} is enabled, but ${reason}, so what it adds is not counted.`,
      );
    if (!loaded) continue;
    const files = partPaths(run.source, loaded, "mcpServers").flatMap((path) =>
      openJson(run, path, "mcp"),
    );
    const tables = [
      ...files.map((file) => ({ file, keys: file.value.mcpServers ? ["mcpServers"] : [] })),
      ...inlineParts(loaded, "mcpServers"),
    ];
    listServers(
      run,
      tables.map((table) => ({ ...table, scope: "extension" })),
    );
  }
}

/** Lists what the model is told of at launch, and returns what to do on each read. */
export function listAll(session: Session): (read: Read) => void {
  const { run, setup } = session;
  const search = searcher(session);
  const chosen = strongest(setup.layers, ["outputStyle"])?.value as string | undefined;
  const [styles, agents] = [search("output-styles"), search("agents")];
  if (styles.length > 0) listOnce(run, { folders: styles, chosen }, listOutputStyle);
  if (agents.length > 0)
    listOnce(run, { folders: agents, denied: deniedSubagents(setup.layers) }, listSubagents);
  const plan = once(() => skillsPlan(session, search));
  const hasSkills = search("skills").length + search("commands").length > 0;
  const skills = hasSkills ? listOnce(run, plan(), listSkills) : undefined;
  if (hasSkills) run.assumptions.push(plan().budget.assumption);
  listMcp(session);
  listPlugins(session);
  for (const hook of hooksOf(run, setup).hooks) {
    const scope =
      hook.scope === "plugin" ? "extension" : hook.scope === "flag" ? "local" : hook.scope;
    if (TEXT_EVENTS.includes(hook.event)) listHook(run, { ...hook, scope });
  }

  let waiting: readonly Waiting[] = skills?.waiting ?? [];
  const visited = new Set<string>();
  return ({ path, kind }) => {
    if (!within(dirname(path), run.cwd) || (kind !== "any" && deniedBy(run, setup.layers, path)))
      return;
    waiting = waiting.filter(({ entry, globs }) => {
      if (kind !== "any" && !matcher(globs)(relativePosix(run.cwd, path))) return true;
      run.listedOnRead.push({ ...entry, globs, trigger: path });
      return false;
    });
    const folders = takesSource(run, "project") ? foldersDown(run.cwd, dirname(path)).slice(1) : [];
    const unseen = folders.filter((folder) => visited.size < visited.add(folder).size);
    for (const from of foldersIn(run, unseen, [".claude/skills"], "project")) {
      const list = new List(run);
      if (isGitIgnored(run, dirname(dirname(from.path)))) {
        const reason = "is in a folder that git ignores, where Claude Code looks for no skills";
        list.drop(
          { path: from.path, kind: "skill" },
          { cause: "excluded", reason, remedy: "Start it in that folder." },
        );
      } else listNestedSkills(list, from, plan(), skills?.names ?? new Set());
      run.addListing(list);
    }
  };
}
