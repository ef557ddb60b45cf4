/* What the tree itself shows of a path that leads nowhere. */
import { dirname, join } from "node:path";
import { lastSegment, stemOf } from "../file-index.ts";
import { isInPassing, isLedInAsNew, isUnclaimed, speaksOfAny } from "../prose.ts";
import { isToolsGuide, mayBeFromElsewhere } from "./documents.ts";
import { type PathLookup, routeOf } from "./lookup.ts";
import { hasExtension, type Mention } from "./mention.ts";
import type { Signal } from "./signals.ts";

/** A path that starts like this is no package's name, even once that whole folder has gone. */
const USUAL_TOP =
  /^(?:src|lib|apps?|packages|docs?|scripts|tests?|tools|config|internal|cmd|pkg|crates)\//;

const isWrittenAsPath = ({ form }: Mention): boolean =>
  !["loose", "alias", "module", "glob", "label"].includes(form);

/** Whether it stands among at least `least` others of its shape, and nearly all of them exist. */
function keepsGoodCompany(
  lookup: PathLookup,
  mention: Mention,
  nearby: readonly Mention[],
  least: number,
): boolean {
  const shapeOf = ({ path }: Mention): string =>
    path.endsWith("/") ? "/" : lastSegment(path).slice(stemOf(lastSegment(path)).length);
  const peers = nearby.filter(
    (other) =>
      other.path !== mention.path &&
      isWrittenAsPath(other) &&
      other.under === mention.under &&
      (mention.form === "tree" || Math.abs(other.line - mention.line) <= 4) &&
      shapeOf(other) === shapeOf(mention),
  );
  const present = peers.filter((other) => lookup.exists(other));
  return (
    present.length >= least &&
    present.length >= peers.length * 0.75 &&
    !/^[A-Z]\w*\.js$/.test(mention.path)
  );
}

/** A text about another project names few paths of this one, and a tutorial keeps to its example. */
function isAmongPresent(lookup: PathLookup, mention: Mention, nearby: readonly Mention[]): boolean {
  const peers = nearby.filter(
    (other) => other.path !== mention.path && isWrittenAsPath(other) && /\w\/\w/.test(other.path),
  );
  const stem = stemOf(lastSegment(mention.path));
  const isMadeUp = nearby.some(
    ({ path, line, column }) =>
      stemOf(lastSegment(path)) === stem && isUnclaimed(lookup.document, line, column),
  );
  return !isMadeUp && peers.filter((other) => lookup.exists(other)).length >= peers.length * 0.6;
}

/** Whether its line has a path under an unknown top folder, which is then another project's name. */
const followsOtherProject = (lookup: PathLookup, mention: Mention, nearby: readonly Mention[]) =>
  nearby.some(
    (other) =>
      other.line === mention.line &&
      /\w\/\w/.test(other.path) &&
      !USUAL_TOP.test(other.path) &&
      lookup.anchorOf(routeOf(other)).depth === 0 &&
      !lookup.exists(other),
  );

/** A layout of tests is what new ones should follow, and a private part is kept elsewhere. */
const NEED_NOT_BE_HERE = /(?:^|\/)(?:tests?|specs?|e2e|__tests__|private|enterprise)\//;

/** A name that never was here may only stand for its kind, unless a real one vouches for it. */
export function mayBeMadeUp(lookup: PathLookup, mention: Mention, nearby: readonly Mention[]) {
  const { form, path, line, column } = mention;
  const isRoughPlace = NEED_NOT_BE_HERE.test(`${routeOf(mention)}/`);
  if (form === "tree") return isRoughPlace || isLedInAsNew(lookup.document, line);
  if (form !== "code" && form !== "prose") return false;
  const others = nearby.filter(
    (one) => one.line === line && one.path !== path && isWrittenAsPath(one),
  );
  if (others.some((other) => lookup.exists(other))) return false;
  const stem = stemOf(lastSegment(path));
  // A text says only once that something is an example, or is made later.
  const isExplained = (other: Mention): boolean =>
    (other.path === path || (path.endsWith("/") && other.path.startsWith(path))) &&
    isUnclaimed(lookup.document, other.line, other.column);
  return (
    isRoughPlace ||
    nearby.some(isExplained) ||
    speaksOfAny(lookup.document, line, column) ||
    isInPassing(lookup.document, line, column) ||
    // "The test of `a/x.ts` is `b/x.test.ts`" shows a rule.
    (stem !== "" && others.some((other) => stemOf(lastSegment(other.path)) === stem))
  );
}

/** The signal, if any, that a mention was meant as a path here, although history can't show it. */
export function evidenceOf(
  lookup: PathLookup,
  mention: Mention,
  nearby: readonly Mention[],
): Signal | false {
  const { repository, document } = lookup;
  const { form, path } = mention;
  if (!isWrittenAsPath(mention) || form === "argument" || mention.isTop) return false;
  if (isToolsGuide(repository, document)) return false;
  const route = routeOf(mention);
  const { base, depth } = lookup.anchorOf(route);
  const folders = route.split("/").length - 1;
  const isFileOrFolder = hasExtension(route) || path.endsWith("/");
  // Brackets may also stand for any name, unless a folder is really named so.
  if (route.split("/").slice(depth).join("/").includes("[")) return false;
  if (mayBeFromElsewhere(document)) {
    const isOwn = base === dirname(document.path) && !route.startsWith("../") && depth > 0;
    const isLink = form === "link" && hasExtension(route) && !path.startsWith("/");
    const isHere =
      folders > 0 &&
      !route.startsWith("../") &&
      depth === folders &&
      isAmongPresent(lookup, mention, nearby);
    if (!(isOwn || isLink || isHere) || form === "tree") return false;
  }
  if (form === "tree") {
    const hasParent = (reading: string): boolean => lookup.isAtBase(dirname(reading));
    const isListed = lookup.readings(mention).some(hasParent);
    return isListed && keepsGoodCompany(lookup, mention, nearby, 2) && "not-in-folder";
  }
  if (form === "script") {
    const isShellScript = !mention.under && /^\.\/[^/]+\.sh$/.test(path);
    return (isShellScript || (depth > 0 && hasExtension(route))) && "not-in-folder";
  }
  if (path.startsWith("@"))
    return folders >= 2 && depth === folders && base === repository.root && "not-in-folder";
  if (form === "link") {
    const isFile = path.startsWith("/")
      ? depth > 0 && hasExtension(route)
      : /\.\w+$/.test(route) || depth > 0;
    return isFile && "dead-link";
  }
  if (folders === 0) return keepsGoodCompany(lookup, mention, nearby, 3) && "among-real-names";
  if (route.startsWith(".")) return depth === folders && isFileOrFolder && "not-in-folder";
  if (depth >= (isFileOrFolder ? 1 : 2))
    return isFileOrFolder ? "not-in-folder" : "looks-like-path";
  if (!isFileOrFolder || form === "prose") return false;
  if (USUAL_TOP.test(route))
    return hasExtension(route) && !followsOtherProject(lookup, mention, nearby)
      ? "not-in-tree"
      : "looks-like-path";
  return (
    folders >= 2 && repository.index.endingWith(dirname(route)).length > 0 && "looks-like-path"
  );
}

/** Whether a path is right but for the project's own name at its start. */
export function startsAtCheckout({ repository }: PathLookup, route: string): boolean {
  const [top, ...rest] = route.split("/");
  const namesIt = (manifest: string): boolean => {
    const text = repository.read(join(repository.root, manifest))?.text ?? "";
    return /^\s*"?name"? ?[:=] ?"([^"]+)"/m.exec(text)?.[1] === top;
  };
  const isThere = rest.length > 0 && repository.index.exists(rest.join("/"));
  return isThere && ["package.json", "pyproject.toml", "Cargo.toml"].some(namesIt);
}

/** The one file or folder of that name below the folders that are written: the middle was left out. */
export function unshortened(lookup: PathLookup, route: string): string | undefined {
  const folders = lookup.placesOf(dirname(route));
  const [only, another] = lookup.repository.index
    .endingWith(lastSegment(route))
    .filter((other) => folders.some((folder) => other.startsWith(`${folder}/`)));
  const isPackage = (folder: string): boolean =>
    lookup.repository.index.exists(`${folder}/src`) && only?.startsWith(`${folder}/src/`) === true;
  return !another && folders.some(isPackage) ? only : undefined;
}
