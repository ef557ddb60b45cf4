import type { CommandTable } from "../../command.ts";

export const checkCommands: CommandTable = {
  check: {
    summary: "Report the instructions that agents lose, and how to mend them",
    load: async () => (await import("./check.ts")).check,
  },
};
