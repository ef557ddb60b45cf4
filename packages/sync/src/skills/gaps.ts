import { join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import { isInside } from "@lorewalk/core/internal";
import { type Findings, noFindings } from "../findings.ts";
import type { Folder } from "../guides/folders.ts";
import type { Audience } from "../guides/state.ts";
import { isSwitchedOff } from "../intent.ts";
import { blockedBy } from "../obstacles.ts";
import type { Tree } from "../tree.ts";
import type { Account, SyncGap } from "../types.ts";
import { homesAbove, unreadStores } from "./inherited.ts";
import { type HomePlan, planHome } from "./plan.ts";
import { type Home, skillsByHome, startIn, storesOf, verdicts } from "./sources.ts";

function gapsAtHome(
  tree: Tree,
  id: AgentId,
  { folder: directory, skills }: Home,
  plan: HomePlan,
): Findings {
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
    const refusal = plan.refusals.findLast((one) => one.skill === skill && one.agents.includes(id));
    const account: Account = why
      ? {
          cause: isSwitchedOff(why) ? "switched-off" : "other",
          reason: why.reason,
          remedy: why.remedy ?? advice,
        }
      : (refusal?.account ?? {
          cause: "not-read",
          reason: `is in a folder where ${agent.name} does not look for skills`,
          remedy: advice,
        });
    found.gaps.push({ path: skill.paths[0], agent: id, directory, kind: "skill", ...account });
  }
  return found;
}

/** What a start in `directory` gets and misses of the skills in `homes`, each with its gaps at home. */
function gapsBelow(
  tree: Tree,
  id: AgentId,
  directory: string,
  homes: readonly [Home, Findings][],
): Findings {
  const { names, root } = tree.job;
  const { name } = names.catalog.agent(id);
  const context = startIn(tree, id, directory);
  const verdictOn = verdicts(tree, context);
  const found = noFindings(id);
  for (const [{ folder, skills }, { gaps }] of homes) {
    const away: Account = {
      cause: "above-start",
      reason: `is above the start folder, where ${name} does not look for skills`,
      remedy: `Start ${name} ${folder === root ? "at" : "in"} ${names.name(folder)}.`,
    };
    const atHome = new Map(gaps.map((gap) => [gap.path, gap]));
    for (const skill of skills) {
      const { has, why } = verdictOn(skill);
      const [path] = skill.paths;
      // A nearer skill of the same name is meant to win.
      if (has || why?.cause === "hidden") found.received++;
      else {
        const own: Account | undefined = why && {
          cause: "other",
          reason: why.reason,
          remedy: why.remedy ?? "",
        };
        const { cause, reason, remedy } = atHome.get(path) ?? own ?? away;
        found.gaps.push({ path, agent: id, directory, kind: "skill", cause, reason, remedy });
      }
    }
  }
  return found;
}

/** What the agents get and miss of the skills: in a session in the skill's own folder, and in each of `folders` below. */
export function findSkillGaps(
  tree: Tree,
  folders: readonly Folder[],
  audience: Audience,
): Findings[] {
  const isAsked = (folder: string): boolean => isInside(folder, tree.job.dir);
  const above = homesAbove(tree);
  const homes = skillsByHome(tree);
  return audience.served.flatMap((id) => {
    const [own, inherited] = [
      tree.kept<Findings>(`skill gaps of ${id}`),
      tree.kept<Findings>(`inherited gaps of ${id}`),
    ];
    const atHome = new Map(
      homes.map((home) => {
        const plan = planHome(tree, home, audience);
        return [
          home.folder,
          own.get(home.folder, () => gapsAtHome(tree, id, home, plan), [home.skills, plan]),
        ];
      }),
    );
    const below = (folder: string): Findings => {
      const pairs = above(folder).map((home): [Home, Findings] => [
        home,
        atHome.get(home.folder) as Findings,
      ]);
      return pairs.length === 0
        ? noFindings(id)
        : inherited.get(
            folder,
            () => gapsBelow(tree, id, folder, pairs),
            pairs.map(([, found]) => found),
          );
    };
    // As for instruction files, a start in a plain folder adds only what the one above gets.
    const plain = folders.flatMap(({ path, plainChild }): SyncGap[] => {
      const home = homes.find(({ folder }) => folder === path);
      if (
        !home ||
        !plainChild ||
        !isAsked(plainChild) ||
        unreadStores(startIn(tree, id, plainChild)).length === 0
      )
        return [];
      return below(plainChild).gaps.filter(
        (gap) =>
          gap.cause === "above-start" && home.skills.some(({ paths }) => paths[0] === gap.path),
      );
    });
    return [
      ...[...atHome].flatMap(([folder, found]) => (isAsked(folder) ? found : [])),
      ...folders.flatMap(({ path }) => (isAsked(path) ? below(path) : [])),
      { ...noFindings(id), gaps: plain },
    ];
  });
}
