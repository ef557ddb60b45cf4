import { dirname, join, resolve } from "node:path";
import type { AgentContext, AgentId } from "@lorewalk/agents";
import type { Catalog, Manifest } from "@lorewalk/agents/manifests";
import { comparePaths, groupBy, isInside, oncePer } from "@lorewalk/core/internal";
import { isInScope } from "../guides/folders.ts";
import type { Tree } from "../tree.ts";

export const SKILL_FILE = "SKILL.md";

export interface Skill {
  /** Its folder's name. */
  name: string;
  /** The real path of its SKILL.md, and of each other with the same name in the same folder. */
  paths: [string, ...string[]];
  /** The folder of skills that it was found in, and its own folder there. */
  store: string;
  entry: string;
}

export interface Home {
  folder: string;
  skills: readonly Skill[];
}

/** The folders, such as `.claude/skills`, in which `agents` look. */
export function storesOf(agents: readonly Manifest[]): string[] {
  const names = agents.flatMap(({ files }) => files.filter(({ kind }) => kind === "skill"));
  return [...new Set(names.map(({ name }) => name.replace(/\/\*.*/, "")))];
}

/** The folders that have skills of their own, or may once have had. */
const homesOf = oncePer((tree: Tree): readonly string[] => {
  const homes = tree.files.filter(({ known }) => known[0]?.kind === "skill");
  const folders = new Set([tree.job.root, ...homes.map(({ folder }) => folder)]);
  return [...folders].filter((folder) => isInScope(tree, folder)).sort(comparePaths);
});

const allStores = oncePer(({ agents }: Catalog) => storesOf(agents));

/** The folders of skills that `folder` may have. */
const storesIn = ({ job, surveyor }: Tree, folder: string): string[] =>
  allStores(job.names.catalog).flatMap((name) =>
    surveyor.memo.lacks(folder, name) ? [] : join(folder, name),
  );

/** Whether `store` only brings down the skills of a folder above. */
function isInherited(tree: Tree, folder: string, store: string): boolean {
  const target = tree.source.readLink(store);
  const path = target === undefined ? undefined : resolve(dirname(store), target);
  const home = path && tree.job.names.file(join(path, "any", SKILL_FILE));
  return Boolean(
    home && home.known.length > 0 && home.folder !== folder && isInside(folder, home.folder),
  );
}

function linksIn(tree: Tree, folder: string): string[] {
  const { source } = tree;
  return storesIn(tree, folder).flatMap((store) => {
    if (source.readLink(store) !== undefined) return store;
    const links = source.list(store)?.filter(({ type }) => type === "link") ?? [];
    return links.map((link) => join(store, link.name));
  });
}

/** Each link that is, or is in, a folder of skills, with the folder that it serves. */
export function skillLinks(tree: Tree): [string, string][] {
  const kept = tree.kept<string[]>("skill links");
  const folders = new Set([tree.job.root, ...tree.files.map(({ folder }) => folder)]);
  return [...folders]
    .filter((folder) => isInScope(tree, folder))
    .flatMap((folder) =>
      kept.get(folder, () => linksIn(tree, folder)).map((link): [string, string] => [link, folder]),
    );
}

function skillsIn(tree: Tree, folder: string): Skill[] {
  const { source } = tree;
  const stores = storesIn(tree, folder).filter((store) => !isInherited(tree, folder, store));
  const found = stores.flatMap((store) => {
    return (source.list(store) ?? []).flatMap(({ name }) => {
      const path = source.realPath(join(store, name, SKILL_FILE));
      const isSkill = path && source.stat(path)?.size && !name.startsWith(".");
      return isSkill ? [{ name, path, store, entry: join(store, name) }] : [];
    });
  });
  const seen = new Set<string>();
  return [...groupBy(found, ({ name }) => name).values()]
    .filter(([{ path }]) => seen.size < seen.add(path).size)
    .map((same) => {
      const first = same.find(({ path, entry }) => dirname(path) === entry) ?? same[0];
      return { ...first, paths: [first.path, ...same.map(({ path }) => path)] };
    });
}

/** The folders that have skills. A folder's list is the same object until one of them changes. */
export function skillsByHome(tree: Tree): Home[] {
  const kept = tree.kept<Skill[]>("skills");
  return homesOf(tree)
    .map((folder) => ({ folder, skills: kept.get(folder, () => skillsIn(tree, folder)) }))
    .filter(({ skills }) => skills.length > 0);
}

export const startIn = ({ surveyor }: Tree, agent: AgentId, folder: string): AgentContext =>
  surveyor.launch(agent, folder);

/** What a session makes of each skill: it lists it, it passes it over for a reason, or neither. */
export function verdicts({ source }: Pick<Tree, "source">, { listed, unlisted }: AgentContext) {
  const got = new Set(listed.map(({ realPath }) => realPath));
  const lost = new Map(unlisted.map((item) => [source.realPath(item.path), item]));
  return ({ paths }: Skill) => {
    const why = paths.map((path) => lost.get(path)).find(Boolean);
    // A skill that waits for the user or for a file is not lost.
    const waits = why && ["switched-off", "conditional", "duplicate"].includes(why.cause);
    return { has: Boolean(waits) || paths.some((path) => got.has(path)), why };
  };
}
