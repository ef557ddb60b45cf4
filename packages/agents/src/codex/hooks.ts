import { parseJsonConfig } from "../engine/config-file.ts";
import { deadHook, hookEntries, lostEvents } from "../engine/hook-files.ts";
import { textOf } from "../engine/text.ts";
import { type Unused, words } from "../engine/unused.ts";
import { refusalOf } from "./dialect.ts";

const EVENTS = words(`SessionStart UserPromptSubmit PreToolUse PermissionRequest PostToolUse
  PreCompact PostCompact SubagentStart SubagentStop Stop`);

export function parseHooks(bytes: Uint8Array) {
  const parsed = parseJsonConfig(textOf(bytes));
  return parsed.ok && refusalOf(parsed.value) ? undefined : parsed;
}

export function* deadHooks(value: Record<string, unknown>): Iterable<Unused> {
  yield* lostEvents({ hooks: value.hooks }, EVENTS);
  for (const { keys, hook, isGrouped } of hookEntries(value)) {
    if (typeof hook.command !== "string") continue;
    if (!isGrouped)
      yield deadHook(
        keys,
        String(keys[1]),
        "has a hook that is in no group",
        'Put it in a list named "hooks".',
      );
    const [, variable] = /\$\{?([A-Z]+_PROJECT_DIR)\}?"?\//.exec(hook.command) ?? [];
    if (variable && !hook.command.includes(`${variable}=`))
      yield deadHook(
        [...keys, "command"],
        variable,
        "is another agent's variable, and is empty here",
        'Write "$(git rev-parse --show-toplevel)" in its place.',
      );
  }
}
