/* The skills of the folders above a start folder, which some agents do not look for. */
import { join } from "node:path";
import type { AgentContext, AgentId } from "@lorewalk/agents";
import { ancestorsOf, isInside } from "@lorewalk/core/internal";
import { linkEdit } from "../generated.ts";
import type { Folder } from "../guides/folders.ts";
import { barFor, barsOn, vetoesIn } from "../intent.ts";
import { obstacleIn } from "../obstacles.ts";
import { isPackage } from "../published.ts";
import { launchIn, withEdits } from "../sessions.ts";
import type { Tree } from "../tree.ts";
import type { SyncEdit } from "../types.ts";
import { type Home, skillsByHome, startIn, storesOf } from "./sources.ts";

/** Gives the folders with skills above any folder, from the top down. */
export function homesAbove(tree: Tree): (folder: string) => Home[] {
  const homes = new Map(skillsByHome(tree).map((home) => [home.folder, home]));
  return (folder) =>
    (homes.size > 0 ? ancestorsOf(folder).slice(0, -1) : []).flatMap((at) => homes.get(at) ?? []);
}

/** The folders of skills above the start, of which the agent itself says that it passes them over. */
export const unreadStores = ({ unlisted, directory }: AgentContext): string[] =>
  unlisted
    .filter(
      ({ kind, cause, path }) =>
        kind === "skill" && cause === "not-read" && !isInside(path, directory),
    )
    .map(({ path }) => path);

/** People start an agent in a package or near the top. A folder deep in the source gets no such link. */
function isStartFolder(tree: Tree, folder: string): boolean {
  const segments = tree.job.names.name(folder).split("/");
  return (segments.length <= 2 && !segments.includes("src")) || isPackage(tree, folder);
}

const skillsOf = ({ listed }: AgentContext): string[] =>
  listed.filter(({ kind }) => kind === "skill").map(({ realPath }) => realPath);

/** One link in the agent's own folder, so that the other agents do not find each skill twice. */
function linkDown(
  tree: Tree,
  id: AgentId,
  folder: string,
  homes: readonly Home[],
): SyncEdit | undefined {
  const { job, surveyor } = tree;
  const agent = job.names.catalog.agent(id);
  const was = startIn(tree, id, folder);
  const [stores, [name]] = [unreadStores(was), storesOf([agent])];
  if (stores.length === 0 || !name) return undefined;
  const path = join(folder, name);
  if (tree.source.lstat(path) || obstacleIn(tree, folder, path) || !isStartFolder(tree, folder))
    return undefined;
  // It may get here only what it gets where the skills are, which leaves off what is off there.
  const allowed = new Set(homes.flatMap((home) => skillsOf(startIn(tree, id, home.folder))));
  const had = skillsOf(was);
  const links = stores.flatMap((store) => {
    const link = linkEdit(
      path,
      store,
      `Gives the skills in ${job.names.name(store)} to ${agent.name}, when it starts here.`,
    );
    const got = skillsOf(launchIn(withEdits(surveyor, [link]), id, folder));
    const gains = got.filter((skill) => !had.includes(skill));
    const isSound =
      had.every((skill) => got.includes(skill)) &&
      gains.every((skill) => allowed.has(skill)) &&
      !barFor(barsOn(job, folder, gains), id);
    return isSound && gains.length > 0 ? [{ link, count: gains.length }] : [];
  });
  return links.sort((a, b) => b.count - a.count)[0]?.link;
}

/** The links that give each of `folders` the skills above it, for the agents that look only where they start. */
export function planInherited(
  tree: Tree,
  folders: readonly Folder[],
  agents: readonly AgentId[],
): SyncEdit[] {
  const above = homesAbove(tree);
  return (tree.job.style === "link" ? folders : []).flatMap(({ path }) => {
    const homes = above(path);
    const given = homes.flatMap(({ folder, skills }) => [skills, vetoesIn(tree.job, folder)]);
    return (homes.length > 0 ? agents : []).flatMap(
      (id) =>
        tree
          .kept<SyncEdit | undefined>(`inherited skills of ${id}`)
          .get(path, () => linkDown(tree, id, path, homes), [...given, vetoesIn(tree.job, path)]) ??
        [],
    );
  });
}
