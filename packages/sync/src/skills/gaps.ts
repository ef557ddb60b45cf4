import { join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import { type Findings, noFindings } from "../findings.ts";
import { blockedBy } from "../generated.ts";
import type { Tree } from "../tree.ts";
import { type Skill, skillsByHome, startIn, storesOf, verdicts } from "./sources.ts";

function gapsIn(tree: Tree, id: AgentId, directory: string, skills: readonly Skill[]): Findings {
  const { names } = tree.job;
  const agent = names.catalog.agent(id);
  const verdictOn = verdicts(tree, startIn(tree, id, directory));
  const [store] = storesOf([agent]);
  const found = noFindings(id);
  for (const skill of skills) {
    const { has, why } = verdictOn(skill);
    if (has) {
      found.received++;
      continue;
    }
    const link = store && join(directory, store, skill.name);
    const advice = link
      ? (blockedBy(tree, directory, link) ?? `Link or copy its folder to ${names.name(link)}.`)
      : "Mention it in an instruction file.";
    found.gaps.push({
      ...{ path: skill.paths[0], agent: id, directory, kind: "skill" },
      cause: why ? "other" : "not-read",
      reason: why?.reason ?? `is in a folder where ${agent.name} does not look for skills`,
      remedy: why?.remedy ?? advice,
    });
  }
  return found;
}

/** What `agents` get and miss of the skills, each in a session in the skill's own folder. */
export function findSkillGaps(tree: Tree, agents: readonly AgentId[]): Findings[] {
  return skillsByHome(tree).flatMap(({ folder, skills }) =>
    agents.map((id) =>
      tree
        .kept<Findings>(`skill gaps of ${id}`)
        .get(folder, () => gapsIn(tree, id, folder, skills), [skills]),
    ),
  );
}
