import { printable } from "@lorewalk/core";
import { formatCount, groupBy, inWords, isInside, maskSecrets } from "@lorewalk/core/internal";
import { diskSource, readText } from "@lorewalk/source";
import type { CheckResult, Finding } from "@lorewalk/workspace";
import type { Io } from "../../io.ts";
import { widthOf } from "../../output/layout.ts";
import { plural } from "../../output/numbers.ts";
import { SEVERITY_COLOURS } from "../../output/style.ts";
import { indented } from "../agents/prose.ts";

const MAX_SHOWN = 500;
const FRAME_WIDTH = 100;

/** A file's lines with every secret starred out, so that columns stay where they are. */
function safeLines(path: string, root: string): string[] {
  const file = readText(diskSource(), path);
  // A committed link must not get a private file quoted in a CI log.
  if (!file.ok || !isInside(file.realPath, root)) return [];
  return maskSecrets(file.text).split("\n");
}

const visible = (text: string): string =>
  printable(text.replaceAll("\t", " ")).replace(
    /[\u180e\u200b\u2060-\u2064\u3164\ufeff\u{e0000}-\u{e01ef}]/gu,
    "·",
  );

/** The finding's line, cut to a window around its column, with a mark under the spot. */
function frame(
  { line, column, subject = "", severity }: Finding,
  lines: readonly string[],
  io: Io,
): string[] {
  const text = line ? lines[line - 1] : undefined;
  if (!text?.trim()) return [];
  const width = Math.min(FRAME_WIDTH, io.columns - 12);
  const at = (column ?? 1) - 1;
  const from = at > width / 2 && text.length > width ? at - 20 : 0;
  const lead = from > 0 ? "…" : "";
  const shown =
    lead + visible(text.slice(from, from + width)) + (text.length > from + width ? "…" : "");
  const gutter = (label: string): string =>
    io.style.dim(`  ${label.padStart(String(line).length)} │ `);
  const length =
    subject && text.startsWith(subject, at) ? Math.min(widthOf(subject), width - at + from) : 1;
  const mark =
    " ".repeat(widthOf(lead + visible(text.slice(from, at)))) +
    io.style[SEVERITY_COLOURS[severity]]("^".repeat(Math.max(1, length)));
  return [gutter(String(line)) + shown, ...(column ? [gutter("") + mark] : [])];
}

const placeOf = ({ path, line, column }: Finding, io: Io): string =>
  [io.short(path), line, line && column].filter(Boolean).join(":");

const headOf = (place: string, { severity, rule }: Finding, { style }: Io): string =>
  `${style.bold(place)} ${style[SEVERITY_COLOURS[severity]](severity)} ${style.dim(rule)}`;

const hintText = (hint: string | undefined, depth: number, io: Io): string[] =>
  hint ? [indented(`hint: ${hint}`, depth, io, io.style.cyan)] : [];

function findingText(finding: Finding, lines: readonly string[], io: Io): string {
  return [
    headOf(placeOf(finding, io), finding, io),
    indented(finding.message, 2, io),
    ...frame(finding, lines, io),
    ...(finding.causedBy ? [`  caused by the change to ${io.short(finding.causedBy.path)}`] : []),
    ...hintText(finding.hint, 2, io),
  ].join("\n");
}

/** Findings with one cause: it is told once, and then each place with what is its own. */
function groupText(group: readonly [Finding, ...Finding[]], io: Io): string {
  const [first] = group;
  const differs = (key: "message" | "hint" | "cause" | "subject"): boolean =>
    group.some((other) => other[key] !== first[key]);
  const [hasOwnMessages, hasOwnHints] = [differs("message"), differs("hint")];
  const cause =
    first.commit && differs("cause")
      ? `Commit ${first.commit.slice(0, 9)} removed or moved these.`
      : first.cause;
  const places = group.map((finding) => {
    const own = [
      hasOwnMessages && differs("subject") && finding.subject,
      hasOwnHints && finding.hint,
    ].filter(Boolean);
    return `    ${[placeOf(finding, io), ...own].map((part) => printable(String(part))).join("  ")}`;
  });
  return [
    headOf(plural(group.length, "place"), first, io),
    indented((hasOwnMessages && cause) || first.message, 2, io),
    ...places,
    ...hintText(hasOwnHints ? undefined : first.hint, 2, io),
  ].join("\n");
}

function summary(result: CheckResult, io: Io, showsInfo: boolean): string[] {
  const { counts, files, agents, baseline, maxWarnings = Infinity, diagnostics } = result;
  const problems =
    counts.error + counts.warning > 0
      ? `${plural(counts.error, "error")} and ${plural(counts.warning, "warning")}`
      : "No problems";
  const scope =
    agents.length > 0
      ? `in ${plural(files, "file")}, for ${agents.map((id) => io.agent(id).name).join(", ")}`
      : files > 0
        ? `in ${plural(files, "file")}`
        : "(no agent's files were found)";
  const others = (result.unmodelled ?? []).map(
    (one) => `${one.name} (${plural(one.files, "file")})`,
  );
  const limits = diagnostics.filter(({ rule }) => rule === "check-limit").length;
  const fixable = result.fixes ? 0 : diagnostics.filter(({ fix }) => fix).length;
  return [
    io.style[result.passed ? "bold" : "red"](`${problems} ${scope}.`),
    others.length > 0 &&
      `Only the text was checked for ${inWords(others)}, whose loading is not modelled.`,
    result.since && `Only what is new since ${result.since.slice(0, 7)} counts.`,
    counts.warning > maxWarnings &&
      `That is more than the ${plural(maxWarnings, "warning")} allowed.`,
    fixable > 0 && `--fix can fix ${formatCount(fixable)}.`,
    counts.info > 0 &&
      !showsInfo &&
      `--info shows ${plural(counts.info, "info finding")}, which may be intended.`,
    limits > 0 &&
      !showsInfo &&
      `Not everything was checked: --info shows ${plural(limits, "limit")} that lorewalk reached.`,
    result.withoutHistory &&
      `Git's history was not read, so some stale claims may be missed: ${printable(result.withoutHistory.reason)}.`,
    baseline &&
      `${io.short(baseline.path)} ${baseline.written ? "now accepts" : "accepts"} ${plural(baseline.accepted, "finding")}.`,
  ].filter((line) => typeof line === "string");
}

export function prettyText(result: CheckResult, io: Io, showsInfo: boolean): string {
  const findings = result.diagnostics.filter(({ severity }) => showsInfo || severity !== "info");
  const errors = findings.filter(({ severity }) => severity === "error");
  // Errors are never the ones left off.
  const kept = new Set([...new Set([...errors, ...findings])].slice(0, MAX_SHOWN));
  const lines = new Map(
    [...new Set([...kept].map(({ path }) => path))].map((path) => [
      path,
      safeLines(path, result.root),
    ]),
  );
  const groups = groupBy(
    findings.filter((finding) => kept.has(finding)),
    ({ rule, severity, commit, cause, message }) =>
      `${rule} ${severity} ${commit ?? cause ?? message}`,
  );
  const fixed = (result.fixes ?? []).filter(({ applied }) => applied);
  return [
    fixed
      .map(
        ({ path, descriptions }) =>
          `${io.style.green("Fixed")} ${io.short(path)}: ${printable(descriptions.join("; "))}.`,
      )
      .join("\n"),
    ...[...groups.values()].map((group) =>
      group.length > 1
        ? groupText(group, io)
        : findingText(group[0], lines.get(group[0].path) ?? [], io),
    ),
    findings.length > kept.size
      ? `${plural(findings.length - kept.size, "more finding")}; --json lists all.`
      : "",
    summary(result, io, showsInfo).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** Only the diff goes to stdout, so that it can be piped to `git apply`. */
export function diffText({ fixes = [] }: CheckResult, io: Io): string {
  io.err(
    fixes.length > 0
      ? `--fix would change ${plural(fixes.length, "file")}.\n`
      : "There is nothing that --fix can fix.\n",
  );
  const diff = printable(fixes.map((fix) => fix.diff).join(""), { multiline: true });
  return diff.replace(/^\+.*/gm, io.style.green).replace(/^-.*/gm, io.style.red);
}
