import { setImmediate } from "node:timers/promises";
import { uniqueDiagnostics } from "@lorewalk/core";
import { comparePaths } from "@lorewalk/core/internal";
import type { Finding } from "../finding.ts";
import type { History } from "../history/history.ts";
import type { AnswerTo, Dated, PathQuestion } from "../history/question.ts";
import type { HomeOf, Suspect } from "./claim.ts";
import { decide } from "./signals.ts";
import type { SourceSearch } from "./source-search.ts";

type AnswerOf = (suspect: Suspect) => AnswerTo<Dated> | undefined;

const textsOf = (suspects: readonly Suspect[]): string[] =>
  suspects.flatMap(({ claim }) => claim?.texts ?? []);

function decided(suspects: readonly Suspect[], answerOf: AnswerOf, homeOf: HomeOf): Finding[] {
  const findings = suspects.flatMap((suspect) => {
    const verdict = suspect.claim && decide(suspect.claim.signs(answerOf(suspect), homeOf));
    if (suspect.sweep || (suspect.claim && !verdict)) return [];
    const { claim: _, levelOf, ...own } = suspect;
    const finding = { ...own, ...verdict };
    const severity = levelOf(finding);
    return severity === "off" ? [] : { ...finding, severity };
  });
  return (uniqueDiagnostics(findings) as Finding[]).sort(
    (a, b) => comparePaths(a.path, b.path) || (a.line ?? 0) - (b.line ?? 0),
  );
}

/** The findings that need no history. Without `search`, nor do they need the source. */
export function withoutHistory(suspects: readonly Suspect[], search?: SourceSearch): Finding[] {
  for (const _ of search?.find(textsOf(suspects)) ?? []);
  return decided(
    suspects,
    () => undefined,
    (text) => search?.homes.get(text),
  );
}

/** The findings that stand once the source has been searched and history has been asked. */
export async function settle(
  found: readonly Suspect[],
  search: SourceSearch,
  history?: History,
): Promise<Finding[]> {
  if (!history) return withoutHistory(found, search);
  const searchFor = async (some: readonly Suspect[]): Promise<void> => {
    for (const _ of search.find(textsOf(some))) await setImmediate();
  };
  const homeOf: HomeOf = (text) => search.homes.get(text);
  await Promise.all([
    history.ask(found.flatMap(({ sweep }) => sweep?.question ?? [])),
    searchFor(found),
  ]);
  const swept = found.flatMap(({ sweep, rule, severity, levelOf }) => {
    const lost = sweep && history.answerTo(sweep.question);
    const suspicions = lost?.length ? [...(sweep?.suspicions(lost) ?? [])] : [];
    return suspicions.map((suspicion) => ({ rule, severity, ...suspicion, levelOf }));
  });
  const suspects: Suspect[] = [...found, ...swept];
  const questions = new Map(suspects.map((one) => [one, one.claim?.question?.(homeOf)]));
  await Promise.all([
    history.ask([...questions.values()].filter((question) => question !== undefined)),
    searchFor(swept),
  ]);
  const answerOf: AnswerOf = (suspect) => {
    const question = questions.get(suspect);
    return question && history.answerTo(question);
  };
  return decided(suspects, answerOf, homeOf);
}

/** The findings about paths for which `lostBy` names the old place, which a change has removed. */
export function provenByChange(
  suspects: readonly Suspect[],
  lostBy: (question: PathQuestion) => string | undefined,
): Finding[] {
  const homeOf: HomeOf = () => undefined;
  const answers = new Map(
    suspects.flatMap((suspect) => {
      const question = suspect.claim?.question?.(homeOf);
      const path = question?.kind === "path" && lostBy(question);
      return path ? [[suspect, { path, went: "later" }] as const] : [];
    }),
  );
  return decided([...answers.keys()], (suspect) => answers.get(suspect), homeOf);
}
