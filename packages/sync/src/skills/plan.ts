import { basename, dirname, join } from "node:path";
import type { AgentContext, AgentId } from "@lorewalk/agents";
import type { Manifest } from "@lorewalk/agents/manifests";
import { inWords } from "@lorewalk/core/internal";
import { linkEdit, obstacleIn } from "../generated.ts";
import type { Tree } from "../tree.ts";
import type { SyncEdit } from "../types.ts";
import { type Skill, skillsByHome, startIn, storesOf, verdicts } from "./sources.ts";

/** The skills that `agent` has not come across in `folder`. */
function unseen(tree: Tree, agent: AgentId, folder: string, skills: readonly Skill[]): Skill[] {
  const verdictOn = verdicts(tree, startIn(tree, agent, folder));
  return skills.filter((skill) => !verdictOn(skill).has && !verdictOn(skill).why);
}

/** One link to the whole folder where that has every skill, and otherwise one for each. */
function linksInto(
  tree: Tree,
  folder: string,
  store: string,
  all: readonly Skill[],
  lacking: Skill[],
): SyncEdit[] {
  const { source } = tree;
  const stores = new Set(all.map((skill) => source.realPath(skill.store)));
  const [whole] = stores;
  const links =
    whole && stores.size === 1 && !source.lstat(store)
      ? [linkEdit(store, whole, "")]
      : lacking.map(({ name, paths }) => linkEdit(join(store, name), dirname(paths[0]), ""));
  return links.filter(({ path }) => !source.lstat(path) && !obstacleIn(tree, folder, path));
}

/** The links to try in one folder of skills, and what its readers lack without them. */
interface Attempt {
  folder: string;
  store: string;
  lacks: { agent: Manifest; skills: Skill[] }[];
  links: SyncEdit[];
}

function attemptAt(
  tree: Tree,
  folder: string,
  store: string,
  skills: readonly Skill[],
  readers: readonly Manifest[],
): Attempt {
  const lacks = readers.map((agent) => ({ agent, skills: unseen(tree, agent.id, folder, skills) }));
  const lacking = [...new Set(lacks.flatMap((lack) => lack.skills))];
  const links = lacking.length > 0 ? linksInto(tree, folder, store, skills, lacking) : [];
  return { folder, store, lacks, links };
}

const namesIn = ({ listed }: AgentContext): string[] =>
  listed.map(({ kind, name }) => `${kind} ${name}`);

/** The links that give some agent a skill in `tree`. None if a session of `before` would lose one. */
function helpfulLinks(tree: Tree, attempt: Attempt, before: readonly AgentContext[]): SyncEdit[] {
  const { folder, store, lacks, links } = attempt;
  const pushesOut = before.some((session) => {
    const now = new Set(namesIn(startIn(tree, session.agent, folder)));
    return namesIn(session).some((name) => !now.has(name));
  });
  const gains = lacks.map(({ agent, skills }) => {
    const verdictOn = verdicts(tree, startIn(tree, agent.id, folder));
    return { agent, skills: skills.filter((skill) => verdictOn(skill).has) };
  });
  return (pushesOut ? [] : links).flatMap((link) => {
    const isWhole = link.path === store;
    const gainers = gains.filter(({ skills }) =>
      skills.some(({ name }) => isWhole || name === basename(link.path)),
    );
    const what = isWhole ? "the skills" : "this skill";
    const reason = `Gives ${what} to ${inWords(gainers.map(({ agent }) => agent.name))}.`;
    return gainers.length > 0 ? [{ ...link, reason }] : [];
  });
}

/** Tries each folder of skills, those that most agents read first, and keeps the links that help. */
export function planSkills(start: Tree, agents: readonly AgentId[]): SyncEdit[] {
  const manifests = agents.map((id) => start.job.names.catalog.agent(id));
  const homes = start.job.style === "link" ? skillsByHome(start) : [];
  const stores = storesOf(manifests)
    .map((name) => ({ name, readers: manifests.filter((one) => storesOf([one]).includes(name)) }))
    .sort((a, b) => b.readers.length - a.readers.length);
  const chosen: SyncEdit[] = [];
  let tree = start;
  for (const { name, readers } of stores) {
    const attempts = tree.kept<Attempt>(`attempts at ${name}`);
    const tried = homes
      .map(({ folder, skills }) => {
        const compute = (): Attempt => attemptAt(tree, folder, join(folder, name), skills, readers);
        return attempts.get(folder, compute, [skills, ...readers]);
      })
      .filter(({ links }) => links.length > 0);
    const after = tree.with(tried.flatMap(({ links }) => links));
    const helpful = tried.flatMap((attempt) => {
      const before = agents.map((agent) => startIn(tree, agent, attempt.folder));
      return after
        .kept<SyncEdit[]>("helpful links")
        .get(attempt.store, () => helpfulLinks(after, attempt, before), [attempt, ...before]);
    });
    chosen.push(...helpful);
    tree = tree.with(helpful);
  }
  return chosen;
}
