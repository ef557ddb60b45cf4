import type { CommandTable } from "../../command.ts";

export const hooksCommands: CommandTable = {
  "hooks list": {
    summary: "List the hooks of every HOOKS.yaml, in the order in which they run",
    load: async () => (await import("./list.ts")).list,
  },
  "hooks check": {
    summary: "Find hooks that are invalid, conflict, or fail to block",
    load: async () => (await import("./list.ts")).check,
  },
  "hooks run": {
    summary: "Run the hooks on one event, read as JSON from stdin",
    load: async () => (await import("./run.ts")).run,
  },
  "hooks test": {
    summary: "Run the tests in each HOOKS.yaml",
    load: async () => (await import("./test.ts")).test,
  },
  "hooks allow": {
    summary: "Allow the current hooks files to run scripts and write files",
    load: async () => (await import("./allow.ts")).allow,
  },
};
