import { isRecord } from "@lorewalk/core/internal";
import { dialect as claude } from "../claude/dialect.ts";
import { manifest as claudeManifest } from "../claude/manifest.ts";
import { type Dialect, denying, type EventFields, failureOf, fieldText } from "../dialect.ts";

/** Copilot's own events do not say which they are, but each has fields that the others lack. */
function nameOf(event: EventFields): string | undefined {
  if ("toolName" in event || "toolArgs" in event) {
    return "toolResult" in event
      ? "postToolUse"
      : "error" in event
        ? "postToolUseFailure"
        : "preToolUse";
  }
  if ("agentName" in event) return "stopReason" in event ? "subagentStop" : "subagentStart";
  return "stopReason" in event
    ? "agentStop"
    : "prompt" in event
      ? "userPromptSubmitted"
      : undefined;
}

const OWN_TOOLS = new Map<string | undefined, string>(
  Object.entries({
    Bash: "bash",
    Read: "view",
    Grep: "grep",
    Write: "create",
    Edit: "edit",
    Agent: "task",
  }),
);

export const dialect: Dialect = {
  read(event) {
    const subagent = fieldText(event.agentId);
    const own = {
      name: nameOf(event),
      session: fieldText((subagent && event.parentAgentId) || event.sessionId),
      subagent,
      subagentLabel: fieldText(event.agentType ?? event.agentName),
      tool: fieldText(event.toolName),
      input: event.toolArgs,
      response: isRecord(event.toolResult)
        ? event.toolResult
        : (failureOf(event) ?? event.response),
    };
    // It sends Claude Code's shape to a hook that is listed under Claude's name for the event.
    const shared = claude.read(event);
    if (!shared.name) return { ...shared, ...own };
    const name = shared.name.replace(/^./, (first) => first.toLowerCase());
    return { ...shared, name, tool: OWN_TOOLS.get(shared.tool) ?? shared.tool };
  },
  write: ({ context, message, denial }) => ({
    ...(message && { systemMessage: message }),
    ...(context && { additionalContext: context }),
    ...denying(denial),
  }),
  guest: {
    of: [claudeManifest.id],
    // Its shell commands inherit the variable, but only its own events have a time.
    hasSent: (event, env) => Boolean(env.COPILOT_PROJECT_DIR) && "timestamp" in event,
  },
};
