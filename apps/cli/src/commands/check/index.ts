import type { CommandTable } from "../../command.ts";

export const checkCommands: CommandTable = {
  check: {
    summary: "Find instructions that are stale or never load, and say how to fix them",
    load: async () => (await import("./check.ts")).check,
  },
  audit: {
    summary: "List what this repository makes an agent run, allow, redirect or silence",
    load: async () => (await import("./audit.ts")).audit,
  },
  review: {
    summary: "Write a pull request comment on how a change affects each agent",
    load: async () => (await import("./review.ts")).review,
  },
};
