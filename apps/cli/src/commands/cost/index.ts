import type { CommandTable } from "../../command.ts";

export const costCommands: CommandTable = {
  budget: {
    summary: "Rank folders by the tokens that each agent loads at launch",
    load: async () => (await import("./budget.ts")).budget,
  },
  diff: {
    summary: "Show what a change does to what agents are told",
    load: async () => (await import("./diff.ts")).diff,
  },
};
