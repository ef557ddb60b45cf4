import { strippedLines } from "@lorewalk/agents/internal";
import { printable } from "@lorewalk/core";
import { formatCount, groupBy } from "@lorewalk/core/internal";
import type { ContextResult, ContextsResult, Entry, Omission, Unlisted } from "@lorewalk/workspace";
import type { Io } from "../../io.ts";
import { type Column, table } from "../../output/layout.ts";
import { plural } from "../../output/numbers.ts";
import { grandTotal, listedTable, shortenedLines } from "./lists-text.ts";
import { indented, placeText } from "./prose.ts";

const MAX_LISTED = 50;

type LeftOut = Omit<Omission, "cause"> & Pick<Unlisted, "cause">;

const tokenNote = ({ tokenizer }: ContextResult): string =>
  tokenizer === "o200k" ? "o200k" : "estimated";

function title({ name, version, evidence }: ContextResult): string {
  return evidence === "recorded"
    ? `${name} ${version}`
    : `${name}, by its ${version} (not verified)`;
}

function entryTable(entries: readonly Entry[], first: number, io: Io): string {
  const columns: Column[] = [
    { title: "#", align: "right" },
    { title: "File", fit: "path" },
    { title: "Scope" },
    { title: "Why", fit: "wrap" },
    { title: "Tokens", align: "right" },
    { title: entries.some(({ cut }) => cut) ? "Cut" : "" },
  ];
  const rows = entries.flatMap(({ path, scope, reason, tokens, cut, inlined = [] }, i) => [
    [
      `${first + i}`,
      io.short(path),
      scope,
      printable(reason),
      formatCount(tokens),
      cut ? io.style.red(`line ${cut.line}`) : "",
    ],
    ...inlined.slice(0, MAX_LISTED).map((file) => {
      const why = `pasted in at ${placeText({ path: file.importedBy, line: file.line }, io)}`;
      return ["", `+ ${io.short(file.path)}`, "", why];
    }),
  ]);
  return table(columns, rows, io);
}

function section(result: ContextResult, phase: "launch" | "onRead", io: Io): string {
  const { files, bytes, tokens } = result.totals[phase];
  const when = phase === "launch" ? "at launch" : "on read";
  if (files === 0) return `Nothing loads ${when}.`;
  const total = `Total ${when}: ${plural(files, "file")}, ${plural(bytes, "byte")}, ${plural(tokens, "token")} (${tokenNote(result)})`;
  const first = phase === "launch" ? 1 : result.launch.length + 1;
  return `${entryTable(result[phase], first, io)}\n${io.style.bold(total)}`;
}

function cutLines({ path, cut }: Entry, io: Io): string[] {
  if (!cut) return [];
  const loss = `only ${formatCount(cut.keptBytes)} of its ${formatCount(cut.totalBytes)} bytes arrive`;
  return [
    indented(`${io.short(path)} stops at line ${cut.line}: ${loss}. ${cut.reason}.`, 2, io),
    indented(cut.remedy, 4, io, io.style.dim),
  ];
}

function omissionLines({ path, cause, reason, remedy, by, written }: LeftOut, io: Io): string[] {
  const where =
    by && (written || cause === "remote")
      ? ` (${written ?? "listed"} at ${placeText(by, io)})`
      : "";
  const advice = remedy && cause !== "conditional" ? [indented(remedy, 4, io, io.style.dim)] : [];
  return [indented(`${io.short(path)} ${reason}${where}.`, 2, io), ...advice];
}

function omissionList(heading: string, omissions: readonly LeftOut[], io: Io): string {
  if (omissions.length === 0) return "";
  const rest = omissions.length - MAX_LISTED;
  const lines = omissions.slice(0, MAX_LISTED).flatMap((omission) => omissionLines(omission, io));
  return [
    heading,
    ...lines,
    ...(rest > 0 ? [`  ${formatCount(rest)} more; --json lists all.`] : []),
  ].join("\n");
}

export function contextTable(result: ContextResult, io: Io): string {
  const { style } = io;
  const { launch, onRead, listed, listedOnRead, unlisted, refusal } = result;
  const entries = [...launch, ...onRead];
  const cuts = [
    ...entries.flatMap((entry) => cutLines(entry, io)),
    ...shortenedLines([...listed, ...listedOnRead], io),
  ];
  const omitted = [
    ...result.omitted,
    ...entries.flatMap(strippedLines),
    ...unlisted
      .filter(({ cause }) => cause !== "duplicate")
      // What was switched off on purpose needs no advice.
      .map((lost) => (lost.cause === "switched-off" ? { ...lost, remedy: undefined } : lost)),
  ];
  const waits = ({ cause }: LeftOut): boolean => cause === "conditional" || cause === "on-request";
  const parts = [
    `${style.bold(title(result))}${result.subagent ? `, the sub-agent ${printable(result.subagent)}` : ""}, started in ${io.short(result.directory)}`,
    refusal && style.red(`${printable(refusal.reason)} Without that file it would load:`),
    section(result, "launch", io),
    listedTable(listed, "at launch", io),
    onRead.length > 0 && section(result, "onRead", io),
    listedTable(listedOnRead, "on read", io),
    cuts.length > 0 && [style.red("Cut short"), ...cuts].join("\n"),
    omissionList(
      style.yellow("Left out"),
      omitted.filter((omission) => !waits(omission)),
      io,
    ),
    omissionList(style.bold("Not loaded yet"), omitted.filter(waits), io),
    grandTotal(result, io),
  ];
  return parts.filter(Boolean).join("\n\n");
}

export function fullText({ launch, listed, onRead, listedOnRead }: ContextResult, io: Io): string {
  return [...launch, ...listed, ...onRead, ...listedOnRead]
    .filter(({ text }) => text)
    .map(
      ({ path, text }) =>
        `===== ${io.short(path)} =====\n${printable(text, { multiline: true }).trimEnd()}`,
    )
    .join("\n\n");
}

function cell({ launch, onRead, omitted }: ContextResult, path: string, io: Io): string {
  const entries = [...launch, ...onRead];
  const own = entries.filter((entry) => entry.path === path);
  const [entry] = own;
  if (entry) {
    const text =
      formatCount(entry.tokens) +
      (own.length > 1 ? ` ×${own.length}` : "") +
      (entry.trigger ? " on read" : "");
    return entry.cut ? io.style.red(`${text} cut`) : text;
  }
  if (entries.some(({ imports }) => imports?.includes(path))) return "pasted";
  if (entries.some(({ realPath }) => realPath === path)) return "by link";
  const cause = omitted.find((omission) => omission.path === path)?.cause;
  if (!cause || cause === "not-read") return io.style.dim("-");
  return cause === "conditional"
    ? io.style.dim("on match")
    : io.style.yellow(cause.startsWith("import-") ? "dropped" : cause);
}

export function sideBySide({ agents, directory }: ContextsResult, io: Io): string {
  const sent = agents.flatMap(({ launch, onRead }) =>
    [...launch, ...onRead].flatMap(({ path, imports = [] }) => [path, ...imports]),
  );
  const lost = agents.flatMap(({ omitted }) =>
    omitted.filter(
      ({ cause }) => !/^(?:import-missing|import-unsupported|read-refused)$/.test(cause),
    ),
  );
  const paths = [...new Set([...sent, ...lost.map(({ path }) => path)])];
  const rows = paths.map((path) => [
    io.short(path),
    ...agents.map((result) => cell(result, path, io)),
  ]);
  const lists = groupBy(
    agents.flatMap(({ agent, listed, listedOnRead }) =>
      [...listed, ...listedOnRead].map((entry) => ({ ...entry, agent })),
    ),
    ({ kind }) => kind,
  );
  for (const [kind, entries] of lists) {
    const cells = agents.map(({ agent }) => {
      const own = entries.filter((entry) => entry.agent === agent);
      const tokens = own.reduce((sum, entry) => sum + (entry.tokens ?? 0), 0);
      return own.length === 0
        ? io.style.dim("-")
        : `${tokens ? formatCount(tokens) : "?"} (${own.length})`;
    });
    rows.push([`${kind} entries`, ...cells]);
  }
  const totals = agents.map(({ totals }) =>
    io.style.bold(formatCount(Object.values(totals).reduce((sum, { tokens }) => sum + tokens, 0))),
  );
  const columns: Column[] = [
    { title: "File", fit: "path" },
    ...agents.map(({ agent }): Column => ({ title: agent, align: "right" })),
  ];
  return [
    `Tokens (${tokenNote(agents[0] as ContextResult)}) that each agent gets when started in ${io.short(directory)}`,
    table(columns, [...rows, [io.style.bold("Total"), ...totals]], io),
    ...agents.flatMap(({ refusal }) => (refusal ? io.style.red(printable(refusal.reason)) : [])),
    indented(
      `${agents.map(title).join("; ")}. Their own prompts are not counted. For reasons, use --agent NAME or lorewalk why FILE.`,
      0,
      io,
      io.style.dim,
    ),
  ].join("\n\n");
}
