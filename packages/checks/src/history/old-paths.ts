/* What a path led to when it was written. */
import { posix } from "node:path";
import { globMatcher, literalsOf } from "@lorewalk/syntax/glob";
import { lastSegment, stemOf } from "../file-index.ts";
import { isSample } from "../paths.ts";
import { hasExtension } from "../stale/mention.ts";
import type { Arrival } from "./dating.ts";
import type { PathAnswer, PathQuestion } from "./question.ts";
import type { Timeline } from "./timeline.ts";

const foldersAbove = (path: string): string[] =>
  path.split("/").map((_, i, all) => all.slice(0, -1 - i).join("/"));

/** The known paths that end in `route`, each with what stands before it. An import has no extension. */
function endingIn(timeline: Timeline, route: string, isFolder = false): [string, string][] {
  const name = lastSegment(route);
  const folders = route.slice(0, -name.length);
  const fits = (other: string): boolean =>
    other === name ||
    (hasExtension(name)
      ? other.replace(/\.tsx?$/, ".js") === name
      : !isFolder && folders !== "" && other.startsWith(`${name}.`));
  return timeline.withStem(stemOf(name)).flatMap((path): [string, string][] => {
    if (!path.includes(folders)) return [];
    const tail = folders + lastSegment(path);
    const isMatch = fits(lastSegment(path)) && `/${path}`.endsWith(`/${tail}`);
    return isMatch ? [[path, path.slice(0, -tail.length)]] : [];
  });
}

/** What the routes name from these folders, at any time. */
function placesOf(timeline: Timeline, question: PathQuestion, bases: readonly string[]): string[] {
  return question.routes
    .flatMap((route) => bases.map((base) => posix.join(base, route)))
    .flatMap((place) => {
      // Perf: most name their file in full.
      if (question.isFolder || (hasExtension(place) && !place.endsWith(".js"))) return place;
      return endingIn(timeline, place).flatMap(([path, before]) => (before === "" ? path : []));
    });
}

/** The one path in the document's folder that ended in the route. A sample's files are no one's. */
function shortenedAt(timeline: Timeline, question: PathQuestion, within: string, age: number) {
  const route = (question.routes[0] ?? "").replace(/^(?:\.\.\/)+/, "");
  const [only, another] = endingIn(timeline, route, question.isFolder).filter(
    ([path]) => path.startsWith(within) && timeline.has(path, age),
  );
  return only && !another && !isSample(only[1].slice(within.length)) ? only[0] : undefined;
}

/** A test of paths from the root. Writers leave off a glob's first folders, as they do a path's. */
export function globTest(glob: string): (path: string) => boolean {
  const [matches, literals] = [globMatcher(`**/${glob}`), literalsOf(glob)];
  return (path) => literals.every((text) => path.includes(text)) && matches(path);
}

function resolvedAt(timeline: Timeline, question: PathQuestion, { file, age }: Arrival) {
  const hasMoved = file !== question.file;
  const isNested = hasMoved && question.within;
  const within = isNested ? posix.join(posix.dirname(file), "/") : question.within;
  if (question.isGlob) {
    const [glob = "", folder = ""] = [question.routes[0], within];
    const matches = globTest(glob);
    const matched = timeline
      .holding(literalsOf(glob))
      .filter(
        (path) =>
          path.startsWith(folder) &&
          matches(path) &&
          timeline.blobAt(path, age) &&
          !isSample(path.slice(folder.length)),
      );
    const ageOf = (path: string): number => timeline.removalOf(path) ?? -1;
    return matched.sort((a, b) => ageOf(a) - ageOf(b))[0];
  }
  const bases = [...question.bases, ...(hasMoved ? foldersAbove(file) : [])];
  return (
    placesOf(timeline, question, bases).find((path) => timeline.has(path, age)) ??
    (within === undefined ? undefined : shortenedAt(timeline, question, within, age))
  );
}

export function oldPathOf(
  timeline: Timeline,
  question: PathQuestion,
  arrivals: readonly Arrival[],
): PathAnswer | undefined {
  for (const arrival of arrivals) {
    const path = resolvedAt(timeline, question, arrival);
    if (path) return { path, went: "later" };
  }
  const written = arrivals.at(-1);
  if (!written || question.isGlob) return undefined;
  for (const path of placesOf(timeline, question, question.bases)) {
    const age = timeline.removalOf(path) ?? Infinity;
    if (age <= written.birth) return { path, went: age === written.age ? "together" : "earlier" };
  }
  return undefined;
}
