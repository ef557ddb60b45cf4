/* What history is asked about a path, and the signals that its answer gives. */
import { join } from "node:path";
import { relativePosix } from "@lorewalk/core/internal";
import { linesOf } from "@lorewalk/syntax/markdown";
import { lastSegment } from "../file-index.ts";
import type { PathAnswer, PathQuestion } from "../history/question.ts";
import { isPlaceholder, isSampleName } from "../prose.ts";
import { type Claim, passageAt, type Spot, wordingAt } from "./claim.ts";
import { isGeneric } from "./generic.ts";
import { isCounterExample } from "./layout.ts";
import { type PathLookup, routeOf } from "./lookup.ts";
import type { Mention } from "./mention.ts";
import { gone } from "./path-reports.ts";
import type { Signs } from "./signals.ts";

export type PathClaim = Claim<PathQuestion>;

export const spotOf = ({ repository, document }: PathLookup, { line, column }: Mention): Spot => ({
  repository,
  document,
  line,
  column,
});

export const ask = (
  lookup: PathLookup,
  mention: Mention,
  more: Partial<PathQuestion>,
): PathQuestion => ({
  kind: "path",
  ...passageAt(spotOf(lookup, mention)),
  routes: lookup.readings(mention),
  bases: lookup.bases.map((base) => relativePosix(lookup.repository.root, base)),
  ...more,
});

/** A path without the extension that a mention leaves off. */
function asWritten(path: string, mention: Mention): string {
  const [name, written] = [lastSegment(path), lastSegment(routeOf(mention))];
  return name.startsWith(`${written}.`) ? path.slice(0, written.length - name.length) : path;
}

/** The signals that history gives, and those that can excuse any path. */
export function historySigns(
  lookup: PathLookup,
  mention: Mention,
  given: PathAnswer | undefined,
): Signs {
  const { repository } = lookup;
  // Git may have left the empty folder behind.
  const isBack = given && repository.index.endingWith(given.path).includes(given.path);
  const answer = isBack ? undefined : given;
  const wording = wordingAt(spotOf(lookup, mention));
  const details = (went: PathAnswer["went"]) =>
    answer?.went === went && gone(lookup, mention, answer);
  return {
    ...wording,
    // What was found may be only the template of an ignored file, as `.env.example` is.
    ignored: () =>
      answer &&
      [answer.path, asWritten(answer.path, mention)].some((path) =>
        repository.isIgnored(join(repository.root, path)),
      ),
    "advised-against": () => isCounterExample(linesOf(lookup.document), mention.line),
    // Its folder has moved, and what is written is still the end of its path.
    "still-found": () =>
      mention.form !== "link" && `/${answer?.fate?.now}`.endsWith(`/${routeOf(mention)}`),
    "sample-name": () =>
      mention.form !== "link" &&
      !routeOf(mention).includes("/") &&
      isSampleName(lookup.document, mention.line, mention.column),
    moved: () => answer?.fate?.now !== undefined && details("later"),
    removed: () => details("later"),
    placeholder: () => isPlaceholder(routeOf(mention)),
    // Whoever removed it and wrote the line in one commit knew that it had gone.
    disowned: () => answer?.went === "together" || wording.disowned?.(),
    "generic-text": () => isGeneric(repository, lookup.document),
    "removed-earlier": () =>
      (routeOf(mention).includes("/") || mention.path.endsWith("/")) && details("earlier"),
  };
}
