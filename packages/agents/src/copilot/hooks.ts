import { parseJsonConfig } from "../engine/config-file.ts";
import { lostEvents } from "../engine/hook-files.ts";
import type { SettingsRules } from "../engine/settings.ts";
import { textOf, withoutBom } from "../engine/text.ts";
import { words } from "../engine/unused.ts";

/** It takes Claude Code's names too. */
const EVENTS = words(`sessionStart sessionEnd userPromptSubmitted preToolUse postToolUse
  postToolUseFailure agentStop subagentStart subagentStop errorOccurred preCompact SessionStart
  SessionEnd UserPromptSubmit PreToolUse PostToolUse PostToolUseFailure Stop SubagentStart
  SubagentStop ErrorOccurred PreCompact`);

/** A file may leave its version out. */
export const refusalOf = ({ version = 1 }: Record<string, unknown>) =>
  version === 1
    ? undefined
    : { key: "version", problem: "has a version other than 1", remedy: 'Write "version": 1.' };

export const hookFiles: SettingsRules = {
  parse(bytes) {
    const parsed = parseJsonConfig(withoutBom(textOf(bytes)));
    return parsed.ok && refusalOf(parsed.value) ? undefined : parsed;
  },
  unused: ({ value }) => lostEvents(value, EVENTS),
};
