/* From Cursor's documentation on hooks. It was not run. */
import type { HooksConnection } from "../connect.ts";

export const HOOKS: HooksConnection = {
  files: { project: [".cursor/hooks.json"], user: ["hooks.json"] },
  form: "commands",
  events: {
    beforeSubmitPrompt: "prompt",
    preToolUse: "tool:pre",
    postToolUse: "tool:post",
    postToolUseFailure: "tool:post",
    subagentStart: "subagent:pre",
    subagentStop: "subagent:post",
    stop: "stop",
  },
  tools: {
    Shell: "exec",
    Read: "read",
    Grep: "read",
    Write: "change",
    StrReplace: "edit",
    Delete: "edit",
    WebFetch: "web_fetch",
    WebSearch: "web_search",
    Task: "sessions_spawn",
  },
  arguments: { Shell: { workdir: "working_directory" }, Grep: { pattern: "query" } },
  startVariable: "CURSOR_PROJECT_DIR",
  hidesSubagents: true,
};
