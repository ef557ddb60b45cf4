import type { CommandTable } from "../../command.ts";

export const syncCommands: CommandTable = {
  sync: {
    summary: "Add symlinks, rules and settings so that all agents get the same files",
    load: async () => (await import("./sync.ts")).sync,
  },
  split: {
    summary: "Move text out of the root's instructions, to where it applies",
    load: async () => (await import("./split.ts")).split,
  },
};
