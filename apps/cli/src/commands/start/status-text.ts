import { printable } from "@lorewalk/core";
import { clip, formatCount, inWords, plural, relativePosix } from "@lorewalk/core/internal";
import type { StatusResult } from "@lorewalk/workspace";
import type { Io } from "../../io.ts";
import { type Column, table } from "../../output/layout.ts";
import { SEVERITY_COLOURS } from "../../output/style.ts";
import { indented } from "../agents/prose.ts";

const PROBLEMS = 3;
const RISKS = 2;
const STEPS = 5;
const MAX_WIDTH = 120;

const placeIn = (root: string, { path, line }: { path: string; line?: number }): string =>
  printable(relativePosix(root, path) || ".") + (line ? `:${line}` : "");

function agentsText({ root, agents, files }: StatusResult, io: Io): string {
  if (agents.length === 0)
    return files > 0
      ? "No agent that lorewalk models is set up here."
      : "No agent's files were found.";
  const columns: Column[] = [
    { title: "Agent" },
    { title: "Tokens at launch", align: "right" },
    { title: "Lists", align: "right" },
    { title: agents.some(({ costliest }) => costliest) ? "Costliest folder" : "", fit: "path" },
    { title: "" },
  ];
  const rows = agents.map(({ name, launchTokens, listedTokens, unknown, costliest, cutIn }) => [
    name,
    formatCount(launchTokens),
    formatCount(listedTokens) + (unknown > 0 ? "+" : ""),
    costliest
      ? `${placeIn(root, { path: costliest.directory })} (${formatCount(costliest.launchTokens)})`
      : "",
    cutIn > 0 ? io.style.red(`cut in ${plural(cutIn, "folder")}`) : "",
  ]);
  return table(columns, rows, io);
}

const oneLine = (text: string, indent: number, io: Io): string =>
  " ".repeat(indent) +
  clip(printable(text), Math.max(40, Math.min(io.columns, MAX_WIDTH) - indent - 1));

function problemsText({ root, counts, files, problems, baseline }: StatusResult, io: Io): string {
  const { bold, dim } = io.style;
  const parts = [
    counts.error > 0 && plural(counts.error, "error"),
    counts.warning > 0 && plural(counts.warning, "warning"),
  ];
  const accepted = baseline?.accepted
    ? `, besides ${formatCount(baseline.accepted)} in the baseline`
    : "";
  const rest = problems.slice(PROBLEMS).map(({ rule, count }) => `${formatCount(count)} ${rule}`);
  return [
    bold(
      `${parts.filter(Boolean).join(" and ") || "No problems"} in ${plural(files, "file")}${accepted}`,
    ) + dim(counts.info > 0 ? ` (and ${plural(counts.info, "info finding")})` : ""),
    ...problems
      .slice(0, PROBLEMS)
      .flatMap((one) => [
        `  ${io.style[SEVERITY_COLOURS[one.severity]](one.rule)}  ${placeIn(root, one)}${one.count > 1 ? dim(` and ${formatCount(one.count - 1)} more`) : ""}`,
        oneLine(one.message, 4, io),
      ]),
    ...(rest.length > 0 ? [dim(oneLine(`Also ${inWords(rest)}.`, 2, io))] : []),
  ].join("\n");
}

function auditText({ root, audit: { counts, runs, risky } }: StatusResult, io: Io): string {
  const { bold, red } = io.style;
  const what =
    runs.length > 0 ? inWords(runs.map(({ label, count }) => plural(count, label))) : "nothing";
  const more = [
    counts.allows > 0 && `${plural(counts.allows, "thing")} allowed without asking`,
    counts.redirects > 0 && plural(counts.redirects, "redirect"),
    counts.silences > 0 && `${plural(counts.silences, "exception")} to checks or guards`,
  ].filter(Boolean);
  const risks = new Set(
    risky.flatMap((item) =>
      (item.risks ?? []).map(({ message }) => `${placeIn(root, item)} ${message}.`),
    ),
  );
  return [
    `${bold("Runs")} ${[what, ...more].join("; ")}.`,
    ...[...risks].slice(0, RISKS).map((risk) => red(oneLine(risk, 2, io))),
    ...(risks.size > RISKS
      ? [io.style.dim(`  And ${plural(risks.size - RISKS, "more risk")}.`)]
      : []),
  ].join("\n");
}

function uncheckedText(
  { agents, unmodelled, audit, withoutHistory }: StatusResult,
  io: Io,
): string {
  const gaps = [
    audit.unknown > 0 && `${plural(audit.unknown, "unknown file")} where agents run things`,
    agents.some(({ unknown }) => unknown > 0) && "the tokens that MCP servers and hooks add (+)",
    withoutHistory && `git's history (${withoutHistory.reason})`,
  ].filter(Boolean);
  const others = unmodelled.map(({ name, files }) => `${name} (${plural(files, "file")})`);
  return [
    ...(others.length > 0 ? [`Not modelled, so checked only as text: ${inWords(others)}.`] : []),
    ...(gaps.length > 0 ? [`Not checked: ${gaps.join("; ")}.`] : []),
  ]
    .map((line) => indented(line, 0, io))
    .join("\n");
}

function nextText({ next }: StatusResult, io: Io, dir: string | undefined): string {
  // A path is passed on as it was typed, and one that a shell would split is left for the reader.
  const where =
    dir === undefined || dir === "." ? "" : /^[\w./~@+-]+$/.test(dir) ? ` ${dir}` : " DIR";
  const steps = next
    .slice(0, STEPS)
    .map(({ command, reason }) => [command + where, reason] as const);
  const width = Math.max(...steps.map(([command]) => command.length));
  const lines = steps.map(
    ([command, reason]) => `  ${io.style.cyan(command.padEnd(width))}  ${printable(reason)}`,
  );
  return lines.length > 0 ? [io.style.bold("Next"), ...lines].join("\n") : "";
}

export function statusText(result: StatusResult, io: Io, dir?: string): string {
  const isEmpty = result.files === 0 && result.problems.length === 0;
  return [
    agentsText(result, io),
    ...(isEmpty
      ? []
      : [
          problemsText(result, io),
          [auditText(result, io), uncheckedText(result, io)].filter(Boolean).join("\n"),
        ]),
    nextText(result, io, dir),
  ]
    .filter(Boolean)
    .join("\n\n");
}
