/* What a rule hands on when a text may be wrong. It is decided once history and the source have been asked. */
import type { Severity } from "@lorewalk/core";
import { relativePosix } from "@lorewalk/core/internal";
import { linesOf } from "@lorewalk/syntax/markdown";
import type { Finding, Report } from "../finding.ts";
import type { AnswerTo, Dated, LossQuestion, Passage } from "../history/question.ts";
import type { Document } from "../project.ts";
import {
  isDatedRecord,
  isDisowned,
  isEnglish,
  isExample,
  isInOtherProject,
  saysGone,
} from "../prose.ts";
import type { Repository } from "../repository.ts";
import { isInstalled } from "./documents.ts";
import { isPublished } from "./generic.ts";
import type { Signs } from "./signals.ts";

/** A file whose code has the text, `null` if none has, or nothing if the source was not searched. */
export type HomeOf = (text: string) => string | null | undefined;

export interface Claim<Q extends Dated = Dated> {
  /** What to look for in the source. */
  texts?: readonly string[];
  /** Nothing, if the source leaves nothing to ask. */
  question?(homeOf: HomeOf): Q | undefined;
  signs(answer: AnswerTo<Q> | undefined, homeOf: HomeOf): Signs;
}

/** Some claims show only beside a list of what the repository has lost. */
export interface Sweep<Q extends LossQuestion = LossQuestion> {
  question: Q;
  suspicions(lost: AnswerTo<Q>): Iterable<Suspicion>;
}

export type Suspicion = Report & { claim?: Claim; sweep?: Sweep };

export type Suspect = Finding &
  Suspicion & {
    /** The severity after comments and the configuration. */
    levelOf(finding: Finding): Severity | "off";
  };

/** Past this many doubtful claims of one kind, a file is data. */
export const MAX_CLAIMS = 3000;

/** A place in a document. */
export interface Spot {
  repository: Repository;
  document: Document;
  line: number;
  column: number;
}

/** This many words on each side of a token are part of what it claims. */
const CONTEXT = 4;

export function passageAt({ repository, document, line, column }: Spot): Passage {
  const text = linesOf(document)[line - 1]?.text ?? "";
  const before = text.slice(Math.max(0, column - 200), column - 1).split(/(?<=\s)(?=\S)/);
  const after = text.slice(column - 1, column + 300).split(/(?<=\S)(?=\s)/);
  const words = [...before.slice(-CONTEXT), ...after.slice(0, CONTEXT + 1)].join("");
  return {
    file: relativePosix(repository.root, document.path),
    // Lists are numbered anew, and trees drawn anew, when other lines change.
    words: words.replace(/^[\s│├└─]*(?:[-*+] |\d+[.)] )?/, "").trim(),
  };
}

/** The signals that every kind of claim has, from its document and the words around it. */
export const wordingAt = ({ repository, document, line, column }: Spot): Signs => ({
  installed: () => isInstalled(repository, document),
  "said-gone": () => saysGone(document, line, column),
  "dated-record": () => isDatedRecord(document, line, column),
  "from-outside": () => isPublished(repository, document),
  example: () => isExample(document, line, column),
  disowned: () => isDisowned(document, line, column),
  "other-project": () => isInOtherProject(document, line, column),
  "not-english": () => !isEnglish(document),
});

export const shortId = (commit: string): string => commit.slice(0, 9);

export const whenWritten = ({ written }: { written: string }): string =>
  `when this was written, at commit ${shortId(written)}`;
