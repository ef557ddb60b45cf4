/* From VS Code's documentation on hooks, and the tools' names in its source. It was not run. */
import { dialect as claudeDialect } from "../claude/dialect.ts";
import { manifest as claude } from "../claude/manifest.ts";
import type { ArgumentNames } from "../connect.ts";
import { manifest as copilot } from "../copilot/manifest.ts";
import { type Dialect, fieldText } from "../dialect.ts";

/** The names in camel case are those of its documentation. */
const TOOLS: Record<string, string> = {
  run_in_terminal: "exec",
  send_to_terminal: "exec",
  runTerminalCommand: "exec",
  read_file: "read",
  grep_search: "read",
  create_file: "write",
  createFile: "write",
  create_directory: "write",
  replace_string_in_file: "edit",
  multi_replace_string_in_file: "edit",
  insert_edit_into_file: "edit",
  edit_notebook_file: "edit",
  editFiles: "edit",
  deleteFile: "edit",
  apply_patch: "patch",
  fetch_webpage: "web_fetch",
  runSubagent: "sessions_spawn",
};

const FILES: ArgumentNames = { path: ["filePath", "dirPath"], paths: ["files", "replacements"] };

const ARGUMENTS: Record<string, ArgumentNames> = {
  ...Object.fromEntries(Object.keys(TOOLS).map((tool) => [tool, FILES])),
  grep_search: { pattern: "query", glob: "includePattern" },
  fetch_webpage: { urls: "urls" },
};

export const dialect: Dialect = {
  read: (event) =>
    claudeDialect.read({
      hook_event_name: event.hookEventName,
      session_id: event.sessionId,
      ...event,
    }),
  write: claudeDialect.write,
  guest: {
    of: [copilot.id, claude.id],
    // Copilot CLI's events have a time too. It sets a variable, and uses Claude Code's names for tools.
    hasSent(event, env) {
      const tool = fieldText(event.tool_name) ?? "";
      const isNamed = "hook_event_name" in event || "hookEventName" in event;
      if (!isNamed || !("timestamp" in event)) return false;
      const isOwn = Object.hasOwn(TOOLS, tool) && TOOLS[tool] !== "patch";
      return isOwn || (!env.COPILOT_PROJECT_DIR && !/^[A-Z]/.test(tool));
    },
    names: {
      events: claude.connect?.hooks?.events,
      tools: TOOLS,
      arguments: ARGUMENTS,
      hidesMessages: false,
    },
  },
};
