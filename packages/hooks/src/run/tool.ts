/* Which files a tool that is no shell uses, going by its name and its arguments' names. */
import { fileURLToPath } from "node:url";
import { isRecord } from "@lorewalk/core/internal";
import { textOf } from "../hook.ts";
import type { HookEvent } from "../types.ts";
import { COMMON_TOOLS, isOneOf } from "../vocabulary.ts";
import { type Effect, type Reach, type Use, using } from "./uses.ts";

const PATH_ARGUMENTS = ["path", "file_path", "filePath", "notebook_path", "paths"];
/** As MCP servers name them, in any style of spelling. */
const USUAL_PATH =
  /(?:^|_)(?:(?:file|dir)?paths?|file(?:name)?s?|dir(?:ectory)?|folder|uri)$|^(?:file_name|source|src|destination|dest|target)$/;
const READS = /(?:^|_)(?:read|view|cat|open|get_file|search|grep)(?:_|$)/;
const CHANGES =
  /(?:^|_)(?:write|create|edit|update|replace|insert|append|patch|move|rename|delete|remove)(?:_|$)/;
const MAX_DEPTH = 3;

const snakeCase = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replace(/\W/g, "_")
    .toLowerCase();

/** The strings among the tool's arguments of these names, which may hold lists. */
export const argumentsOf = ({ toolArgs = {} }: HookEvent, names: readonly string[]): string[] =>
  names.flatMap((name) => [toolArgs[name]].flat()).flatMap((value) => textOf(value) ?? []);

export const namedPaths = (event: HookEvent): string[] => argumentsOf(event, PATH_ARGUMENTS);

function pathOf(value: string): string | [] {
  if (!/^[a-z][\w+.-]+:\/\//i.test(value)) return value;
  try {
    return fileURLToPath(value);
  } catch {
    return [];
  }
}

function usualPaths(value: unknown, isPath = false, depth = 0): string[] {
  if (typeof value === "string") return isPath && value ? [pathOf(value)].flat() : [];
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return value.flatMap((item) => usualPaths(item, isPath, depth + 1));
  return Object.entries(isRecord(value) ? value : {}).flatMap(([key, item]) =>
    usualPaths(item, USUAL_PATH.test(snakeCase(key)), depth + 1),
  );
}

/** A `read` with a `pattern` or a `glob` goes through a folder. */
function reachOf(event: HookEvent): Reach | undefined {
  const patterns = argumentsOf(event, ["pattern"]);
  const globs = argumentsOf(event, ["glob"])
    .flatMap((list) => [list, ...list.split(/\s+|,(?![^{]*\})/)])
    .filter(Boolean);
  const printsText = !/^(?:files_with_matches|count)$/.test(String(event.toolArgs?.output_mode));
  if (!printsText || patterns.length + globs.length === 0) return undefined;
  return { globs, patterns: patterns.length > 0 ? patterns : undefined, skipsIgnored: true };
}

export function toolUses(event: HookEvent): Use[] {
  const { toolName = "", toolArgs } = event;
  const named = namedPaths(event);
  if (toolName === "read") {
    const below = reachOf(event);
    const isByGlob = below && (named.length === 0 || !below.patterns);
    return [...named.map(using("read", below)), ...(isByGlob ? [using("read", below)(".")] : [])];
  }
  if (isOneOf(COMMON_TOOLS, toolName)) return named.map(using("touch"));
  // The name of an MCP tool starts with its server's.
  const name = snakeCase(toolName.split("__").at(-1) as string);
  const effect: Effect = CHANGES.test(name) ? "change" : READS.test(name) ? "read" : "touch";
  return [...new Set([...named, ...usualPaths(toolArgs)])].map(using(effect));
}
