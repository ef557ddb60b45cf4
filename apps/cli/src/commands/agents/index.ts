import type { CommandTable } from "../../command.ts";

export const agentsCommands: CommandTable = {
  context: {
    summary: "Show what an agent loads in a folder, and what it leaves out",
    load: async () => (await import("./context.ts")).context,
  },
  why: {
    summary: "Say whether each agent loads a file, and why",
    load: async () => (await import("./why.ts")).why,
  },
  sessions: {
    summary: "Show what agents really loaded here, by their own logs",
    load: async () => (await import("./sessions.ts")).sessions,
  },
  settings: {
    summary: "Show Claude Code's merged settings and where each comes from",
    load: async () => (await import("./settings.ts")).settings,
  },
};
