import type { SurveyedFile } from "@lorewalk/agents/internal";
import type { Severity } from "@lorewalk/core";
import type { Suspicion } from "./history/question.ts";
import type { Document, Project } from "./project.ts";
import type { Repository } from "./repository.ts";

interface RuleBase {
  id: string;
  /** Its usual severity. It reports a case that may well be intended as `info`. */
  severity: Severity;
  summary: string;
  /** What its findings are in a template or a fixture. By default it says nothing there. */
  inFixtures?: "same" | "info";
  /** The other rules in whose name it reports. It runs for as long as any of them is on. */
  alsoReports?: readonly string[];
}

/**
 * The scope says what a rule is given, and so when it must run again. One for a text or a path runs
 * when something that it read has changed. One for the project runs on every check.
 */
export type Rule = RuleBase &
  (
    | {
        scope: "file";
        /** Default: instructions, rules and imports. */
        kinds?: readonly Document["kind"][];
        check(file: Document, repository: Repository): Iterable<Suspicion>;
      }
    | { scope: "path"; check(file: SurveyedFile, repository: Repository): Iterable<Suspicion> }
    | { scope: "project"; check(project: Project): Iterable<Suspicion> }
  );

/** Gives `check` its parameters' types, and keeps the id's. */
export const builtIn = <const Id extends string>(rule: Rule & { id: Id }): Rule & { id: Id } =>
  rule;

/** Past this many findings of one rule, a file needs rewriting, not a list. */
const MAX_IN_FILE = 100;
/** History is asked about no more than this in one file. */
const MAX_UNPROVEN = 1000;

/** The reports that `judge` makes of `items`, which are all in one file, up to a limit. */
export function* reportsOf<T>(
  items: readonly T[],
  judge: (item: T, index: number) => Suspicion | undefined,
): Iterable<Suspicion> {
  let count = 0;
  let unproven = 0;
  for (const [i, item] of items.entries()) {
    const report = judge(item, i);
    if (report?.needsProof && ++unproven > MAX_UNPROVEN) continue;
    if (report && !report.needsProof && ++count > MAX_IN_FILE) {
      yield {
        ...report,
        hint: `The rest of this file is not checked for this rule, after ${MAX_IN_FILE} findings.`,
      };
      return;
    }
    if (report) yield report;
  }
}
