import type { CheckOptions } from "@lorewalk/workspace";
import type { FlagValues } from "../../command.ts";
import type { Io } from "../../io.ts";
import { AGENT_FLAG } from "../agents/flags.ts";

/** What is judged, and when it fails. */
export const GATE_FLAGS = {
  agent: {
    help: "Check this agent. Default: those in use",
    ...AGENT_FLAG,
    repeat: true,
  },
  "max-warnings": { help: "Fail when there are more warnings than this", value: "N", min: 0 },
  "max-tokens": {
    help: "Fail when a session starts with more tokens than this",
    value: "N",
    min: 1,
  },
  "max-total-tokens": {
    help: "Like --max-tokens, but also count the list of skills and sub-agents",
    value: "N",
    min: 1,
  },
  baseline: {
    help: "The file of accepted findings. Default: lorewalk.baseline.json",
    value: "FILE",
  },
  "no-baseline": { help: "Show accepted findings too" },
} as const;

export function gateOptions(flags: FlagValues<typeof GATE_FLAGS>, io: Io): CheckOptions {
  return {
    agents: flags.agent,
    maxTokens: flags["max-tokens"],
    maxTotalTokens: flags["max-total-tokens"],
    maxWarnings: flags["max-warnings"],
    baseline: flags["no-baseline"] ? false : flags.baseline && io.resolve(flags.baseline),
  };
}
