import { type Connection, MANIFESTS, type Manifest } from "@lorewalk/agents/manifests";
import { UsageError } from "@lorewalk/core";
import { nearest } from "@lorewalk/core/internal";
import type { Place } from "./host.ts";

export type Connected = Manifest & { connect: Connection };

export const agentsOf = (place: Place): readonly Manifest[] => place.agents ?? MANIFESTS;

export function connectedAgent(place: Place, id: string): Connected {
  const agent = agentsOf(place).find((each) => each.id === id);
  if (agent?.connect) return agent as Connected;
  if (agent) throw new UsageError(`Connecting ${agent.name} is not supported.`);
  const ids = agentsOf(place).flatMap((each) => (each.connect ? each.id : []));
  const meant = nearest(id, ids);
  const advice = meant ? `Did you mean "${meant}"?` : `There are: ${ids.join(", ")}.`;
  throw new UsageError(`Unknown agent "${id}". ${advice}`);
}
