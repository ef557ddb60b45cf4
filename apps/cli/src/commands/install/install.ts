import { MANIFESTS } from "@lorewalk/agents/manifests";
import { printable } from "@lorewalk/core";
import type { InstallResult } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { THIS_COPY } from "../../runtime.ts";
import { WITHOUT_FLAG } from "./parts.ts";

const FLAGS = {
  scope: {
    help: "Which settings file. Default: local for claude, else project",
    choices: ["local", "project", "user"],
  },
  "dry-run": { help: "Show the change, and write nothing" },
} as const;

function describe(result: InstallResult, io: Io, dryRun: boolean, unchanged: string): string {
  const { path, changes, instructions } = result;
  const { green, red, dim } = io.style;
  const sections = changes.map((change) => {
    const lines = change.diff.split("\n").map((line) => {
      const colour = line.startsWith("+") ? green : line.startsWith("-") ? red : dim;
      return colour(printable(line, { multiline: true }));
    });
    return `${lines.join("\n")}\n\n${dryRun ? "Would change" : "Changed"} ${io.short(change.path)}.`;
  });
  if (path && changes.length === 0) sections.push(`${io.short(path)} ${unchanged}.`);
  if (instructions) {
    sections.push(
      `${result.agent} keeps its own list of servers. Run:\n\n  ${printable(instructions)}`,
    );
  }
  return sections.join("\n\n");
}

const CONNECTED = MANIFESTS.flatMap(({ id, connect }) => (connect ? id : []));

export const install = defineCommand({
  args: ["AGENT", "[DIR]"],
  firstChoices: [...CONNECTED, "all"],
  description:
    'Claude Code gets subfolders\' instructions, memory and your HOOKS.yaml hooks, through .claude/settings.local.json. The other agents get the MCP server. Add --with guards to make them run HOOKS.yaml too. "all" connects every agent in use, with the guards if there is a HOOKS.yaml.',
  flags: {
    with: {
      help: "Also run HOOKS.yaml, as claude does by default",
      choices: ["guards"],
      repeat: true,
    },
    ...WITHOUT_FLAG,
    command: {
      help: "How the agent starts lorewalk. Default: the full path of this copy",
      value: "COMMAND",
    },
    ...FLAGS,
  },
  examples: [
    ["install claude", "Add the hooks for this repository"],
    [
      "install claude --without extract --without consolidate",
      "Do not write or tidy memory notes automatically",
    ],
    ["install all", "Connect every agent that the repository uses"],
    ["install codex --with guards", "Make Codex obey HOOKS.yaml"],
    ["install gemini --command lorewalk", "Register the server in a file that can be committed"],
  ],
  async run({ args: [agent = "", dir], flags, io }) {
    const { scope, without, "dry-run": dryRun = false } = flags;
    const command = flags.command?.split(/\s+/).filter(Boolean) ?? THIS_COPY;
    const options = { scope, without, with: flags.with, dryRun, command };
    const workspace = await io.open(dir);
    if (agent === "all") {
      const agents = await workspace.installAll(options);
      const json = { agents, diagnostics: agents.flatMap(({ diagnostics }) => diagnostics) };
      const text = () =>
        agents.map((each) => describe(each, io, dryRun, "is up to date")).join("\n\n");
      return { json, text };
    }
    const json = await workspace.install({ ...options, agent });
    return { json, text: () => describe(json, io, dryRun, "is up to date") };
  },
});

export const uninstall = defineCommand({
  args: ["AGENT", "[DIR]"],
  firstChoices: CONNECTED,
  description: "It removes what install added to the agent's settings. Memory notes are kept.",
  flags: FLAGS,
  examples: [["uninstall claude", "Remove the hooks"]],
  async run({ args: [agent = "", dir], flags, io }) {
    const { scope, "dry-run": dryRun = false } = flags;
    const json = await (await io.open(dir)).uninstall({ agent, scope, dryRun });
    return { json, text: () => describe(json, io, dryRun, "has no lorewalk entries to remove") };
  },
});
