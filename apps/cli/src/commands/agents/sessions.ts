import { defineCommand } from "../../command.ts";
import { AGENT_FLAG } from "./flags.ts";
import { sessionsText } from "./sessions-text.ts";

export const sessions = defineCommand({
  args: ["[DIR]"],
  description:
    "It covers DIR's repository and its worktrees. Logs are only read, and no word of a conversation is shown.",
  flags: {
    since: { help: "A date, or a length such as 7d. Default: 30d", value: "WHEN" },
    agent: { help: "Only this agent", ...AGENT_FLAG, repeat: true },
    log: { help: "Read this log, and look for no others", value: "FILE", repeat: true },
  },
  examples: [
    ["sessions", "What loaded in the last 30 days, and what never did"],
    ["sessions --since 7d --agent codex", "One agent's week"],
  ],
  async run({ args: [dir], flags, io }) {
    const workspace = await io.open(dir);
    const json = await workspace.sessions({
      since: flags.since,
      agents: flags.agent,
      logs: flags.log?.map(io.resolve),
    });
    return { json, text: () => sessionsText(json, io) };
  },
});
