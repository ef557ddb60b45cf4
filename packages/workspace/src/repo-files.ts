import { basename, dirname, join, resolve } from "node:path";
import { type Diagnostic, uniqueDiagnostics } from "@lorewalk/core";
import { ancestorsOf, comparePaths, isInside, relativePosix } from "@lorewalk/core/internal";
import { overlaySource, restrictSource, type Source } from "@lorewalk/source";
import {
  type GitRun,
  type NameEnds,
  NameFilter,
  runGit,
  startGit,
} from "@lorewalk/source/internal";
import { type FoundFile, type WalkOptions, walk, walkSource } from "@lorewalk/walker";
import { walkOptions } from "./find/walk-options.ts";
import { checkoutOf, isForeign, isInSubmodule, repositoryView } from "./repo-view.ts";
import type { Session } from "./session.ts";

interface Found {
  files: FoundFile[];
  diagnostics: Diagnostic[];
}

/**
 * Git lists them faster than a walk. It ends the name of a nested repository with a slash. A walk
 * obeys a `.lorewalkignore` even where git ignores it.
 */
const LIST_PATHS = ["ls-files", "-coz", "--exclude-standard", "--exclude=!.lorewalkignore"];

function keptPaths(session: Session, list: () => GitRun): readonly string[] | undefined {
  const pathsOf = (listing: GitRun): string[] | undefined =>
    listing.ok
      ? String(listing.stdout)
          .split("\0")
          .filter((path) => path && !path.endsWith("/"))
      : undefined;
  return session.keep(
    "repository-paths",
    () => (session.repository.root ? pathsOf(list()) : undefined),
    { lists: (paths, path) => paths?.includes(relativePosix(session.root, path)) ?? false },
  );
}

/** Every path of the repository, from its root, with `/`. Nothing if git cannot say. */
export const repositoryPaths = (session: Session): readonly string[] | undefined =>
  keptPaths(session, () => runGit(session.root, LIST_PATHS, { env: session.env }));

/** Lets git work out `repositoryPaths` while this process does something else. */
export async function listPathsAhead(session: Session): Promise<void> {
  const { root, repository, env } = session;
  const listing = () =>
    session.keep("repository-paths-ahead", () => startGit(root, LIST_PATHS, { env }));
  if (!repository.root) return;
  const started = listing();
  const answer = await started;
  // If a file has come or gone meanwhile, it is no longer the one that is kept.
  if (listing() === started) keptPaths(session, () => answer);
}

/**
 * A walk of `source`, in which all is tracked, such as a commit. Git's ignore rules do not apply
 * to such files, but `.lorewalkignore` does.
 */
export function walkTracked(
  { root }: Session,
  source: Source,
  options: WalkOptions,
  top = root,
): Promise<Found> {
  const without = restrictSource(source, (path) => basename(path) !== ".gitignore");
  // This one rule outranks the user's own and those of .git/info/exclude.
  const nothingIgnored = new Map([[join(root, ".gitignore"), Buffer.from("!*")]]);
  return walkSource(overlaySource(without, nothingIgnored), top, options);
}

/** Passes each path that a name could match, and each on its way there, which may be a link. */
function roughly(names: readonly string[]): RegExp {
  const sourceOf = (name: string): string =>
    name
      .replace(/^(?:\*\*\/)+/, "")
      .split("/")
      .reduceRight((below, segment) => {
        if (/\*\*|[?[{]/.test(segment)) return "[^]*";
        const own = segment.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, "[^/]*");
        return below ? `${own}(?:/${below})?` : own;
      }, "");
  return new RegExp(`(?:^|/)(?:${names.map(sourceOf).join("|")})$`);
}

/** The plain text that the last segment of a name starts and ends with. */
function endsOf(name: string): NameEnds {
  const texts = basename(name).split(/[*?[\]{}()\\]/);
  return { literal: undefined, head: texts[0] ?? "", tail: texts.at(-1) ?? "" };
}

/**
 * The tracked files that a walk of the disk has missed: those in an ignored folder, outside a
 * sparse checkout, or in another letter case. The same walk goes over just the paths in question.
 */
async function walkMissed(
  session: Session,
  options: WalkOptions,
  top: string,
  found: ReadonlySet<string>,
): Promise<Found> {
  const view = await repositoryView(session);
  const names = options.names ?? [];
  const pattern = roughly(names);
  const { source, tracked, links: trackedLinks } = checkoutOf(session);
  const absolute = (path: string): string => join(session.root, path);
  const alike = tracked()?.select(new NameFilter(names.map(endsOf))) ?? [];
  const candidates = [
    ...alike.map(({ path }) => path).filter((path) => pattern.test(path)),
    // On this disk a link may lead to something that no clone has.
    ...trackedLinks().filter((path) => pattern.test(path) || !view.stat(absolute(path))),
  ]
    .map(absolute)
    .filter((path) => !found.has(path) && isInside(path, top));
  if (candidates.length === 0 || !view.stat(top)) return { files: [], diagnostics: [] };
  const wanted = new Set(candidates.flatMap((path) => ancestorsOf(path)));
  const links = candidates.flatMap((path) => (view.readLink(path) && view.realPath(path)) || []);
  for (const target of links) for (const path of ancestorsOf(target)) wanted.add(path);
  const targets = new Set(links);
  const isWanted = (path: string): boolean =>
    wanted.has(path) ||
    basename(path) === ".lorewalkignore" ||
    (targets.size > 0 && ancestorsOf(path).some((folder) => targets.has(folder)));
  // The view's own listing would ask of every entry whether git ignores it.
  const list: Source["list"] = (folder) =>
    source.list(folder)?.filter(({ name }) => {
      const path = join(folder, name);
      return isWanted(path) && view.lstat(path);
    });
  const { files, diagnostics } = await walkTracked(session, { ...view, list }, options, top);
  const isReal = (folder: string): boolean => view.realPath(folder) === folder;
  return {
    files: files.filter(({ path, folder }) => !found.has(path) && isReal(folder)),
    diagnostics: diagnostics.filter(({ path }) => isReal(dirname(path))),
  };
}

/**
 * A walk from `top` of what is this repository's, wherever git keeps it. Private files are
 * included: filter them by a view. A submodule or a nested worktree is its own repository's.
 */
export async function walkRepository(
  session: Session,
  options: WalkOptions,
  top = session.root,
): Promise<Found> {
  const { source } = checkoutOf(session);
  const { files, diagnostics, stats } = await walk(top, options);
  const isOwn = ({ path }: { path: string }): boolean => !isForeign(session, path);
  const isTrue = ({ rule, path }: Diagnostic): boolean =>
    rule !== "broken-link" || !source.stat(path);
  const own = { files: files.filter(isOwn), diagnostics: diagnostics.filter(isOwn).filter(isTrue) };
  if (stats.truncated && options.maxDirs !== undefined) return own;
  const missed = await walkMissed(session, options, top, new Set(files.map(({ path }) => path)));
  return {
    files: [...own.files, ...missed.files],
    diagnostics: uniqueDiagnostics([...own.diagnostics, ...missed.diagnostics]),
  };
}

export interface FileSearch {
  names: readonly string[];
  hidden: readonly string[];
  /** A folder to search too, although a walk from the root may skip it. */
  dir?: string;
  /** Also the ignored files that the walk finds. */
  withPrivate?: boolean;
}

/** The repository's files of these names: absolute, sorted, and dangling links included. */
export async function repositoryFiles(
  session: Session,
  search: FileSearch,
): Promise<{ files: string[]; diagnostics: Diagnostic[] }> {
  const view = search.withPrivate ? session.source : await repositoryView(session);
  const options = walkOptions(session, {}, search);
  const tops = [...new Set([session.root, search.dir ?? session.root])];
  const walks = await Promise.all(tops.map((top) => walkRepository(session, options, top)));
  const isVisible = ({ path }: { path: string }): boolean => view.lstat(path) !== undefined;
  const problems = walks.flatMap(({ diagnostics }) => diagnostics).filter(isVisible);
  const links = problems.filter(({ rule, path }) => rule === "broken-link" && !view.stat(path));
  const found = walks.flatMap(({ files }) => files).filter(isVisible);
  const leadsIntoSubmodule = (path: string): boolean => {
    const target = view.stat(path) ? undefined : view.readLink(path);
    return target !== undefined && isInSubmodule(session, resolve(dirname(path), target));
  };
  const paths = new Set([...found, ...links].map(({ path }) => path));
  return {
    files: [...paths].filter((path) => !leadsIntoSubmodule(path)).sort(comparePaths),
    diagnostics: problems.filter(({ rule }) => rule !== "broken-link"),
  };
}
