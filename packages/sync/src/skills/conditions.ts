/* What no link to a skill may do. */
import { dirname, join } from "node:path";
import type { AgentContext, AgentId, Listed } from "@lorewalk/agents";
import type { Agent } from "@lorewalk/agents/internal";
import { splitFrontMatter } from "@lorewalk/core";
import { isInside } from "@lorewalk/core/internal";
import { globMatcher } from "@lorewalk/syntax/glob";
import { barFor, barsOn, isSwitchedOff, switchedOff } from "../intent.ts";
import { textAt } from "../texts.ts";
import type { Tree } from "../tree.ts";
import type { Account } from "../types.ts";
import { SKILL_FILE, type Skill } from "./sources.ts";

/** What one agent is told of in a folder, without some links and with them. */
export interface Comparison {
  agent: Agent;
  was: AgentContext;
  is: AgentContext;
}

/** The entries that are new to the agent's model. */
export const gainsOf = ({ was, is }: Comparison): Listed[] =>
  is.listed.filter(({ realPath }) => !was.listed.some((old) => old.realPath === realPath));

const manual = (agent: Agent): Account => ({
  cause: "manual",
  reason: `is only for a person to start, and a link would offer it to the model of ${agent.name}`,
  remedy: `If you link it yourself, switch it off in ${agent.name} too.`,
});

/** Why `agents` must get no link to `skill`, as far as that shows without trying one. */
export function barOn(
  { job }: Tree,
  folder: string,
  skill: Skill,
  agents: readonly AgentId[],
): Account | undefined {
  const bars = barsOn(job, folder, [...skill.paths, `${skill.entry}/${SKILL_FILE}`], "skills");
  const bar = agents.map((agent) => barFor(bars, agent)).find(Boolean);
  if (bar || !job.hasPrivateSkill?.(dirname(skill.paths[0]))) return bar;
  const reason = "has a skill in its folder that git ignores";
  return { cause: "private", reason, remedy: "Move that one to a folder of its own." };
}

/** A switch counts for all agents if it is in the skill, or is that of the agent whose folder it is in. */
function switchOn({ source, job }: Tree, skill: Skill, comparisons: readonly Comparison[]) {
  const { owner } = job.names.file(`${skill.entry}/${SKILL_FILE}`).known[0] ?? {};
  const isIt = ({ path }: { path: string }): boolean =>
    skill.paths.includes(source.realPath(path) ?? "");
  for (const { agent, was, is } of comparisons) {
    for (const off of [...was.unlisted, ...is.unlisted].filter(
      (one) => isSwitchedOff(one) && isIt(one),
    )) {
      const by = off.by && (source.realPath(off.by.path) ?? off.by.path);
      if (by && isInside(by, dirname(skill.paths[0]))) return { isManual: true, off };
      if ((owner ?? agent.id) === agent.id && was.unlisted.includes(off))
        return { isManual: false, off };
    }
  }
  return undefined;
}

/** Says so if the settings of `skill`'s folder, or the root's, forbid it without hiding it. */
function banOn({ source, job }: Tree, skill: Skill): Account | undefined {
  const { folder } = job.names.file(`${skill.entry}/${SKILL_FILE}`);
  for (const { sharing: { bans } = {}, settings } of job.names.catalog.agents) {
    for (const path of bans ? new Set([folder, job.root].map((at) => join(at, bans.file))) : []) {
      const file = source.read(path);
      const parsed = file.ok ? settings?.parse(file.bytes, path) : undefined;
      if (parsed?.ok && bans?.namesIn(parsed.value).some((name) => globMatcher(name)(skill.name)))
        return switchedOff(`is forbidden in ${job.names.name(path)}`);
    }
  }
  return undefined;
}

/** Why `skill` must not be linked, given what links to it do for each agent that could read them. */
export function objectionTo(
  tree: Tree,
  skill: Skill,
  comparisons: readonly Comparison[],
): Account | undefined {
  const [path] = skill.paths;
  const { yaml = "" } = splitFrontMatter(textAt(tree.source, path)?.whole ?? "");
  const switched = switchOn(tree, skill, comparisons);
  const ban = banOn(tree, skill);
  for (const comparison of comparisons) {
    const { agent, was, is } = comparison;
    const gains = gainsOf(comparison).filter(({ realPath }) => isInside(realPath, dirname(path)));
    if (gains.some(({ misread }) => misread?.some(({ code }) => code === "switch-ignored")))
      return manual(agent);
    if (switched && gains.length > 0)
      return switched.isManual ? manual(agent) : switchedOff(switched.off.reason);
    if (ban && gains.length > 0) return ban;
    // A skill that only a person can start still brings its permissions.
    const finds = ({ listed, unlisted }: AgentContext): boolean =>
      [...listed, ...unlisted].some(
        (one) =>
          tree.source.realPath(one.path) === path ||
          one.path.endsWith(`/${skill.name}/${SKILL_FILE}`),
      );
    const key =
      agent.sharing?.grants?.find((own) => new RegExp(`^["']?${own}["']? *:`, "m").test(yaml)) ??
      agent.sharing?.grantFiles?.find((name) => tree.source.stat(join(path, "..", name)));
    if (key && finds(is) && !finds(was)) {
      const reason = `has "${key}", which a link would put in force in ${agent.name}`;
      return { cause: "permission", reason, remedy: "Link it yourself, if you want that." };
    }
  }
  return undefined;
}

/** Says so if the links push an entry out of an agent's list, or shorten one. */
export function overflowIn({ agent, was, is }: Comparison): Account | undefined {
  const isWhole = ({ cut }: Listed): boolean => cut?.by !== "budget";
  const wholeIn = ({ listed }: AgentContext): string[] =>
    listed.filter(isWhole).map(({ kind, name }) => `${kind} ${name}`);
  const isOver = ({ listed, unlisted }: AgentContext): boolean =>
    !listed.every(isWhole) || unlisted.some(({ cause }) => cause === "cap");
  const now = new Set(wholeIn(is));
  if (wholeIn(was).every((name) => now.has(name)) && (isOver(was) || !isOver(is))) return undefined;
  return {
    cause: "cap",
    reason: `is one of more skills than the list of ${agent.name} has room for`,
    remedy: "Shorten their descriptions, or leave some out with --exclude.",
  };
}
