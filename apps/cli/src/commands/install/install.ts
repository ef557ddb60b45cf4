import { join } from "node:path";
import { printable, UsageError } from "@lorewalk/core";
import type { AgentId, InstallResult } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { didYouMean } from "../../parse.ts";
import { WITHOUT_FLAG } from "./parts.ts";

const AGENTS: readonly AgentId[] = ["claude", "gemini", "codex", "opencode", "copilot", "cursor"];

const FLAGS = {
  scope: {
    help: "Which settings file. Default: local for claude, else project",
    choices: ["local", "project", "user"],
  },
  "dry-run": { help: "Show the change, and write nothing" },
} as const;

function agentNamed(name = ""): AgentId {
  const agent = AGENTS.find((known) => known === name);
  if (agent) return agent;
  const advice = didYouMean(name, AGENTS) || ` There are: ${AGENTS.join(", ")}.`;
  throw new UsageError(`Unknown agent "${name}".${advice}`);
}

function describe(result: InstallResult, io: Io, dryRun: boolean, unchanged: string): string {
  const { path = "", diff, instructions } = result;
  if (instructions)
    return `${result.agent} keeps its own list of servers. Run:\n\n  ${printable(instructions)}`;
  if (!result.changed) return `${io.short(path)} ${unchanged}.`;
  const { green, red, dim } = io.style;
  const lines = diff.split("\n").map((line) => {
    const colour = line.startsWith("+") ? green : line.startsWith("-") ? red : dim;
    return colour(printable(line, { multiline: true }));
  });
  return `${lines.join("\n")}\n\n${dryRun ? "Would change" : "Changed"} ${io.short(path)}.`;
}

export const install = defineCommand({
  args: ["AGENT", "[DIR]"],
  description:
    "Claude Code gets subfolders' instructions, memory and the HOOKS.yaml guards, through .claude/settings.local.json. gemini, cursor, opencode, codex and copilot get the MCP server.",
  flags: {
    ...WITHOUT_FLAG,
    command: { help: "How the agent starts lorewalk. Default: this very copy", value: "COMMAND" },
    ...FLAGS,
  },
  examples: [
    ["install claude", "Add the hooks for this repository"],
    ["install claude --without extract --without consolidate", "Keep memory by hand"],
    ["install gemini --command lorewalk", "Register the server in a file that can be committed"],
  ],
  async run({ args: [name, dir], flags, io }) {
    const agent = agentNamed(name);
    const { scope, without, "dry-run": dryRun = false } = flags;
    // The bundle is one flat folder. An agent's PATH may have neither node nor lorewalk.
    const thisCopy = [process.execPath, join(import.meta.dirname, "bin.js")];
    const command = flags.command?.split(/\s+/).filter(Boolean) ?? thisCopy;
    const json = await (await io.open(dir)).install({ agent, scope, without, dryRun, command });
    return { json, text: () => describe(json, io, dryRun, "is up to date") };
  },
});

export const uninstall = defineCommand({
  args: ["AGENT", "[DIR]"],
  description: "It removes what install added to the agent's settings. Notes stay.",
  flags: FLAGS,
  examples: [["uninstall claude", "Remove the hooks"]],
  async run({ args: [name, dir], flags, io }) {
    const agent = agentNamed(name);
    const { scope, "dry-run": dryRun = false } = flags;
    const json = await (await io.open(dir)).uninstall({ agent, scope, dryRun });
    return { json, text: () => describe(json, io, dryRun, "has nothing of lorewalk's") };
  },
});
