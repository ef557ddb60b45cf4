import { sep } from "node:path";
import type { AgentId, Listed, Unlisted } from "@lorewalk/agents";
import { isFixtureFolder } from "@lorewalk/agents/internal";
import { oncePer } from "@lorewalk/core/internal";
import type { Project } from "./project.ts";

export type With<T> = T & { agent: AgentId };

/** Sessions share the entries of their lists, so each is taken once. */
function collect<T extends { path: string }>(
  project: Project,
  pick: (start: Project["starts"][number]) => readonly T[][],
): With<T>[] {
  const agents = new Map<T, AgentId>();
  for (const start of project.starts) {
    for (const items of pick(start)) for (const item of items) agents.set(item, start.agent);
  }
  // The folder that counts is the one above the agent's own, not the skill's.
  const isShipped = ({ path }: T): boolean => {
    const at = path.indexOf(`${sep}.`, project.root.length);
    return isFixtureFolder(
      at < 0 ? project.root : path.slice(0, at),
      project.root,
      project.options.dir,
    );
  };
  return [...agents].flatMap(([item, agent]) => (isShipped(item) ? [] : { ...item, agent }));
}

export const listedIn = oncePer((project: Project): With<Listed>[] =>
  collect(project, ({ listed, listedOnRead }) => [listed, listedOnRead]),
);

export const unlistedIn = oncePer((project: Project): With<Unlisted>[] =>
  collect(project, ({ unlisted }) => [unlisted]),
);

/** Whether `path` lies in a folder of `agent`'s own, and so is plainly meant for it. */
export function isMeantFor(project: Project, { agent, path }: With<{ path: string }>): boolean {
  const name = `/${project.name(path)}/`;
  return project.surveyor.catalog
    .agent(agent)
    .files.some(
      ({ name: own, borrowed }) =>
        !borrowed && own.includes("/**") && name.includes(`/${own.split("/**")[0]}/`),
    );
}
