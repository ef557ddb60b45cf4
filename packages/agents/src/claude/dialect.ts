import { isRecord } from "@lorewalk/core/internal";
import { type Dialect, denying, failureOf, fieldText } from "../dialect.ts";

export const dialect: Dialect = {
  read: (event) => ({
    name: fieldText(event.hook_event_name),
    session: fieldText(event.session_id),
    cwd: fieldText(event.cwd),
    subagent: fieldText(event.agent_id),
    subagentLabel: fieldText(event.agent_type),
    prompt: fieldText(event.prompt),
    tool: fieldText(event.tool_name),
    input: event.tool_input,
    response:
      event.tool_response ?? event.tool_result ?? failureOf(event) ?? event.last_assistant_message,
    startedBy: fieldText(event.source),
    transcript: fieldText(event.transcript_path),
    window:
      (isRecord(event.context_window) && Number(event.context_window.context_window_size)) ||
      undefined,
  }),
  write: ({ name, context, message, denial }) => ({
    ...(message && { systemMessage: message }),
    ...((context || denial !== undefined) && {
      hookSpecificOutput: {
        hookEventName: name,
        ...(context && { additionalContext: context }),
        ...denying(denial),
      },
    }),
  }),
};
