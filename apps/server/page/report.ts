/* What stands in for the server in a report. */
import { MAX_PLACES, sentenceFinder } from "@lorewalk/core/internal/sentence";
import { excerptOf, type ReportData, requestKey, unpack } from "../src/views/shared.ts";
import type { Search, ViewName, Views } from "../src/views/types.ts";

function answerTo({ answers, nodes }: ReportData, key: string): unknown {
  const index = answers[key];
  return index === undefined ? undefined : unpack(nodes, index);
}

/** Searches the texts that the report holds. Its verdicts are on whole files, from a few folders. */
function search(report: ReportData, { text, from }: Views["search"][0]): Search {
  const kept = <Name extends ViewName>(view: Name, args: Views[Name][0]) =>
    answerTo(report, requestKey(view, args)) as Views[Name][1] | undefined;
  const placesIn = sentenceFinder(text);
  const found = (unpack(report.nodes, report.texts) as string[]).flatMap((path) =>
    [...new Set(placesIn(kept("file", { path })?.text ?? "").map(({ line }) => line))].map(
      (line) => ({ path, line }),
    ),
  );
  const starts = [from, kept("overview", {})?.start ?? "."];
  const matches = found.slice(0, MAX_PLACES).map(({ path, line }) => {
    const wholeFrom = starts.find((from) => requestKey("why", { path, from }) in report.answers);
    const verdicts = (wholeFrom && kept("why", { path, from: wholeFrom })?.verdicts) || [];
    return {
      path,
      line,
      excerpt: excerptOf(kept("file", { path })?.text, line),
      verdicts,
      wholeFrom,
    };
  });
  return { matches, total: found.length, findings: [] };
}

export function askReport(report: ReportData, key: string): unknown {
  const [view, query] = key.split("?");
  const args = Object.fromEntries(new URLSearchParams(query));
  const answer =
    view === "search" ? search(report, args as Views["search"][0]) : answerTo(report, key);
  if (answer !== undefined) return answer;
  throw new Error("This report does not hold that. Run lorewalk serve to see it.");
}
