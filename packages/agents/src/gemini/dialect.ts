import { dialect as claude } from "../claude/dialect.ts";
import type { Dialect } from "../dialect.ts";

export const dialect: Dialect = {
  read: (event) => ({
    ...claude.read(event),
    response: event.tool_response ?? event.prompt_response,
  }),
  write: ({ denial, ...rest }) => ({
    ...claude.write(rest),
    ...(denial !== undefined && { decision: "deny", reason: denial }),
  }),
};
