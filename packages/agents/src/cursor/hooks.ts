/* From its documentation, and from public reports. */

import { parseJsonConfig } from "../engine/config-file.ts";
import { lostEvents } from "../engine/hook-files.ts";
import type { SettingsRules } from "../engine/settings.ts";
import { textOf, withoutBom } from "../engine/text.ts";
import { words } from "../engine/unused.ts";
import { refusalOf } from "./dialect.ts";

const EVENTS =
  words(`sessionStart sessionEnd preToolUse postToolUse postToolUseFailure subagentStart
  subagentStop beforeShellExecution afterShellExecution beforeMCPExecution afterMCPExecution
  beforeReadFile afterFileEdit beforeSubmitPrompt preCompact stop afterAgentResponse afterAgentThought`);

export const hookFiles: SettingsRules = {
  parse(bytes) {
    const parsed = parseJsonConfig(withoutBom(textOf(bytes)), {
      comments: true,
      trailingCommas: true,
    });
    return parsed.ok && refusalOf(parsed.value) ? undefined : parsed;
  },
  unused: ({ value }) => lostEvents(value, EVENTS),
};
