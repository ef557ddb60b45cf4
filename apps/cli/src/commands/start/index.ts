import type { CommandTable } from "../../command.ts";

export const startCommands: CommandTable = {
  status: {
    summary: "See the agents in use, the worst problems, and what to do next",
    load: async () => (await import("./status.ts")).status,
  },
  init: {
    summary: "Write a configuration, a baseline and a CI job",
    load: async () => (await import("./init.ts")).init,
  },
};
