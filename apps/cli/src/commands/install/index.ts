import type { CommandTable } from "../../command.ts";

export const installCommands: CommandTable = {
  install: {
    summary: "Add lorewalk's hooks or MCP server to an agent's settings",
    load: async () => (await import("./install.ts")).install,
  },
  uninstall: {
    summary: "Undo install",
    load: async () => (await import("./install.ts")).uninstall,
  },
  doctor: {
    summary: "Say which HOOKS.yaml hooks each agent will run, and why not the rest",
    load: async () => (await import("./doctor.ts")).doctor,
  },
  adapter: {
    summary: "Handle an agent's hook event (the installed hooks call this)",
    load: async () => (await import("./adapter.ts")).adapter,
  },
};
