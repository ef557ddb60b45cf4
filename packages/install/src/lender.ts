import { dialectOf } from "@lorewalk/agents/internal/dialects";
import type { Manifest } from "@lorewalk/agents/manifests";
import { agentsOf } from "./agents.ts";
import type { Place } from "./host.ts";

/** For an agent with no hooks of its own, the agent whose project hooks it runs, as it runs them. */
export function lenderOf(place: Place, agent: Manifest): Manifest | undefined {
  const guest = agent.connect ? undefined : dialectOf(agent)?.guest;
  const lender = agentsOf(place).find(({ id }) => id === guest?.of[0]);
  const connect = lender?.connect;
  const project = connect?.hooks?.files.project;
  if (!lender || !connect?.hooks || !project) return undefined;
  const tools = guest?.names?.tools ?? connect.hooks.tools;
  const hooks = { ...connect.hooks, tools, files: { project } };
  return { ...lender, connect: { ...connect, hooks } };
}
