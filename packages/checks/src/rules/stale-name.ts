import { dirname, join } from "node:path";
import { KINDS } from "@lorewalk/agents/internal/kinds";
import { groupBy, relativePosix } from "@lorewalk/core/internal";
import { type Line, linesOf } from "@lorewalk/syntax/markdown";
import { lastSegment } from "../file-index.ts";
import type { Answers, PathQuestion } from "../history/question.ts";
import type { Document } from "../project.ts";
import { isSampleName } from "../prose.ts";
import type { Repository } from "../repository.ts";
import { builtIn, reportsOf } from "../rule.ts";
import {
  type Claim,
  MAX_CLAIMS,
  passageAt,
  type Suspicion,
  shortId,
  wordingAt,
} from "../stale/claim.ts";
import { isLocked, isProse, PROSE_KINDS } from "../stale/documents.ts";
import { isPublished } from "../stale/generic.ts";

type Lost = Answers["lost-tools"];

/** A whole word that is no part of a path, and has no plug-in's name before it. */
const WORD = /(?<![\w./:@-])([/$@]?)([a-z][\w-]*\w)(?![\w/-]|[.:]\w)/g;
const TOOL = /\b(?:skills?|(?:sub-?)?agents?|commands?)\b/i;

/** Whether a tool of this name is still there, in any agent's folder or in a plug-in. */
const isOffered = ({ index, root, source }: Repository, name: string): boolean =>
  index
    .withStem(name)
    .some((route) =>
      lastSegment(route) === name
        ? /skills\//.test(route) || source.lstat(join(root, route, "SKILL.md"))
        : /(?:agents?|commands?|prompts)\/.*\.(?:md|toml)$/.test(route) && index.exists(route),
    );

/** A tool that was copied in may now come from a plug-in or the user's folder, as some line says. */
const isInstalledTool = (repository: Repository, document: Document, name: string): boolean =>
  isLocked(repository, dirname(document.path), name) ||
  /\bskills? (?:\w+ ){0,2}(?:via|from|through) (?:\S+ ){0,2}plug-?ins?\b/i.test(document.text) ||
  linesOf(document).some(
    ({ text }) =>
      text.includes(name) &&
      /\b(?:installed|plug-?in|marketplace|user-level)\b/i.test(text.replaceAll(name, "")),
  );

/** A plain word names a tool only with a sign before it, or set off in a text about tools. */
function namesTool({ text, heading, kind }: Line, sign: string, name: string, at: number): boolean {
  const isSetOff = /[`*]/.test(text[at - 1] ?? "");
  const isAboutTools = TOOL.test(text) || TOOL.test(heading);
  const isCalled = name.includes("-") || /\b(?:run|type|invoke) $/i.test(text.slice(0, at));
  if (sign) return isSetOff || (isCalled && sign === "/") || (kind === "code" && at === 0);
  const isInCommand = text.slice(0, at).split("`").length % 2 === 0 && text[at - 1] !== "`";
  if (kind !== "prose" || isInCommand) return false;
  const isNextToNoun = TOOL.test(text.slice(Math.max(0, at - 10), at + name.length + 12));
  return name.includes("-") ? isAboutTools : isSetOff && isNextToNoun;
}

function* mentionsOf(repository: Repository, document: Document, lost: Lost): Iterable<Suspicion> {
  const byName = groupBy(lost, ({ name }) => name);
  if (![...byName.keys()].some((name) => document.text.includes(name))) return;
  for (const at of linesOf(document)) {
    for (const { 1: sign = "", 2: name = "", index } of at.text.matchAll(WORD)) {
      const tools = byName.get(name);
      if (!tools || !namesTool(at, sign, name, index) || isOffered(repository, name)) continue;
      const [line, column] = [at.number, index + sign.length + 1];
      const spot = { repository, document, line, column };
      const routes = tools.map(({ path }) => path);
      const claim: Claim<PathQuestion> = {
        question: () => ({ kind: "path", ...passageAt(spot), routes, bases: [""] }),
        signs: (answer) => {
          const { commit, now } = answer?.fate ?? {};
          const { noun } =
            KINDS[(tools.find(({ path }) => path === answer?.path) ?? tools[0]).kind];
          const details = commit !== undefined && {
            commit,
            message: `There is no ${noun} "${name}" any more: commit ${shortId(commit)} ${now ? "moved" : "removed"} ${answer?.path}.`,
            ...(now && { hint: `Its text is now in ${now}.` }),
          };
          return {
            ...wordingAt(spot),
            // It may be made by an installer now, or still be something else's name.
            ignored: () =>
              routes.some((route) => repository.isIgnored(join(repository.root, route))),
            "from-outside": () =>
              isPublished(repository, document) || isInstalledTool(repository, document, name),
            "still-in-source": () =>
              !sign && repository.index.withStem(name).some((route) => !route.includes(".")),
            "sample-name": () => isSampleName(document, line, column),
            removed: () => answer?.went === "later" && details,
            "among-real-names": () => answer?.went === "earlier" && details,
          };
        },
      };
      const hint = "Correct or remove it.";
      yield { path: document.path, line, column, subject: name, message: "", hint, claim };
    }
  }
}

export const staleName = builtIn({
  id: "stale-name",
  severity: "warning",
  summary: "A skill, sub-agent or command that has been removed.",
  scope: "file",
  kinds: PROSE_KINDS,
  *check(document, repository) {
    if (!isProse(repository, document)) return;
    const file = relativePosix(repository.root, document.path);
    const suspicions = (lost: Lost) =>
      reportsOf(mentionsOf(repository, document, lost), (one) => one, MAX_CLAIMS);
    const question = { kind: "lost-tools", file, folder: "" } as const;
    yield { path: document.path, message: "", sweep: { question, suspicions } };
  },
});
