/* The claim that each kind of mention makes, if it leads nowhere now. */
import { dirname } from "node:path";
import { once } from "@lorewalk/core/internal";
import { literalsOf } from "@lorewalk/syntax/glob";
import { lastSegment } from "../file-index.ts";
import { globTest } from "../history/old-paths.ts";
import { isCommonName, MADE_LATER } from "../paths.ts";
import { isExample, isInOtherProject, isToBeMade } from "../prose.ts";
import { guidedFolder, mayBeFromElsewhere } from "./documents.ts";
import { isGeneric } from "./generic.ts";
import { type PathLookup, routeOf } from "./lookup.ts";
import { hasExtension, type Mention } from "./mention.ts";
import { aliasClaim, labelClaim, moduleClaim } from "./module-claims.ts";
import { evidenceOf, mayBeMadeUp, startsAtCheckout, unshortened } from "./path-evidence.ts";
import { ask, historySigns, type PathClaim } from "./path-history.ts";
import { climbsTooFar, missing, wrongCase } from "./path-reports.ts";
import { isSource } from "./source-text.ts";
import { listedUnder } from "./trees.ts";

/** The folder in which a shortened path must have been. A sample name or a command's is never short. */
function tailScope(mention: Mention, own: string, hasNamesake: boolean): string | undefined {
  const route = routeOf(mention);
  const isBare = !route.includes("/");
  if (mention.form === "link" && hasExtension(route)) return undefined;
  if (isBare && (isCommonName(route) || /^\.\/|^\//.test(mention.path))) return undefined;
  if (isBare && /tree|script|argument/.test(mention.form)) return undefined;
  return isBare || hasNamesake ? own : "";
}

/** A name that is found elsewhere may still have left the folder under which it is listed. */
function listedClaim(lookup: PathLookup, mention: Mention): PathClaim | undefined {
  const under = mention.form === "code" && listedUnder(lookup.document, mention);
  if (!under) return undefined;
  const entry: Mention = { ...mention, form: "tree", under };
  const [folder] = lookup.placesOf(under).filter((place) => lookup.repository.index.exists(place));
  const isInFolder = (other: string): boolean => other.startsWith(`${folder}/`);
  if (!folder || lookup.namesakes(mention, routeOf(mention)).some(isInFolder)) return undefined;
  return {
    question: () => ask(lookup, entry, { routes: [routeOf(mention)], bases: [folder] }),
    signs: (answer) =>
      answer?.went === "later" && isInFolder(answer.path)
        ? historySigns(lookup, entry, answer)
        : {},
  };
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
  if (!/[^./]/.test(route)) return undefined;
  if (lookup.exists(mention, own)) return listedClaim(lookup, mention);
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
  // Code that spells out the path of a document, a data file or a folder may well be what makes it.
  const isData = evidence && !isLink && !isSource(route);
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
        // A link to its own files is an installed skill's only claim about this repository.
        ...(!route.startsWith("../") &&
          lookup.anchorOf(route).base === dirname(document.path) && {
            installed: undefined,
            "from-outside": undefined,
          }),
      }),
      "wrong-case": () => (!MADE_LATER.test(route) || isSource(route)) && respelled(),
      "other-project": () =>
        !isLink && (isInOtherProject(document, line, column) || startsAtCheckout(lookup, route)),
      "made-later": () =>
        MADE_LATER.test(route) ||
        (!isLink && isToBeMade(document, line, column)) ||
        texts.some((text) => isSource(homeOf(text) ?? "")) ||
        lookup.isOutOfSight(
          form === "loose" || climbsTooFar(lookup, mention)
            ? route.replace(/^(?:\.\.\/)+/, "")
            : route,
        ),
      // A skill about a framework names the files that its users may have.
      "generic-text": () =>
        mayBeFromElsewhere(document) &&
        !isLink &&
        lookup.anchorOf(route).base !== dirname(document.path) &&
        (isGeneric(repository, document) ||
          !(answer || form === "script" || missing(lookup, mention).suggestion)),
      "may-be-made-up": () =>
        !answer && mayBeMadeUp(lookup, mention, nearby) && !missing(lookup, mention).suggestion,
      shortened: () => !isLink && !answer && unshortened(lookup, route) !== undefined,
      ...(evidence && { [evidence]: () => missing(lookup, mention) }),
    }),
  };
}

function globClaim(lookup: PathLookup, mention: Mention): PathClaim | undefined {
  const { repository, document } = lookup;
  const glob = routeOf(mention)
    .replace(/\.{3}|…/g, "**")
    .replace(/^(?:\.\.\/|\*\*\/)+/, "");
  const matches = (): boolean => repository.index.some(literalsOf(glob), globTest(glob));
  if (repository.remember("prose-globs", glob, matches)) return undefined;
  const within = guidedFolder(repository, document);
  return {
    question: () => ask(lookup, mention, { routes: [glob], bases: [], within, isGlob: true }),
    signs: (answer) => historySigns(lookup, mention, answer),
  };
}

export function pathClaim(lookup: PathLookup, mention: Mention, nearby: Mention[]) {
  if (mention.form === "label") return labelClaim(lookup, mention, nearby);
  if (mention.form === "glob") return globClaim(lookup, mention);
  if (mention.form === "alias") return aliasClaim(lookup, mention);
  if (mention.form === "module") return moduleClaim(lookup, mention);
  return plainClaim(lookup, mention, nearby);
}
