import { basename, dirname, join, resolve, sep } from "node:path";
import { isFixtureFolder, type SurveyedFile } from "@lorewalk/agents/internal";
import type { Catalog } from "@lorewalk/agents/manifests";
import { ancestorsOf, comparePaths, groupBy, isInside, oncePer } from "@lorewalk/core/internal";
import { originOf } from "../generated.ts";
import { isRuleFile, twinsOf } from "../rules/sources.ts";
import { type TextId, textAt, textIdAt, textsBehind } from "../texts.ts";
import type { Tree } from "../tree.ts";

export interface Guide {
  id: TextId;
  /** The real file. Of several copies, the first. */
  path: string;
  /** A rule is one that applies to all files. */
  kind: "guide" | "rule";
  /** The real paths that it seems to import. */
  imports: string[];
}

/** A folder with guides of its own, or the root. It is the same object until it, or one above, changes. */
export interface Folder {
  path: string;
  parent: Folder | undefined;
  guides: Guide[];
  /** A folder below it that has no guide. A start there stands for the starts in all such. */
  plainChild: string | undefined;
}

/** Whether sync is concerned with the files that serve `folder`. */
export function isInScope({ job: { root, dir } }: Tree, folder: string): boolean {
  return (isInside(folder, dir) || isInside(dir, folder)) && !isFixtureFolder(folder, root, dir);
}

const agentsFoldersOf = oncePer(({ files }: Catalog) => {
  const nested = [...files.keys()].filter((name) => name.includes("/"));
  return new Set(nested.map((name) => name.split("/")[0]));
});

/** The folder that `file` guides, if it is a guide for every agent. */
function guidedBy({ path, folder, known }: SurveyedFile, catalog: Catalog) {
  const [own] = known;
  if (own?.kind !== "instructions" || !own.owner || own.personal || own.special) return undefined;
  const home = path.endsWith(sep + join(own.name)) ? path.slice(0, -own.name.length - 1) : folder;
  // People work in .github too. In an agent's own folder, a guide is misplaced or is linked to.
  if (basename(home) === ".github") return home;
  return home === folder && !agentsFoldersOf(catalog).has(basename(home)) ? home : undefined;
}

function importsOf({ source }: Tree, path: string): string[] {
  const mentions = textAt(source, path)?.body.matchAll(/(?<=^|\s)@([\w./-]+\w)/g) ?? [];
  return [...mentions].flatMap(([, named = ""]) =>
    textsBehind(source, resolve(dirname(path), named)),
  );
}

/** A text that is meant for a folder. */
interface Found extends Pick<Guide, "path" | "kind"> {
  folder: string;
}

function guidesBehind(tree: Tree, file: SurveyedFile): Found[] {
  const { source, job } = tree;
  const folder = guidedBy(file, job.names.catalog);
  if (!folder || !isInScope(tree, folder) || source.realPath(folder) !== folder) return [];
  return textsBehind(source, file.path)
    .filter((path) => !isRuleFile(tree, path) || !originOf(tree, file.path))
    .map((path) => ({ folder, path, kind: "guide" }));
}

/** One for each text: those with the main names first, and rules last. */
function guidesAmong(tree: Tree, found: readonly Found[]): Guide[] {
  const { root, names } = tree.job;
  const mainNames = names.catalog.guides;
  const rank = ({ path, kind }: Found): number =>
    kind === "rule" ? mainNames.length : [...mainNames, basename(path)].indexOf(basename(path));
  const guides = new Map<TextId, Guide>();
  for (const { path, kind } of found.toSorted((a, b) => rank(a) - rank(b))) {
    const id = textIdAt(tree.source, path);
    if (id !== undefined && !guides.has(id) && isInside(path, root))
      guides.set(id, { id, path, kind, imports: importsOf(tree, path) });
  }
  return [...guides.values()];
}

function childrenOf({ source }: Tree, folder: string): string[] {
  return (source.list(folder) ?? [])
    .filter(({ name, type }) => type === "directory" && !name.startsWith("."))
    .map(({ name }) => join(folder, name))
    .sort(comparePaths);
}

/** The folders from the top down, each with the guides that people wrote for it. */
export function guidedFolders(tree: Tree): Folder[] {
  const behind = tree.kept<Found[]>("guides");
  const places = tree.kept<{ above: string[]; children: string[] }>("places");
  const described = tree.kept<Folder>("folders");
  const plain = tree.files.flatMap((file) => behind.get(file.path, () => guidesBehind(tree, file)));
  const always = twinsOf(tree)
    .map(([first]) => first)
    .filter(({ rule, folder }) => rule.applies === "always" && isInScope(tree, folder))
    .map(({ folder, realPath }): Found => ({ folder, path: realPath, kind: "rule" }));
  const byFolder = groupBy([...plain, ...always], ({ folder }) => folder);
  const paths = new Set([tree.job.root, ...byFolder.keys()]);
  const folders = new Map<string, Folder>();
  for (const path of [...paths].sort(comparePaths)) {
    const { above, children } = places.get(path, () => ({
      above: ancestorsOf(dirname(path)),
      children: childrenOf(tree, path),
    }));
    const parent = folders.get(above.findLast((folder) => folders.has(folder)) ?? "");
    const plainChild = children.find((child) => !paths.has(child));
    const found = byFolder.get(path) ?? [];
    const describe = (): Folder => ({ path, parent, guides: guidesAmong(tree, found), plainChild });
    const given = [parent, plainChild, ...found.flatMap((one) => [one.path, one.kind])];
    folders.set(path, described.get(path, describe, given));
  }
  return [...folders.values()];
}

export function haveSameGuides(a: readonly Folder[], b: readonly Folder[]): boolean {
  const isSame = ({ path, guides }: Folder, other: Folder | undefined): boolean =>
    path === other?.path &&
    guides.length === other.guides.length &&
    guides.every((guide, i) => guide.path === other.guides[i]?.path);
  return a.length === b.length && a.every((folder, i) => isSame(folder, b[i]));
}

/** `folder` and those above it, from the top down. */
export function chainOf(folder: Folder): Folder[] {
  const chain: Folder[] = [];
  for (let at: Folder | undefined = folder; at; at = at.parent) chain.push(at);
  return chain.reverse();
}
