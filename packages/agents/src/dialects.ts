/* `@lorewalk/agents/internal/dialects`: how agents speak to hooks. It loads none of their models. */
import type { Dialect, EventFields } from "./dialect.ts";
import data from "./dialect-data.js";
import type { Manifest } from "./manifest.ts";

export { type AgentEvent, type Dialect, fieldText, type Refusal } from "./dialect.ts";

/** A manifest is plain data, so a built-in agent's dialect is looked up. */
export const dialectOf = (agent: Manifest & { dialect?: Dialect }): Dialect | undefined =>
  agent.dialect ?? data.get(agent.id);

/** A host that is running another agent's hooks. */
export type Guest = NonNullable<Dialect["guest"]> & { id: string; dialect: Dialect };

/** Who sent an event to the hooks of `agent`, if it was not that agent. */
export function guestOf(
  agent: string,
  event: EventFields,
  env: Readonly<Record<string, string | undefined>>,
): Guest | undefined {
  const guests = [...data].flatMap(([id, dialect]) =>
    dialect.guest ? { ...dialect.guest, id, dialect } : [],
  );
  const senders = guests.filter(({ of, hasSent }) => of.includes(agent) && hasSent(event, env));
  // Names of its own are the better proof.
  return senders.find(({ names }) => names) ?? senders[0];
}
