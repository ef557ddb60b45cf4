import { dirname, join } from "node:path";
import type { AgentContext, AgentId } from "@lorewalk/agents";
import type { Agent } from "@lorewalk/agents/internal";
import { ancestorsOf, inWords, isInside, relativePosix } from "@lorewalk/core/internal";
import { linkEdit } from "../generated.ts";
import type { Audience } from "../guides/state.ts";
import { vetoesIn } from "../intent.ts";
import { clashFilter, obstacleIn } from "../obstacles.ts";
import { launchIn, type View, withEdits } from "../sessions.ts";
import { textAt } from "../texts.ts";
import type { Tree } from "../tree.ts";
import type { Account, SyncEdit } from "../types.ts";
import { barOn, type Comparison, gainsOf, objectionTo, overflowIn } from "./conditions.ts";
import { type Home, type Skill, skillsByHome, startIn, storesOf, verdicts } from "./sources.ts";

/** The links for the skills of one folder, and why there are no more. */
export interface HomePlan {
  links: SyncEdit[];
  refusals: { skill: Skill; agents: readonly AgentId[]; account: Account }[];
}

/** Whether people keep skills of their own in `store`, here or, by an ignore rule, in any clone. */
function mayHoldPrivate({ source, job }: Tree, store: string): boolean {
  const hasRule = (folder: string): boolean => {
    const text = textAt(source, join(folder, ".gitignore"))?.whole ?? "";
    const route = relativePosix(folder, store).split("/").slice(-2).join("/");
    return text.split("\n").some((line) => /^[^#]/.test(line) && line.includes(route));
  };
  const folders = ancestorsOf(store).filter((folder) => isInside(folder, job.root));
  return folders.some(hasRule) || Boolean(job.hasPrivateSkill?.(store));
}

/** Tries one folder of skills after another, each on top of the links that have been kept. */
class HomePlanner {
  readonly plan: HomePlan = { links: [], refusals: [] };
  readonly #tree: Tree;
  readonly #home: Home;
  readonly #audience: Audience;
  readonly #sessions = new Map<AgentId, AgentContext>();
  #view: View;

  constructor(tree: Tree, home: Home, audience: Audience) {
    this.#tree = tree;
    this.#home = home;
    this.#audience = audience;
    this.#view = tree.surveyor;
  }

  #now(agent: AgentId): AgentContext {
    const { folder } = this.#home;
    const start = (): AgentContext =>
      this.plan.links.length > 0
        ? launchIn(this.#view, agent, folder)
        : startIn(this.#tree, agent, folder);
    if (!this.#sessions.has(agent)) this.#sessions.set(agent, start());
    return this.#sessions.get(agent) as AgentContext;
  }

  /** Anyone may start any agent here, so every agent that would read the links is asked. */
  #compare(name: string, links: readonly SyncEdit[]): Comparison[] {
    const view = withEdits(this.#tree.surveyor, [...this.plan.links, ...links]);
    return this.#tree.job.names.catalog.agents.flatMap((agent) => {
      const reads = storesOf([agent]).includes(name);
      if (!reads && !this.#audience.all.includes(agent.id)) return [];
      const was = this.#now(agent.id);
      return [{ agent, was, is: reads ? launchIn(view, agent.id, this.#home.folder) : was }];
    });
  }

  /** One link to the whole folder, where that brings just these skills and can bring no private one. */
  #wholeLink(name: string, skills: readonly Skill[]): SyncEdit | undefined {
    const tree = this.#tree;
    const { folder, skills: all } = this.#home;
    const store = join(folder, name);
    const [whole, second] = new Set(all.map((skill) => tree.source.realPath(skill.store)));
    if (!whole || second || skills.length < all.length || tree.source.lstat(store))
      return undefined;
    if (obstacleIn(tree, folder, store) || mayHoldPrivate(tree, whole)) return undefined;
    const link = linkEdit(store, whole, "");
    const isKnown = ({ realPath }: { realPath: string }): boolean =>
      skills.some(({ paths }) => isInside(realPath, dirname(paths[0])));
    return this.#compare(name, [link]).flatMap(gainsOf).every(isKnown) ? link : undefined;
  }

  tryStore(name: string, readers: readonly Agent[]): void {
    const tree = this.#tree;
    const { folder, skills } = this.#home;
    const { all } = this.#audience;
    const linkTo = (skill: Skill): SyncEdit =>
      linkEdit(join(folder, name, skill.name), dirname(skill.paths[0]), "");
    const lacks = readers.map((agent) => {
      const verdictOn = verdicts(this.#view, this.#now(agent.id));
      return {
        agent,
        skills: skills.filter((skill) => !verdictOn(skill).has && !verdictOn(skill).why),
      };
    });
    const passes = (skill: Skill, account: Account | undefined): boolean => {
      if (account) this.plan.refusals.push({ skill, agents: readers.map(({ id }) => id), account });
      return !account;
    };
    const users = all.filter((id) => storesOf([tree.job.names.catalog.agent(id)]).includes(name));
    const isDistinct = clashFilter();
    const tried = [...new Set(lacks.flatMap((lack) => lack.skills))].filter((skill) => {
      const { path } = linkTo(skill);
      if (!passes(skill, barOn(tree, folder, skill, users))) return false;
      return !tree.source.lstat(path) && !obstacleIn(tree, folder, path) && isDistinct(path);
    });
    if (tried.length === 0) return;
    const first = this.#compare(name, tried.map(linkTo));
    const sound = tried.filter((skill) => passes(skill, objectionTo(tree, skill, first)));
    if (sound.length === 0) return;
    const comparisons =
      sound.length < tried.length ? this.#compare(name, sound.map(linkTo)) : first;
    const overflow = comparisons
      .filter(({ agent }) => all.includes(agent.id))
      .map(overflowIn)
      .find(Boolean);
    if (sound.filter((skill) => passes(skill, overflow)).length === 0) return;

    const view = withEdits(tree.surveyor, [...this.plan.links, ...sound.map(linkTo)]);
    const gains = lacks.map(({ agent, skills: lacking }) => {
      const verdictOn = verdicts(
        view,
        comparisons.find((one) => one.agent === agent)?.is as AgentContext,
      );
      return { agent, skills: lacking.filter((skill) => verdictOn(skill).has) };
    });
    const explained = (link: SyncEdit, skill?: Skill): SyncEdit[] => {
      const gainers = gains.filter(({ skills }) =>
        skill ? skills.includes(skill) : skills.length > 0,
      );
      const what = skill ? "this skill" : "the skills";
      const reason = `Gives ${what} to ${inWords(gainers.map(({ agent }) => agent.name))}.`;
      return gainers.length > 0 ? [{ ...link, reason }] : [];
    };
    const whole = this.#wholeLink(name, sound);
    this.plan.links.push(
      ...(whole ? explained(whole) : sound.flatMap((skill) => explained(linkTo(skill), skill))),
    );
    this.#view = withEdits(tree.surveyor, this.plan.links);
    this.#sessions.clear();
  }
}

/** Tries each folder of skills, those that most agents read first, and keeps the links that help. */
export function planHome(tree: Tree, home: Home, audience: Audience): HomePlan {
  const plan = (): HomePlan => {
    const agents = audience.served.map((id) => tree.job.names.catalog.agent(id));
    const stores = (tree.job.style === "link" ? storesOf(agents) : [])
      .map((name) => ({ name, readers: agents.filter((one) => storesOf([one]).includes(name)) }))
      .sort((a, b) => b.readers.length - a.readers.length);
    const planner = new HomePlanner(tree, home, audience);
    for (const { name, readers } of stores) planner.tryStore(name, readers);
    return planner.plan;
  };
  // Private skills are not in the view, but come and go with the list of files.
  const given = [
    home.skills,
    JSON.stringify(audience),
    vetoesIn(tree.job, home.folder),
    tree.job.files,
  ];
  return tree.kept<HomePlan>("plans of skills").get(home.folder, plan, given);
}

export const planSkills = (tree: Tree, audience: Audience): SyncEdit[] =>
  skillsByHome(tree).flatMap((home) => planHome(tree, home, audience).links);
