/* MCP servers and hooks. Nothing is started, so what they would add to the prompt is unknown. */
import { isRecord } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import { commandsIn } from "@lorewalk/syntax/shell";
import {
  type ConfigFile,
  type KeyPath,
  type ParsedConfig,
  parseJsonConfig,
  valueAt,
} from "../engine/config-file.ts";
import { within } from "../engine/folders.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf, textOf, withoutBom } from "../engine/text.ts";
import type { Place, Scope } from "../places.ts";
import type { Listed, Unlisted } from "./types.ts";

/** A map of servers in a file. */
export interface ServerTable {
  file: ParsedConfig & { path: string };
  keys: KeyPath;
  scope: Scope;
}

/** The words of a command from `verb` on, if it runs lorewalk. */
function ownArguments(words: string[], verb: string): Pick<Listed, "lorewalk"> | undefined {
  const at = words.indexOf(verb);
  const isOurs =
    at > 0 && words.slice(0, at).some((word) => /lorewalk|[\\/]dist[\\/]bin\.js$/.test(word));
  return isOurs ? { lorewalk: words.slice(at) } : undefined;
}

/** The same for a line of shell. The parser is loaded only for a line that has the verb. */
function ownArgumentsIn(line: string, verb: string): Pick<Listed, "lorewalk"> | undefined {
  return (line.includes(` ${verb}`) ? commandsIn(line) : [])
    .map(({ words }) => words.map(({ text }) => text))
    .map((words) => ownArguments(words, verb))
    .find(Boolean);
}

function unknownCost(
  run: Run,
  { path, line }: Place,
  what: Pick<Listed, "kind" | "name" | "scope">,
): Listed {
  const realPath = run.source.realPath(path) ?? path;
  return { path, realPath, line, ...what, text: "", tokens: null, truncated: false };
}

const parseStrict = oncePerFile((bytes) => parseJsonConfig(withoutBom(textOf(bytes))));
const parseLenient = oncePerFile((bytes) =>
  parseJsonConfig(withoutBom(textOf(bytes)), { comments: true, trailingCommas: true }),
);

/** A JSON file of servers or hooks. A broken one costs the agent only what is in it. */
export function openJson(
  run: Run,
  path: string | undefined,
  kind: "mcp" | "hook",
  lenient = false,
): ConfigFile[] {
  const file = path ? run.source.read(path) : undefined;
  if (!path || !file?.ok) return [];
  const parsed = (lenient ? parseLenient : parseStrict)(file.bytes);
  run.settingsFiles.push(path);
  if (parsed.ok) return [{ ...parsed, path, bytes: file.bytes }];
  const reason = `is not valid JSON, so ${run.agent.name} gets nothing from it`;
  run.unlist({ path, kind, line: parsed.line, cause: "invalid", reason, remedy: "Fix that line." });
  return [];
}

/** Whether the agent takes a hooks file. `fault` says why not, and on which key. */
export function takesHooks(
  run: Run,
  { path, lineOf }: ConfigFile,
  fault?: { key: string; problem: string; remedy: string },
): boolean {
  if (!fault) return true;
  const reason = `${fault.problem}, so ${run.agent.name} runs none of its hooks`;
  run.unlist({
    path,
    kind: "hook",
    line: lineOf([fault.key]),
    cause: "invalid",
    reason,
    remedy: fault.remedy,
  });
  return false;
}

/** Notes each of `files` that has servers under `mcpServers`, a key that this agent passes over. */
export function unlistMisplacedServers(
  run: Run,
  files: readonly ConfigFile[],
  why: (path: string) => Pick<Unlisted, "reason" | "remedy">,
): void {
  for (const { path, value, lineOf } of files) {
    if (!value.mcpServers) continue;
    const line = lineOf(["mcpServers"]);
    run.unlist({ path, kind: "mcp", line, cause: "misplaced", ...why(path) });
  }
}

/** A file that holds nothing but servers, under `mcpServers`. */
export function serverFile(
  run: Run,
  path: string | undefined,
  scope: Scope,
  lenient = false,
): ServerTable[] {
  return openJson(run, path, "mcp", lenient).map((file) => {
    const other = ["servers", "mcp", "mcp_servers"].find((key) => isRecord(file.value[key]));
    if (other && !file.value.mcpServers) {
      const reason = `has its servers under "${other}", where ${run.agent.name} does not look`;
      const remedy = 'Rename that key to "mcpServers".';
      run.unlist({
        path: file.path,
        kind: "mcp",
        line: file.lineOf([other]),
        cause: "invalid",
        reason,
        remedy,
      });
    }
    return { file, keys: ["mcpServers"], scope };
  });
}

/** What an agent makes of one server: why it is left out, or nothing. */
export type ServerJudge = (
  server: Record<string, unknown>,
  name: string,
  table: ServerTable,
) => Pick<Unlisted, "cause" | "reason" | "remedy"> | undefined;

export const switchedOff = (name: string): ReturnType<ServerJudge> => ({
  cause: "switched-off",
  reason: `has the server "${name}", which is switched off`,
  remedy: "Switch it on.",
});

/** Lists the servers of `tables`, weakest first. A later one of the same name changes or replaces it. */
export function listServers(run: Run, tables: readonly ServerTable[], judge?: ServerJudge): void {
  const servers = new Map<string, { server: Record<string, unknown>; table: ServerTable }>();
  for (const table of tables) {
    const map = valueAt(table.file.value, table.keys);
    for (const [name, value] of Object.entries(isRecord(map) ? map : {})) {
      const server = isRecord(value) ? value : {};
      const isWhole = "command" in server || "url" in server;
      servers.set(name, {
        server: isWhole ? server : { ...servers.get(name)?.server, ...server },
        table,
      });
    }
  }
  for (const [name, { server, table }] of servers) {
    const place = { path: table.file.path, line: table.file.lineOf([...table.keys, name]) };
    const command = stringsOf([server.command, server.args].flat());
    const canStart =
      server.command || stringsOf([server.url, server.httpUrl, server.tcp]).length > 0;
    const why =
      (server.enabled === false || server.disabled === true ? switchedOff(name) : undefined) ??
      judge?.(server, name, table) ??
      (canStart
        ? undefined
        : {
            cause: "invalid" as const,
            reason: `gives the server "${name}" neither a command nor a URL`,
            remedy: "Add one of the two.",
          });
    if (why) run.unlist({ ...place, kind: "mcp", ...why });
    else {
      const entry = unknownCost(run, place, { kind: "mcp", name, scope: table.scope });
      run.listed.push({ ...entry, ...ownArguments(command, "mcp") });
    }
  }
}

export function listHook(
  run: Run,
  hook: Place & { event: string; command: string; scope: Scope },
): void {
  const entry = unknownCost(run, hook, { kind: "hook", name: hook.event, scope: hook.scope });
  run.listed.push({ ...entry, ...ownArgumentsIn(hook.command, "adapter") });
}

/** Lists the hooks of `events`, whose output the model is given. They may stand alone or in groups. */
export function listHooks(
  run: Run,
  file: ConfigFile,
  scope: Scope,
  events: readonly string[],
): void {
  const visit = (event: string, keys: KeyPath): void => {
    const hooks = valueAt(file.value, keys);
    for (const [i, hook] of Array.isArray(hooks) ? hooks.entries() : []) {
      const [command] = stringsOf(
        ["command", "bash", "powershell"].map((key) => valueAt(hook, [key])),
      );
      if (command)
        listHook(run, { path: file.path, line: file.lineOf([...keys, i]), event, command, scope });
      else visit(event, [...keys, i, "hooks"]);
    }
  };
  for (const event of events) visit(event, ["hooks", event]);
}

/** Whose a settings file is, by where it lies. */
export function scopeOf(run: Run, path: string): Scope {
  const top = run.gitRoot ?? run.cwd;
  if (within(path, top) && top !== run.home) return "project";
  return run.home && within(path, run.home) ? "user" : "managed";
}
