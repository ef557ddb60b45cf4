/* The text of a rule as it must stand in another agent's copy. `sync` writes it, and `check` compares it. */
import { dirname, join, resolve } from "node:path";
import { decodeText, splitFrontMatter } from "@lorewalk/core";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { readText } from "@lorewalk/source";
import { oncePerFile } from "@lorewalk/source/internal";
import { codeSpansIn, linesOf, targetsIn, withReplaced } from "@lorewalk/syntax/markdown";
import { looksLikeFile, meantPath } from "./engine/mentions.ts";
import type { MentionStyle } from "./sharing.ts";
import type { Surveyor } from "./survey/surveyor.ts";

interface Move {
  view: Surveyor;
  /** The folders that a path in the source may start from, the rule's own first. */
  bases: readonly string[];
  /** The copy's folder. */
  home: string;
  from: MentionStyle | undefined;
  to: MentionStyle | undefined;
}

function found({ view }: Move, route: string, bases: readonly string[]): string | undefined {
  const paths = bases.map((base) => resolve(base, route));
  return paths.find((path) => isInside(path, view.root) && view.source.stat(path));
}

function decoded(route: string): string {
  try {
    return decodeURIComponent(route);
  } catch {
    return route;
  }
}

const targetOf = ({ home }: Move, path: string): string =>
  (relativePosix(home, path) || ".").replace(/[ %#?<>]/g, encodeURIComponent);

/** A link's new target. One that leads nowhere from the rule is meant from the root, and stays. */
function relinked(move: Move, target: string): string | undefined {
  const scheme = move.from?.scheme;
  const isRooted = scheme !== undefined && target.startsWith(scheme);
  const own = target.slice(isRooted ? scheme.length : 0);
  const [, route, rest = ""] = /^(?![a-z][\w+.-]*:)([^#?]+)(.*)/i.exec(own) ?? [];
  // Cursor's editor puts its scheme before an address too, and drops one slash of it.
  if (!route) return isRooted ? own.replace(/^(https?:)\/+/, "$1//") : undefined;
  const name = decoded(route);
  const path = isRooted
    ? (found(move, `./${name}`, move.bases.toReversed()) ?? join(move.view.root, name))
    : !name.startsWith("/") && found(move, name, move.bases.slice(0, 1));
  return path ? targetOf(move, path) + (route.endsWith("/") ? "/" : "") + rest : undefined;
}

/** What stands in the copy for a mention of `route`. */
function mentioned(move: Move, prefix: string, route: string): string | undefined {
  const { view, bases, from, to } = move;
  const order = from?.from === "root" ? bases.toReversed() : bases;
  const path = /[./]/.test(route) ? found(move, route, order) : undefined;
  const isMeant = path && (route.endsWith("/") || view.source.stat(path)?.type === "file");
  if (!isMeant) {
    const wouldLoad = to?.effect === "loads" && to.prefix === prefix && looksLikeFile(route);
    return wouldLoad ? `\`${prefix}${route}\`` : undefined;
  }
  const name = relativePosix(view.root, path);
  if (to?.effect === "points" && !/\s/.test(name))
    return to.prefix + (to.from === "root" ? name : relativePosix(move.home, path));
  return `[${name.replace(/[[\]]/g, "\\$&")}](${targetOf(move, path)})`;
}

function rewritten(move: Move, line: string): string {
  const rewrites = targetsIn(line).map((span) => ({
    ...span,
    insert: relinked(move, span.text) ?? span.text,
  }));
  const code = codeSpansIn(line);
  const prefixes = [...new Set(["@", move.from?.prefix ?? "@"])].join("|");
  const mentions = line.matchAll(new RegExp(`(?<=^|[\\s(*_"'])(${prefixes})([^\\s\`]+)`, "g"));
  for (const { 1: prefix = "", 2: word = "", index: start } of mentions) {
    const route = meantPath(word);
    const [text, column] = [prefix + route, start + 1];
    const isTaken = [...code, ...rewrites].some(
      (span) => span.column < column + text.length && column < span.column + span.text.length,
    );
    const insert = !isTaken && word.startsWith(route) && mentioned(move, prefix, route);
    if (insert) rewrites.push({ text, column, insert });
  }
  return withReplaced(line, rewrites);
}

/** After a blank line, which keeps a rule at the top from being taken for front matter. */
const bodyOf = oncePerFile((bytes) => {
  const body = splitFrontMatter(decodeText(bytes).text).body.replace(/^(?:[ \t]*\n)+/, "");
  return { text: body.endsWith("\n") ? `\n${body}` : `\n${body}\n` };
});

/**
 * The body of the rule `source` for a copy at `copy`: every byte of it, except that its links and
 * mentions lead to the same files from there, in a way that the copy's agent understands.
 */
export function copiedBody(view: Surveyor, source: string, copy: string): string | undefined {
  const file = readText(view.source, source);
  if (!file.ok) return undefined;
  const body = bodyOf(file.bytes);
  const [from, to] = [source, copy].map((path) => {
    const owner = view.file(path).known.find(({ kind }) => kind === "rule")?.owner;
    return owner ? view.catalog.agent(owner).sharing?.mentions : undefined;
  });
  const bases = [dirname(file.realPath), view.file(source).folder, view.root];
  const move = { view, bases, home: dirname(copy), from, to };
  return body.text
    .split("\n")
    .map((line, i) => {
      const copied = /@|#\w|\][(:]|(?:href|src)=/.test(line) ? rewritten(move, line) : line;
      // Most rules have no line that changes, and are never lexed.
      return copied === line || linesOf(body)[i]?.kind === "prose" ? copied : line;
    })
    .slice(1)
    .join("\n");
}
