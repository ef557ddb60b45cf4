/* What a finding says of a path, and the change that it offers. */
import { dirname, posix, resolve } from "node:path";
import { clip, isInside, relativePosix } from "@lorewalk/core/internal";
import { linesOf } from "@lorewalk/syntax/markdown";
import { lastSegment } from "../file-index.ts";
import type { Report } from "../finding.ts";
import type { PathAnswer } from "../history/question.ts";
import { caseFix, likelyPath, withRightCase } from "../paths.ts";
import { isAdvisedAgainst } from "../prose.ts";
import { shortId } from "./claim.ts";
import { type PathLookup, routeOf } from "./lookup.ts";
import { hasExtension, hasPathShape, type Mention } from "./mention.ts";

export function wrongCase(lookup: PathLookup, mention: Mention): Partial<Report> | undefined {
  const { path: written, line, column, form } = mention;
  const route = routeOf(mention);
  const isPath = form === "link" || (route.includes("/") && !/loose|alias|glob/.test(form));
  if (!isPath || !written.includes(route)) return undefined;
  const right = lookup.bases
    .map((base) => withRightCase(lookup.repository, base, route))
    .find(Boolean);
  if (!right) return undefined;
  const at = { line, column: column + written.indexOf(route) };
  return {
    message: `"${written}" has the wrong letter case, so it is not found on Linux.`,
    hint: `Did you mean "${right}"?`,
    fix: caseFix(lookup.document.path, at, route, right),
  };
}

/** The right way to a link's target, if the link has a `../` too many and so leaves the repository. */
export function climbsTooFar({ repository, document }: PathLookup, mention: Mention) {
  const route = routeOf(mention);
  const [own, tail] = [dirname(document.path), route.replace(/^(?:\.\.\/)+/, "")];
  const isOutside = mention.form === "link" && !isInside(resolve(own, route), repository.root);
  return isOutside && tail.includes("/") && repository.index.exists(tail)
    ? relativePosix(own, resolve(repository.root, tail))
    : undefined;
}

/** For a path of which history knows nothing. */
export function missing(lookup: PathLookup, mention: Mention): Partial<Report> {
  const [{ repository }, route] = [lookup, routeOf(mention)];
  const { base, depth } = lookup.anchorOf(route);
  const found = climbsTooFar(lookup, mention) ?? likelyPath(repository, base, route);
  // In a tree, or after a `cd`, the same words mean another place.
  const isSame = found === routeOf({ ...mention, under: undefined });
  const isNoFolder = mention.path.endsWith("/") && hasExtension(found ?? "");
  const likely = isSame || isNoFolder ? undefined : found;
  const top = resolve(base, ...route.split("/").slice(0, depth + 1));
  return {
    cause: `"${clip(relativePosix(repository.root, top), 160)}" does not exist.`,
    ...(likely && {
      hint: `Did you mean "${likely}"?`,
      suggestion: { remove: route, insert: likely },
    }),
  };
}

/** The new path, written from the same folder as the old one was. */
function rewritten(own: string, mention: Mention, was: string, now: string): string | undefined {
  const route = routeOf(mention);
  const isEditable = !mention.under && !/tree|glob|label|module/.test(mention.form);
  if (!isEditable || !mention.path.includes(route) || !hasPathShape(now)) return undefined;
  if (posix.join(own, route) === was && (mention.form === "link" || route.startsWith("../")))
    return posix.relative(`/${own}`, `/${now}`);
  if (!`/${was}`.endsWith(`/${route}`)) return undefined;
  const base = was.slice(0, was.length - route.length);
  // The document may have moved along with the file.
  const from =
    !base.startsWith(`${own}/`) && !route.startsWith(`${own}/`) && now.startsWith(`${own}/`)
      ? `${own}/`
      : base;
  return now.startsWith(from) ? now.slice(from.length) : undefined;
}

/** A new path would turn a ban on the old file into one on the new, break a command, or leave the line at odds with itself. */
function staysTrue({ document }: PathLookup, mention: Mention, insert: string): boolean {
  const { line, column } = mention;
  const text = linesOf(document)[line - 1]?.text ?? "";
  const rest = text.replaceAll(routeOf(mention), "");
  const name = lastSegment(routeOf(mention));
  const needsQuotes = /script|argument/.test(mention.form) && /[([]/.test(insert);
  return (
    !needsQuotes &&
    !isAdvisedAgainst(document, line, column) &&
    !rest.includes(insert) &&
    (name === lastSegment(insert) || !rest.replaceAll(`/${name}`, "").includes(name))
  );
}

/** For a path whose end history knows. */
export function gone(lookup: PathLookup, mention: Mention, answer: PathAnswer): Partial<Report> {
  const { repository, document } = lookup;
  const { path: written, line, column } = mention;
  if (!answer.fate) return missing(lookup, mention);
  const { commit, now, isCertain, top } = answer.fate;
  const fateOf = (place: string | undefined): string =>
    `commit ${shortId(commit)} ${place ? "moved" : "removed"} it`;
  if (mention.form === "glob") {
    const message = `"${written}" no longer matches anything: commit ${shortId(commit)} took away its last match, ${answer.path}.`;
    return { message, commit };
  }
  const own = posix.dirname(relativePosix(repository.root, document.path));
  const [remove, insert] = [routeOf(mention), now && rewritten(own, mention, answer.path, now)];
  const isSafe =
    insert && isCertain && answer.went === "later" && staysTrue(lookup, mention, insert);
  const start = column + written.indexOf(remove);
  // A link's text is often its target once more.
  const label = linesOf(document)
    [line - 1]?.text.slice(0, column - 1)
    .match(/\[`?([^[\]`]+)`?\]\($/d);
  const columns = [...(label?.[1] === remove ? [(label.indices?.[1]?.[0] ?? 0) + 1] : []), start];
  return {
    message: `"${written}" no longer exists: ${fateOf(now)}.`,
    ...(now && { hint: `It is ${isCertain ? "now" : "likely now"} "${insert ?? now}".` }),
    commit,
    cause: `"${top.path}" no longer exists: ${fateOf(top.now)}${top.now ? ` to "${top.now}"` : ""}.`,
    ...(insert && !isSafe && { suggestion: { remove, insert } }),
    ...(isSafe && {
      fix: {
        kind: "edit",
        path: document.path,
        description: `Change "${remove}" to "${insert}"`,
        edits: columns.map((at) => ({ line, column: at, remove, insert })),
      },
    }),
  };
}
