import { isRecord } from "@lorewalk/core/internal";
import { valueAt } from "../engine/config-file.ts";
import { deadHook, hookEntries } from "../engine/hook-files.ts";
import { type Unused, unusedKey } from "../engine/unused.ts";

/** The flat keys of early versions, and where each stands now. */
const MOVED = new Map([
  ["allowedTools", "tools.allowed"],
  ["allowMCPServers", "mcp.allowed"],
  ["checkpointing", "general.checkpointing"],
  ["contextFileName", "context.fileName"],
  ["coreTools", "tools.core"],
  ["excludeMCPServers", "mcp.excluded"],
  ["excludeTools", "tools.exclude"],
  ["fileFiltering", "context.fileFiltering"],
  ["fileName", "context.fileName"],
  ["includeDirectories", "context.includeDirectories"],
  ["maxSessionTurns", "model.maxSessionTurns"],
  ["memoryImportFormat", "context.importFormat"],
  ["sandbox", "tools.sandbox"],
  ["theme", "ui.theme"],
  ["usageStatisticsEnabled", "privacy.usageStatisticsEnabled"],
]);

/** Claude Code's names for events and tools, which come along when hooks are copied, and Gemini's. */
const EVENTS = new Map([
  ["PreToolUse", "BeforeTool"],
  ["PostToolUse", "AfterTool"],
  ["UserPromptSubmit", "BeforeAgent"],
  ["Stop", "AfterAgent"],
  ["PreCompact", "PreCompress"],
]);
const TOOLS = new Map([
  ["Bash", "run_shell_command"],
  ["Edit", "replace"],
  ["MultiEdit", "replace"],
  ["Read", "read_file"],
  ["Write", "write_file"],
]);

/** A time limit up to this was surely meant in seconds, as other agents count it. */
const MOST_SECONDS = 300;

function* deadHooks(hooks: unknown): Iterable<Unused> {
  for (const [event, groups] of Object.entries(isRecord(hooks) ? hooks : {})) {
    const right = EVENTS.get(event);
    const hook = { kind: "hook", keys: ["hooks", event] } as const;
    if (right)
      yield {
        ...hook,
        subject: event,
        reason: "is not one of its events",
        remedy: `Write "${right}".`,
      };
    for (const [i, group] of /^(?:Before|After)Tool$/.test(event) && Array.isArray(groups)
      ? groups.entries()
      : []) {
      const subject = String(valueAt(group, ["matcher"]));
      const tools = subject.split("|").map((name) => TOOLS.get(name));
      if (!tools.every(Boolean)) continue;
      const remedy = `Write "${[...new Set(tools)].join("|")}".`;
      yield {
        ...hook,
        keys: [...hook.keys, i, "matcher"],
        subject,
        reason: "matches no tool's name",
        remedy,
      };
    }
  }
}

export function* unusedConfig(settings: Record<string, unknown>): Iterable<Unused> {
  for (const [key, now] of MOVED) {
    // A file that has both serves old versions and new.
    if (!(key in settings) || valueAt(settings, now.split(".")) !== undefined) continue;
    const [table, name] = now.split(".");
    yield unusedKey(
      [key],
      "is not read at the top level",
      `Write it as "${name}" inside "${table}".`,
    );
  }
  yield* deadHooks(settings.hooks);
  for (const {
    keys,
    hook: { timeout },
  } of hookEntries(settings)) {
    if (typeof timeout !== "number" || timeout <= 0 || timeout > MOST_SECONDS) continue;
    const reason = `is in milliseconds, so the hook is ended after ${timeout} ms`;
    yield deadHook(
      [...keys, "timeout"],
      "timeout",
      reason,
      `For ${timeout} seconds, write ${timeout * 1000}.`,
    );
  }
}
