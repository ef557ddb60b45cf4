/* Folders whose files are shipped, served or overwritten. A link there would be too. */
import { basename, dirname, join } from "node:path";
import { parseJson } from "@lorewalk/core";
import {
  ancestorsOf,
  isInside,
  isManifest,
  isRecord,
  relativePosix,
} from "@lorewalk/core/internal";
import { globMatcher } from "@lorewalk/syntax/glob";
import { textAt } from "./texts.ts";
import type { Tree } from "./tree.ts";

/** They mean this only at the top of a package. */
const SERVED = /^(?:dist|public|static|assets|wwwroot|_site)$/;
const GENERATED = /^_*generated_*$/;

/** The file that configures a site, and the folders beside it in which each file becomes a page. */
const SITES: readonly [marker: RegExp, pages: readonly string[]][] = [
  [/^(?:docs\.json|mint\.json|\.vitepress|_config\.yml)$/, ["."]],
  [/^mkdocs\.ya?ml$/, ["docs"]],
  [/^docusaurus\.config\./, ["docs", "blog", "src/pages"]],
  [/^astro\.config\./, ["src/content", "src/pages"]],
  [/^(?:hugo\.(?:toml|yaml)|source\.config\.ts)$/, ["content"]],
  [/^book\.toml$/, ["src"]],
];

const namesIn = ({ source }: Tree, folder: string): string[] =>
  source.list(folder)?.map(({ name }) => name) ?? [];

export const isPackage = (tree: Tree, folder: string): boolean =>
  folder === tree.job.root || namesIn(tree, folder).some((name) => isManifest(name));

/** A test of paths from one folder, and what it says of those that pass. */
type Claim = [covers: (route: string) => boolean, why: string];

const below = (top: string) => (route: string) => top === "." || route.startsWith(`${top}/`);

/** The last pattern that names the attribute decides. */
function generatedByGit(text: string): (route: string) => boolean {
  const rules = [
    ...text.matchAll(/^([^\s#]\S*)[ \t].*?([-!]?)\blinguist-generated(=false)?/gm),
  ].map(([, glob = "", unset, isFalse]) => ({
    matches: globMatcher(glob),
    isSet: !unset && !isFalse,
  }));
  return (route) => rules.findLast(({ matches }) => matches(route))?.isSet ?? false;
}

/** Sources are worked on, even where they are published too. */
function publishedByNpm(text: string): (route: string) => boolean {
  const parsed = text.includes('"files"') ? parseJson(text) : undefined;
  const { files, private: isPrivate } = parsed?.ok && isRecord(parsed.value) ? parsed.value : {};
  const globs = (Array.isArray(files) && !isPrivate ? files : []).map(String);
  const tests = globs
    .filter((glob) => /^(?:\.?\/)?(?!src\b|lib\b)\.?\w/.test(glob))
    .map((glob) => globMatcher(`./${glob.replace(/^\.?\//, "")}`));
  return (route) => tests.some((matches) => matches(route));
}

function claimsOf(tree: Tree, folder: string): Claim[] {
  const { source, job } = tree;
  const isRoot = folder === job.root;
  return namesIn(tree, folder).flatMap((name): Claim[] => {
    const path = join(folder, name);
    const says = (what: string): string => `${what}, as ${job.names.name(path)} says`;
    const text = (): string => textAt(source, path)?.whole ?? "";
    if (name === ".gitattributes") return [[generatedByGit(text()), says("is generated")]];
    if (name === "package.json") return [[publishedByNpm(text()), says("is published")]];
    if (name === "SKILL.md" && !isRoot) return [[below("."), "would be shipped with a skill"]];
    if (/^\.\w+-plugin$/.test(name) && !isRoot)
      return [[below("."), "would be shipped with a plug-in"]];
    if (GENERATED.test(name)) return [[below(name), "is in a generated folder"]];
    if (SERVED.test(name) && isPackage(tree, folder) && !isPackage(tree, path))
      return [[below(name), "is in a folder that is published"]];
    const pages = SITES.find(([marker]) => marker.test(name))?.[1] ?? [];
    return pages
      .filter((top) => !isRoot || top !== ".")
      .map((top) => [below(top), `would become a page of the site of ${job.names.name(path)}`]);
  });
}

/** Why `path` is no place for a file of sync's, to follow its name. A user who names a folder means it. */
export function publishedAs(tree: Tree, path: string): string | undefined {
  const { root, dir } = tree.job;
  const kept = tree.kept<Claim[]>("claims");
  for (const folder of ancestorsOf(dirname(path))) {
    if (!isInside(folder, dir)) continue;
    const route = relativePosix(folder, path);
    // The root's own files are never made by a build, whatever pattern they match.
    if (folder === root && route === basename(path)) continue;
    const claim = kept.get(folder, () => claimsOf(tree, folder)).find(([covers]) => covers(route));
    if (claim) return claim[1];
  }
  return undefined;
}
