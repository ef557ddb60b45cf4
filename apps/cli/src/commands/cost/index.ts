import type { CommandTable } from "../../command.ts";

export const costCommands: CommandTable = {
  budget: {
    summary: "Rank folders by the tokens that each agent loads at launch",
    load: async () => (await import("./budget.ts")).budget,
  },
  diff: {
    summary: "Compare the files and tokens that agents load in two revisions",
    load: async () => (await import("./diff.ts")).diff,
  },
};
