import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { isInside, nearest, relativePosix } from "@lorewalk/core/internal";
import { lastSegment, stemOf } from "./file-index.ts";
import type { Fix } from "./finding.ts";
import type { Repository } from "./repository.ts";

/** What exists only after an install, a build or a run, or on one person's machine. */
export const MADE_LATER =
  /(?:^|\/)(?:node_modules|dist|build|out|target|bin|obj|coverage|tmp|temp|logs?|\.?cache|_*generated_*|vendor|\.?venv|\.git|\.next|\.env[^/]*|[^/]*\.local\.\w+)(?:\/|$)/;

const COMMON_STEM =
  /^(?:index|main|mod|lib|app|types?|utils?|helpers?|config|settings|constants|readme|todo|changelog|contributing|licen[cs]e|package(?:-lock)?|pnpm-lock|yarn|[tj]sconfig|pyproject|requirements|setup|conftest|cargo|go|pom|build|(?:make|docker|gem)file|__init__|page|route|layout|tests?|src|docs|agents|claude|skill|\..*)$/i;

/** Whether many unrelated files have this name, so that one elsewhere is no sign of a move. */
export const isCommonName = (route: string): boolean =>
  COMMON_STEM.test(stemOf(lastSegment(route)));

/** Whether a route leads through a folder of samples, test data or other people's code. */
export const isSample = (route: string): boolean =>
  /(?:^|\/)_*(?:fixtures?|examples?|samples?|demos?|test[-_]?(?:data|cases|fixtures)|snapshots?|templates?|vendor(?:ed)?|third[-_]party|node_modules)_*\//i.test(
    route,
  );

/** `route` from `base` as it is spelled on the disk, if only its letter case is wrong. */
export function withRightCase(
  { source }: Repository,
  base: string,
  route: string,
): string | undefined {
  let folder = base;
  const segments: string[] = [];
  for (const segment of route.split("/")) {
    const names = /^\.{0,2}$/.test(segment)
      ? [segment]
      : (source.list(folder) ?? []).map(({ name }) => name);
    const alike = names.includes(segment)
      ? [segment]
      : names.filter((name) => name.toLowerCase() === segment.toLowerCase());
    if (alike.length !== 1) return undefined;
    segments.push(alike[0] as string);
    folder = join(folder, alike[0] as string);
  }
  return segments.join("/") === route ? undefined : segments.join("/");
}

export function caseFix(
  path: string,
  at: { line: number; column: number },
  remove: string,
  insert: string,
): Fix {
  return {
    kind: "edit",
    path,
    description: `Spell "${remove}" as "${insert}"`,
    edits: [{ ...at, remove, insert }],
  };
}

/** The file that has the name of `missing`, and lies nearest to where that was. */
function movedTo(repository: Repository, missing: string): string | undefined {
  const name = basename(missing);
  const namesakes = repository.index.endingWith(name).map((route) => join(repository.root, route));
  const steps = (path: string): number =>
    relative(dirname(missing), dirname(path)).split(sep).length;
  const [best, second] = namesakes.sort((a, b) => steps(a) - steps(b));
  if (!best || (second && steps(second) === steps(best))) return undefined;
  const isCommon = isCommonName(name) || namesakes.length > 3;
  return isCommon && steps(best) > 1 ? undefined : best;
}

/** A file beside `missing` whose name is nearly the same. */
function renamedTo({ source }: Repository, missing: string): string | undefined {
  const name = basename(missing);
  const names = (source.list(dirname(missing)) ?? [])
    .map((entry) => entry.name)
    .filter((other) => other !== name);
  const stem = stemOf(name);
  const longer =
    stem.length > 3 ? names.filter((other) => stemOf(other).split(/[-_]/).includes(stem)) : [];
  const meant =
    names.find((other) => stemOf(other) === stem) ?? (longer.length === 1 ? longer[0] : undefined);
  const close = nearest(stem, names.map(stemOf));
  // Two short words are near by chance, as `flow` and `blob` are.
  const isTelling = stem.length > 5 || (stem.length > 3 && close?.startsWith(stem.slice(0, 3)));
  const found = meant ?? (isTelling ? names.find((other) => stemOf(other) === close) : undefined);
  return found && join(dirname(missing), found);
}

/** What `route`, which does not exist from `base`, was most likely meant to be. */
export function likelyPath(
  repository: Repository,
  base: string,
  route: string,
): string | undefined {
  const missing = resolve(base, route);
  if (!isInside(missing, repository.root) || !lastSegment(route.replace(/\/$/, "")))
    return undefined;
  const moved = movedTo(repository, missing);
  const isNear = moved && (isInside(moved, dirname(missing)) || isInside(missing, dirname(moved)));
  const found = isNear ? moved : (renamedTo(repository, missing) ?? moved);
  return found && found !== missing ? relativePosix(base, found) : undefined;
}
