import type { SurveyedFile } from "@lorewalk/agents/internal";
import type { Severity } from "@lorewalk/core";
import { formatCount } from "@lorewalk/core/internal";
import type { Report } from "./finding.ts";
import type { Document, Project } from "./project.ts";
import type { Repository } from "./repository.ts";
import type { Suspicion } from "./stale/claim.ts";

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

/** Says that lorewalk stopped short in a file. */
export const limitReached = (path: string, line: number | undefined, message: string): Report => ({
  rule: "check-limit",
  severity: "info",
  path,
  line,
  message,
});

export const stoppedAt = (path: string, line: number | undefined, limit: number): Report =>
  limitReached(
    path,
    line,
    `After ${formatCount(limit)} candidates of one kind, the rest of this file was not checked for more.`,
  );

/** The reports that `judge` makes of `items`, which are all in one file, up to a limit. */
export function* reportsOf<T>(
  items: Iterable<T>,
  judge: (item: T, index: number) => Suspicion | undefined,
  limit = MAX_IN_FILE,
): Iterable<Suspicion> {
  let [count, index] = [0, 0];
  for (const item of items) {
    const report = judge(item, index++);
    if (report && ++count > limit) {
      yield stoppedAt(report.path, report.line, limit);
      return;
    }
    if (report) yield report;
  }
}
