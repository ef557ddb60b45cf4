/* From Cursor's documentation on hooks and on third-party hooks. It was not run. */
import { manifest as claude } from "../claude/manifest.ts";
import { type Dialect, type EventFields, failureOf, fieldText, type Refusal } from "../dialect.ts";
import { HOOKS } from "./connection.ts";

/** On Windows a root is written `/c:/work`. */
const firstRoot = ({ workspace_roots: roots }: EventFields): string | undefined =>
  fieldText(Array.isArray(roots) && roots[0])?.replace(/^\/(?=[a-z]:)/i, "");

export const refusalOf = ({ version }: Record<string, unknown>): Refusal | undefined =>
  typeof version === "number"
    ? undefined
    : { key: "version", problem: 'has no number as its "version"', remedy: 'Write "version": 1.' };

export const dialect: Dialect = {
  refusalOf,
  read: (event) => ({
    name: fieldText(event.hook_event_name),
    session: fieldText(event.conversation_id),
    cwd: fieldText(event.cwd) ?? firstRoot(event),
    subagent: fieldText(event.subagent_id),
    subagentLabel: fieldText(event.subagent_type),
    prompt: fieldText(event.prompt ?? event.task),
    tool: fieldText(event.tool_name),
    input: event.tool_input,
    response: event.tool_output ?? failureOf({ error: event.error_message }),
  }),
  // It is never told "allow", which could stand in for the user's approval.
  write: ({ context, message, denial }) => ({
    ...(context && { additional_context: context }),
    ...(denial !== undefined && { permission: "deny", agent_message: denial }),
    ...((denial || message) && { user_message: [denial, message].filter(Boolean).join("\n") }),
  }),
  guest: {
    of: [claude.id],
    hasSent: (event) => "cursor_version" in event || "workspace_roots" in event,
    names: { ...HOOKS, byDefault: false },
  },
};
