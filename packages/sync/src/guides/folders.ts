import { basename, dirname, join, resolve, sep } from "node:path";
import { isFixtureFolder, type SurveyedFile } from "@lorewalk/agents/internal";
import type { Catalog } from "@lorewalk/agents/manifests";
import { ancestorsOf, comparePaths, groupBy, isInside, oncePer } from "@lorewalk/core/internal";
import { plainDialect } from "@lorewalk/import-graph";
import { originOf } from "../generated.ts";
import { isRuleFile, twinsOf } from "../rules/sources.ts";
import { isProse, type Text, type TextId, textAt, textIdAt, textsBehind } from "../texts.ts";
import type { Tree } from "../tree.ts";

export interface Guide {
  id: TextId;
  /** The real file. Of several copies, the first. */
  path: string;
  /** A rule is one that applies to all files. An import is prose that a guide imports. */
  kind: "guide" | "rule" | "import";
  /** The real paths of the prose that it imports, at any depth. */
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

/** A program gives the files in there to agents of its own. They guide no work in their folders. */
const PROMPTS = /(?:^|[\\/])agent[-_](?:instructions|prompts|personas|roles)(?:[\\/]|$)/;

/** Whether sync is concerned with the files that serve `folder`. */
export function isInScope({ job: { root, dir } }: Tree, folder: string): boolean {
  const isNear = isInside(folder, dir)
    ? !PROMPTS.test(folder.slice(dir.length))
    : isInside(dir, folder);
  return isNear && !isFixtureFolder(folder, root, dir);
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

const tokensIn = oncePer(({ whole }: Text) => plainDialect.find(whole) ?? []);

/** The prose that the file at `path` imports. An `@` inside a word or a bracket only names a file. */
function importsOf(tree: Tree, path: string, seen = new Set([path])): string[] {
  const { source, job } = tree;
  const text = textAt(source, path);
  const tokens =
    text && /@\S+\.(?:md|markdown|txt|rst|adoc)/i.test(text.body) ? tokensIn(text) : [];
  return tokens
    .filter(({ start }) => /^\s?$/.test(text?.whole[start - 1] ?? ""))
    .flatMap(({ readings }) => readings.find((reading) => isProse(reading.path))?.path ?? [])
    .flatMap((route) => textsBehind(source, resolve(dirname(path), route)))
    .filter((real) => isProse(real) && isInside(real, job.root) && seen.size < seen.add(real).size)
    .flatMap((real) => [real, ...importsOf(tree, real, seen)]);
}

/** A text that is meant for a folder. */
interface Found extends Pick<Guide, "path" | "kind"> {
  folder: string;
}

/** Whether `path` has an agent's name in `folder` itself. */
function isNamed({ job }: Tree, folder: string, path: string): boolean {
  const file = job.names.file(path);
  return file.known.length > 0 && file.folder === folder;
}

function guidesBehind(tree: Tree, file: SurveyedFile): Found[] {
  const { source, job } = tree;
  const folder = guidedBy(file, job.names.catalog);
  if (!folder || !isInScope(tree, folder) || source.realPath(folder) !== folder) return [];
  const texts = textsBehind(source, file.path).filter(
    (path) => !isRuleFile(tree, path) || !originOf(tree, file.path),
  );
  // A list of imports has its guides, and perhaps a README or some data beside them.
  const named = texts.filter((path) => isNamed(tree, folder, path));
  return texts
    .filter((path) => job.names.file(path).known.length > 0 || isProse(path))
    .map((path) => ({
      folder,
      path,
      kind: named.length === 0 || job.names.file(path).known.length > 0 ? "guide" : "import",
    }));
}

/** One for each text: those with the main names first, then the rules, then what is imported. */
function guidesAmong(tree: Tree, found: readonly Found[]): Guide[] {
  const { root, names } = tree.job;
  const mainNames = names.catalog.guides;
  const rank = ({ path, kind }: Omit<Found, "folder">): number =>
    kind === "guide"
      ? [...mainNames, basename(path)].indexOf(basename(path))
      : mainNames.length + (kind === "rule" ? 0 : 1);
  const own = found.filter(({ path }) => isInside(path, root));
  const imported = new Set(
    own.flatMap(({ path, kind }) => (kind === "rule" ? [] : importsOf(tree, path))),
  );
  // A link to an imported file makes no guide of it.
  const isOnlyImported = ({ folder, path, kind }: Found): boolean =>
    kind === "guide" && imported.has(path) && !isNamed(tree, folder, path);
  const all = [
    ...own.filter((one) => !isOnlyImported(one)),
    ...[...imported].map((path) => ({ path, kind: "import" as const })),
  ];
  const guides = new Map<TextId, Guide>();
  for (const { path, kind } of all.sort((a, b) => rank(a) - rank(b))) {
    const id = textIdAt(tree.source, path);
    if (id !== undefined && !guides.has(id))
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
    guides.every(
      (guide, i) => guide.path === other.guides[i]?.path && guide.kind === other.guides[i]?.kind,
    );
  return a.length === b.length && a.every((folder, i) => isSame(folder, b[i]));
}

/** `folder` and those above it, from the top down. */
export function chainOf(folder: Folder): Folder[] {
  const chain: Folder[] = [];
  for (let at: Folder | undefined = folder; at; at = at.parent) chain.push(at);
  return chain.reverse();
}
