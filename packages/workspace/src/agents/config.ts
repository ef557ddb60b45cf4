import type { AgentId } from "@lorewalk/agents";
import * as v from "valibot";
import { key } from "../config/fields.ts";

/** Spelled out, so that reading a configuration does not load the agents. */
const IDS: { [Id in AgentId]: Id } = {
  claude: "claude",
  gemini: "gemini",
  codex: "codex",
  opencode: "opencode",
  copilot: "copilot",
  cursor: "cursor",
};

/** This folder's keys of lorewalk.config.json. */
export const agentsKeys = {
  agents: key(
    "The agents that the repository serves. Default: those whose own files are there.",
    v.array(v.picklist(Object.values(IDS))),
  ),
};
