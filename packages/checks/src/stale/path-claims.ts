/* The claim that each kind of mention makes, if it leads nowhere now. */
import { dirname, join, posix } from "node:path";
import { once, relativePosix } from "@lorewalk/core/internal";
import { literalsOf } from "@lorewalk/syntax/glob";
import { linesOf } from "@lorewalk/syntax/markdown";
import { lastSegment } from "../file-index.ts";
import { globTest } from "../history/old-paths.ts";
import type { PathAnswer, PathQuestion } from "../history/question.ts";
import { isCommonName, MADE_LATER } from "../paths.ts";
import { isExample, isPlaceholder, isSampleName, isToBeMade } from "../prose.ts";
import { type Claim, passageAt, type Spot, wordingAt } from "./claim.ts";
import { guidedFolder, mayBeFromElsewhere } from "./documents.ts";
import { type PathLookup, routeOf } from "./lookup.ts";
import { hasExtension, type Mention } from "./mention.ts";
import { importIn, placesOfImport } from "./packages.ts";
import { evidenceOf, unshortened } from "./path-evidence.ts";
import { gone, missing, wrongCase } from "./path-reports.ts";
import type { Signs } from "./signals.ts";
import { isSource } from "./source-text.ts";

const EXPORTS = ["type", "interface", "const", "function", "class", "enum"];

type PathClaim = Claim<PathQuestion>;

const spotOf = ({ repository, document }: PathLookup, { line, column }: Mention): Spot => ({
  repository,
  document,
  line,
  column,
});

const ask = (lookup: PathLookup, mention: Mention, more: Partial<PathQuestion>): PathQuestion => ({
  kind: "path",
  ...passageAt(spotOf(lookup, mention)),
  routes: lookup.readings(mention),
  bases: lookup.bases.map((base) => relativePosix(lookup.repository.root, base)),
  ...more,
});

/** The signals that history gives, and those that can excuse any path. */
function historySigns(lookup: PathLookup, mention: Mention, given: PathAnswer | undefined): Signs {
  const { repository } = lookup;
  // Git may have left the empty folder behind.
  const isBack = given && repository.index.endingWith(given.path).includes(given.path);
  const answer = isBack ? undefined : given;
  const wording = wordingAt(spotOf(lookup, mention));
  const details = (went: PathAnswer["went"]) =>
    answer?.went === went && gone(lookup, mention, answer);
  return {
    ...wording,
    ignored: () => answer && repository.isIgnored(join(repository.root, answer.path)),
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
    "removed-earlier": () => routeOf(mention).includes("/") && details("earlier"),
  };
}

/** The folder in which a shortened path must have been. A sample name or a command's is never short. */
function tailScope(mention: Mention, own: string, hasNamesake: boolean): string | undefined {
  const route = routeOf(mention);
  const isBare = !route.includes("/");
  if (mention.form === "link" && hasExtension(route)) return undefined;
  if (isBare && (isCommonName(route) || /^\.\/|^\//.test(mention.path))) return undefined;
  if (isBare && /tree|script|argument/.test(mention.form)) return undefined;
  return isBare || hasNamesake ? own : "";
}

function plainClaim(
  lookup: PathLookup,
  mention: Mention,
  nearby: Mention[],
): PathClaim | undefined {
  const { repository, document } = lookup;
  const { line, column, form, under = "" } = mention;
  const route = routeOf(mention);
  const own = guidedFolder(repository, document);
  if (!/[^./]/.test(route) || lookup.exists(mention, own)) return undefined;
  // What lies in a folder that has gone is not reported again. A tree's top may be only a label.
  const parent = form === "tree" ? { path: "./" } : { path: `${under}/`, under: undefined };
  const isBelowTop = form === "tree" ? /\/./.test(under) : under !== "";
  if (isBelowTop && !lookup.exists({ ...mention, ...parent })) return undefined;
  // A skill may name any project's package.json.
  if (
    mayBeFromElsewhere(document) &&
    form !== "link" &&
    !route.includes("/") &&
    isCommonName(route)
  )
    return undefined;
  // A namesake in another package clears it, unless history shows that it was one of this folder's.
  const hasNamesake = own !== "" && lookup.exists(mention);
  const evidence =
    !hasNamesake && !lookup.isFurtherDown(mention) && evidenceOf(lookup, mention, nearby);
  const isLink = form === "link";
  // Code that spells out the path of a data file or a folder may well be what makes it.
  const isData = evidence && !isLink && !isSource(route) && !/\.md[cx]?$/.test(route);
  const texts = isData ? [/^[A-Z]\w+$/.test(lastSegment(route)) ? lastSegment(route) : route] : [];
  const respelled = once(() => (hasNamesake ? undefined : wrongCase(lookup, mention)));
  return {
    texts: texts.filter((text) => text.includes("/") || text !== route),
    question: () =>
      ask(lookup, mention, {
        within: tailScope(mention, own, hasNamesake),
        isFolder: mention.path.endsWith("/"),
      }),
    signs: (answer, homeOf) => ({
      ...historySigns(lookup, mention, answer),
      ...(isLink && {
        example: () => isExample(document, line, column, true),
        disowned: undefined,
        "other-project": undefined,
        // A link to its own files is an installed skill's only claim about this repository.
        ...(!route.startsWith("../") &&
          lookup.anchorOf(route).base === dirname(document.path) && { installed: undefined }),
      }),
      "wrong-case": () => !MADE_LATER.test(route) && respelled(),
      "made-later": () =>
        MADE_LATER.test(route) ||
        (!isLink && isToBeMade(document, line, column)) ||
        texts.some((text) => isSource(homeOf(text) ?? "")) ||
        lookup.isOutOfSight(form === "loose" ? route.replace(/^(?:\.\.\/)+/, "") : route),
      // A skill about a framework names the files that its users may have. One that has a near match is this project's.
      "generic-text": () =>
        mayBeFromElsewhere(document) &&
        !answer &&
        !isLink &&
        lookup.anchorOf(route).base !== dirname(document.path) &&
        !missing(lookup, mention).suggestion,
      shortened: () => !isLink && !answer && unshortened(lookup, route) !== undefined,
      ...(evidence && { [evidence]: () => missing(lookup, mention) }),
    }),
  };
}

/** A word such as `engine`, at the head of an item whose neighbours are headed by folders. */
function labelClaim(
  lookup: PathLookup,
  mention: Mention,
  nearby: Mention[],
): PathClaim | undefined {
  const peers = nearby.filter(
    ({ form, line, column }) =>
      form === "label" && column === mention.column && Math.abs(line - mention.line) <= 4,
  );
  if (peers.length < 3) return undefined;
  const { index, root } = lookup.repository;
  const parentsOf = ({ path }: Mention): string[] =>
    index
      .withStem(path)
      .filter((route) => lastSegment(route) === path)
      .map((route) => posix.dirname(route));
  const parents = peers.flatMap(parentsOf);
  const isShared = (folder: string): boolean =>
    parents.filter((other) => other === folder).length >= Math.max(2, peers.length / 2);
  const folders = [...new Set(parents)].filter(isShared);
  const isThere = (folder: string): boolean =>
    index.withStem(mention.path).some((route) => posix.dirname(route) === folder) ||
    lookup.repository.isIgnored(join(root, folder, mention.path));
  if (folders.length === 0 || folders.some(isThere)) return undefined;
  return {
    question: () => ask(lookup, mention, { bases: folders.map((one) => one.replace(/^\.$/, "")) }),
    signs: (answer) => ({
      ...historySigns(lookup, mention, answer),
      "among-real-names": () =>
        parents.filter((one) => one === folders[0]).length >= Math.max(4, peers.length - 1),
    }),
  };
}

function globClaim(lookup: PathLookup, mention: Mention): PathClaim | undefined {
  const { repository, document } = lookup;
  const glob = routeOf(mention).replace(/^(?:\.\.\/|\*\*\/)+/, "");
  const matches = (): boolean => repository.index.some(literalsOf(glob), globTest(glob));
  if (repository.remember("prose-globs", glob, matches)) return undefined;
  const within = guidedFolder(repository, document);
  return {
    question: () => ask(lookup, mention, { routes: [glob], bases: [], within, isGlob: true }),
    signs: (answer) => historySigns(lookup, mention, answer),
  };
}

/** An import in a code sample. Most are made up, unless the name that it imports is real. */
function aliasClaim(lookup: PathLookup, mention: Mention): PathClaim | undefined {
  const { repository, document } = lookup;
  const written = mention.path.replace(/\.js$/, "");
  if (/^@[^/]+\/[^/]+$/.test(written)) return undefined;
  const places = placesOfImport(repository, written);
  const rest = { ...mention, path: written.replace(/^(?:@[^/]+\/)?[^/]+\//, "") };
  if (places.length === 0 && !/^[@~]\//.test(written)) return undefined;
  if (!rest.path.includes("/") && places.length === 0) return undefined;
  if ([rest.path, ...places].some((path) => lookup.exists({ ...rest, path }))) return undefined;
  const { names } = importIn(linesOf(document)[mention.line - 1]?.text ?? "");
  // A made-up module has the name of what is imported from it.
  const real = names.filter(({ name }) => !written.endsWith(`/${name}`));
  const texts = real.flatMap(({ name }) => EXPORTS.map((kind) => `export ${kind} ${name}`));
  const isAliased = /^[@~#$]\//.test(written);
  const hasFolder = isAliased && places.some((place) => repository.index.exists(dirname(place)));
  return {
    texts: hasFolder ? texts : [],
    question: () =>
      ask(lookup, rest, places.length > 0 ? { routes: places, bases: [""] } : { within: "" }),
    signs: (answer, homeOf) => ({
      ...historySigns(lookup, mention, answer),
      "made-later": () =>
        MADE_LATER.test(written) ||
        places.some((one) => repository.isIgnored(join(repository.root, one))),
      "defined-elsewhere": () => {
        const text = hasFolder && texts.find((one) => /[a-z][A-Z]/.test(one) && homeOf(one));
        return !!text && { hint: `${text.split(" ").at(-1)} is in ${homeOf(text)}.` };
      },
    }),
  };
}

export function pathClaim(lookup: PathLookup, mention: Mention, nearby: Mention[]) {
  if (mention.form === "label") return labelClaim(lookup, mention, nearby);
  if (mention.form === "glob") return globClaim(lookup, mention);
  if (mention.form === "alias") return aliasClaim(lookup, mention);
  return plainClaim(lookup, mention, nearby);
}
