import type { BudgetOptions } from "@lorewalk/workspace";
import type { FlagValues } from "../../command.ts";
import { AGENT_FLAG, WINDOW_FLAG } from "../agents/flags.ts";

export const COST_FLAGS = {
  agent: {
    ...AGENT_FLAG,
    help: "Only this agent (default: those that the repository uses)",
  },
  "with-private": { help: "Also read ignored files and files outside the repository" },
  exact: { help: "Count tokens with the o200k tokenizer instead of estimating" },
  ...WINDOW_FLAG,
} as const;

export function costOptions(flags: FlagValues<typeof COST_FLAGS>): BudgetOptions {
  return {
    agent: flags.agent,
    withPrivate: flags["with-private"],
    exact: flags.exact,
    window: flags.window,
  };
}

export const TOKENIZER_NOTES = {
  estimate: "Tokens are estimates.",
  o200k: "Tokens are o200k counts.",
};
