import { groupBy, relativePosix } from "@lorewalk/core/internal";
import { type Line, linesOf } from "@lorewalk/syntax/markdown";
import type { PinQuestion } from "../history/question.ts";
import { manifestAt, manifestsAround } from "../manifests/current.ts";
import { keyOf, keysOf } from "../manifests/names.ts";
import { isSample } from "../paths.ts";
import type { Document } from "../project.ts";
import { isAdvisedAgainst } from "../prose.ts";
import type { Repository } from "../repository.ts";
import { builtIn, reportsOf } from "../rule.ts";
import {
  type Claim,
  MAX_CLAIMS,
  passageAt,
  type Suspicion,
  whenWritten,
  wordingAt,
} from "../stale/claim.ts";
import { guidedFolder, isProse, mayBeFromElsewhere, PROSE_KINDS } from "../stale/documents.ts";
import { leadIn } from "../stale/layout.ts";

/** A whole word that is no part of a path, or a package with its scope. */
const WORD = /(?<![\w./@-])(?:@[\w-]+\/)?[A-Za-z][\w-]*\w(?:\.js)?(?![\w/-]|\.\w)/g;

/** What stands before a package that code imports, or that a script fetches and runs. */
const USES = ["import", "from", "npx", "uvx", "dlx", "tool run", "install", "id:"];
const READERS_OWN =
  /\b(?:optional(?:ly)?|prerequisites?|if (?:\w+ ){0,3}(?:installed|available))\b/i;

/** A tool that the reader may have is named rightly, whether or not a manifest brings it. */
const isReadersTool = (lines: readonly Line[], number: number): boolean =>
  READERS_OWN.test(
    `${lines[number - 1]?.heading}\n${lines[number - 1]?.text}\n${leadIn(lines, number)}`,
  );

/** The names that the manifests for a folder have now, as one text of their keys. */
const presentIn = (repository: Repository, folder: string): string =>
  repository.remember("dependency-keys", folder, () => {
    const routes = manifestsAround(repository, folder).filter((route) => !isSample(route));
    const pins = routes.flatMap((route) => manifestAt(repository, route).pins);
    return [...new Set(pins.map(({ name }) => name))].flatMap(keysOf).join(" ");
  });

/** A package may have the name of a common word, so it must be written as a name. */
function isWrittenAsName(document: Document, text: string, word: string, at: number): boolean {
  if (text[at - 1] === "`") return text[at + word.length] === "`";
  if (text.slice(0, at).split("`").length % 2 === 0) return false;
  if (/.[A-Z\d@/]/.test(word)) return true;
  if (!/^[A-Z]/.test(word)) return false;
  const isInSentence = /[a-z,+(:*] ?$/.test(text.slice(0, at)) && /\w/.test(text.slice(0, at));
  return isInSentence && !document.text.includes(` ${word.toLowerCase()} `);
}

function* mentionsOf(repository: Repository, document: Document, lost: string[]) {
  const folder = guidedFolder(repository, document);
  const keyed = lost.flatMap((name) => keysOf(name).map((key) => ({ key, name })));
  const byKey = groupBy(keyed, ({ key }) => key);
  for (const { text, number: line, kind, isHeading } of linesOf(document)) {
    for (const { 0: word, index } of kind === "prose" && !isHeading ? text.matchAll(WORD) : []) {
      const key = keyOf(word);
      const [{ name } = { name: "" }] = byKey.get(key) ?? [];
      if (!name || !isWrittenAsName(document, text, word, index)) continue;
      // Another package of its family does the same job, or the repository has its own now.
      if (presentIn(repository, folder).includes(key)) continue;
      const column = index + 1;
      const spot = { repository, document, line, column };
      const texts = [`"${name}"`, `'${name}'`, ...USES.map((words) => `${words} ${name}`)];
      const claim: Claim<PinQuestion> = {
        texts,
        question: () => ({ kind: "pin", ...passageAt(spot), keys: [key], folder }),
        signs: (answer, homeOf) => ({
          ...wordingAt(spot),
          "advised-against": () => isAdvisedAgainst(document, line, column),
          "from-outside": () => isReadersTool(linesOf(document), line),
          "still-in-source": () =>
            texts.some(homeOf) ||
            [word, `.${word}`, `.${word}rc`].some((stem) =>
              repository.index.withStem(stem).some((route) => !/\.md/.test(route)),
            ),
          removed: () =>
            answer?.pins[0] && { hint: `${answer.pins[0].path} had it ${whenWritten(answer)}.` },
        }),
      };
      const message = `"${name}" is no longer a dependency.`;
      yield {
        path: document.path,
        line,
        column,
        subject: word,
        message,
        claim,
      } satisfies Suspicion;
    }
  }
}

export const staleDependency = builtIn({
  id: "stale-dependency",
  severity: "warning",
  summary: "A dependency that the manifests no longer have.",
  scope: "file",
  kinds: PROSE_KINDS,
  *check(document, repository) {
    // A skill names tools that any project may have.
    if (!isProse(repository, document) || mayBeFromElsewhere(document)) return;
    const file = relativePosix(repository.root, document.path);
    const folder = guidedFolder(repository, document);
    const suspicions = (lost: string[]) =>
      reportsOf(mentionsOf(repository, document, lost), (one) => one, MAX_CLAIMS);
    const question = { kind: "lost-dependencies", file, folder } as const;
    yield { path: document.path, message: "", sweep: { question, suspicions } };
  },
});
