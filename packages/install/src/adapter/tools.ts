/** An agent's tool call as HOOKS.yaml knows one. */

import { type AgentEvent, fieldText } from "@lorewalk/agents/internal/dialects";
import type { HooksConnection } from "@lorewalk/agents/manifests";
import { UsageError } from "@lorewalk/core";
import { isRecord } from "@lorewalk/core/internal";
import type { HookEvent } from "@lorewalk/hooks";
import { envelopeFiles } from "@lorewalk/hooks/internal";
import { shellLine } from "../settings/shell.ts";

type Arguments = Record<string, unknown>;
export type ToolCall = Pick<HookEvent, "toolName" | "toolAliases" | "toolArgs">;

/** Where a tool that no manifest lists, such as an MCP server's, usually has its file. */
const USUAL_PATHS = ["notebook_path", "filePath", "dir_path"];

const PATCH_START = /^\s*\*\*\* Begin Patch/;

/** The names in HOOKS.yaml that the agent's tool may go by. */
export function commonNames({ tools }: HooksConnection, tool: string): string[] {
  const common = Object.hasOwn(tools, tool) ? tools[tool] : undefined;
  return common === "patch" || common === "change" ? ["edit", "write"] : common ? [common] : [];
}

/** The call's names alone, which are known even where its arguments can't be read. */
export function namesOf(hooks: HooksConnection, tool: string | undefined): ToolCall {
  if (!tool) return {};
  const common = commonNames(hooks, tool);
  return { toolName: common[0] ?? tool, toolAliases: [tool, ...common] };
}

function argumentsOf(input: unknown): Arguments {
  if (typeof input === "string" && PATCH_START.test(input)) return { patch: input };
  let value = input ?? {};
  try {
    if (typeof value === "string") value = JSON.parse(value);
  } catch {
    // It is refused below.
  }
  if (isRecord(value)) return value;
  throw new UsageError("The tool's input is not an object.");
}

/** A patch writes the files that it makes, and edits the others. Its text is no command. */
function patchCall(tool: string, args: Arguments): ToolCall {
  const patch = Object.values(args).find(
    (value) => typeof value === "string" && value.includes("*** "),
  );
  const files = envelopeFiles(fieldText(patch) ?? "");
  if (files.length === 0) throw new UsageError("The patch names no file.");
  const names = [...new Set(files.map(({ effect }) => effect))].sort();
  const paths = files.map(({ path }) => path);
  return {
    toolName: names[0],
    toolAliases: [tool, ...names],
    toolArgs: { path: paths[0], paths, patch },
  };
}

/** What the format's filters look for, from where this tool has it. */
function usualArguments(hooks: HooksConnection, tool: string, args: Arguments): Arguments {
  if (!Object.hasOwn(hooks.tools, tool))
    return { path: args.path ?? USUAL_PATHS.map((name) => args[name]).find(Boolean) };
  const names = Object.entries(hooks.arguments?.[tool] ?? {});
  const usual = Object.fromEntries(
    names.map(([name, own]) => [
      name,
      [name, own]
        .flat()
        .map((key) => args[key])
        .find(Boolean),
    ]),
  );
  // A tool that makes several edits has an object for each.
  if (Array.isArray(usual.paths))
    usual.paths = usual.paths.map((item) => (isRecord(item) ? item.filePath : item));
  if (hooks.tools[tool] === "exec") {
    const given = usual.command ?? args.command;
    usual.command = Array.isArray(given) ? shellLine(given.map(String)) : given;
    if (typeof (usual.command ?? "") !== "string")
      throw new UsageError("The tool's command is not text.");
  }
  if (!usual.urls) return usual;
  const urls = [usual.urls]
    .flat()
    .join(" ")
    .match(/https?:\/\/\S+/g);
  return { ...usual, url: args.url ?? urls?.[0], urls };
}

/** Throws if the call can't be read. */
export function toolCallOf(hooks: HooksConnection, { tool, input }: AgentEvent): ToolCall {
  if (!tool) throw new UsageError("The event names no tool.");
  const args = argumentsOf(input);
  if (hooks.tools[tool] === "patch" || (typeof input === "string" && PATCH_START.test(input))) {
    return patchCall(tool, args);
  }
  const names = namesOf(hooks, tool);
  const usual = Object.entries(usualArguments(hooks, tool, args));
  const known = usual.filter(([, value]) => (value ?? undefined) !== undefined);
  return {
    ...names,
    toolArgs: { ...hooks.defaults?.[tool], ...args, ...Object.fromEntries(known) },
  };
}
