/* `@lorewalk/agents/internal/dialects`: how agents speak to hooks. It loads none of their models. */
import type { Dialect } from "./dialect.ts";
import data from "./dialect-data.js";
import type { Manifest } from "./manifest.ts";

export { type AgentEvent, type Dialect, fieldText } from "./dialect.ts";

/** A manifest is plain data, so a built-in agent's dialect is looked up. */
export const dialectOf = (agent: Manifest & { dialect?: Dialect }): Dialect | undefined =>
  agent.dialect ?? data.get(agent.id);
