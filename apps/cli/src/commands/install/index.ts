import type { CommandTable } from "../../command.ts";

export const installCommands: CommandTable = {
  install: {
    summary: "Connect an agent: Claude Code's hooks, or the MCP server",
    load: async () => (await import("./install.ts")).install,
  },
  uninstall: {
    summary: "Undo install",
    load: async () => (await import("./install.ts")).uninstall,
  },
  adapter: {
    summary: "Answer one of Claude Code's hook events; the installed hooks call it",
    load: async () => (await import("./adapter.ts")).adapter,
  },
};
