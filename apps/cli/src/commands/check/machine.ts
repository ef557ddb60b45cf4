import { createHash } from "node:crypto";
import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { fingerprintOf, RULES, type RuleId } from "@lorewalk/checks";
import { worstFirst } from "@lorewalk/checks/internal";
import { printable } from "@lorewalk/core";
import { groupBy, isInside, plural, relativePosix } from "@lorewalk/core/internal";
import type { CheckResult, Finding } from "@lorewalk/workspace";
import { VERSION } from "../../version.ts";

const SARIF_LEVELS = { error: "error", warning: "warning", info: "note" };
const GITHUB_LEVELS = { error: "error", warning: "warning", info: "notice" };
const GITLAB_LEVELS = { error: "critical", warning: "minor", info: "info" };
/** GitHub shows this many annotations of each level from one step. */
const GITHUB_SHOWN = 10;

const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex");

/** One for each finding. It survives edits, and a count tells apart those that are alike. */
function distinctFingerprints({ root, diagnostics }: CheckResult): string[] {
  const counts = new Map<string, number>();
  return diagnostics.map((finding) => {
    const hash = hashOf(fingerprintOf(finding, root)).slice(0, 16);
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `${hash}:${counts.get(hash)}`;
  });
}

const sentences = ({ message, hint }: Finding): string => (hint ? `${message} ${hint}` : message);

function artifactOf(path: string, root: string): { uri: string; uriBaseId?: string } {
  if (!isInside(path, root)) return { uri: pathToFileURL(path).href };
  const segments = (relativePosix(root, path) || ".").split("/");
  return {
    uri: segments.map((name) => encodeURIComponent(name.toWellFormed())).join("/"),
    uriBaseId: "%SRCROOT%",
  };
}

/** The words that it quotes, or else the place where it starts. */
function regionOf({ line = 1, column, subject = "" }: Finding) {
  const startColumn = column ?? 1;
  const length = column ? Math.max(1, subject.length) : 1;
  return { startLine: line, startColumn, endLine: line, endColumn: startColumn + length };
}

/** SARIF 2.1.0, as code scanning takes it. */
export function sarifLog(result: CheckResult): string {
  const { root, diagnostics } = result;
  const fingerprints = distinctFingerprints(result);
  const ids = [...new Set([...Object.keys(RULES), ...diagnostics.map(({ rule }) => rule)])];
  const rules = ids.map((id) => {
    const { severity = "warning", summary = id } = RULES[id as RuleId] ?? {};
    return {
      id,
      shortDescription: { text: summary },
      fullDescription: { text: summary },
      help: {
        text: `${summary} Each result says how to fix it. To accept one, write "lorewalk-ignore ${id}" in a comment above its line.`,
      },
      defaultConfiguration: { level: SARIF_LEVELS[severity] },
    };
  });
  const results = diagnostics.map((finding, i) => ({
    ruleId: finding.rule,
    ruleIndex: ids.indexOf(finding.rule),
    level: SARIF_LEVELS[finding.severity],
    // A viewer would take `[text](address)` for a link.
    message: { text: printable(sentences(finding)).replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]") },
    locations: [
      {
        physicalLocation: {
          artifactLocation: artifactOf(finding.path, root),
          region: regionOf(finding),
        },
      },
    ],
    partialFingerprints: {
      "lorewalk/v1": hashOf(fingerprintOf(finding, root)),
      primaryLocationLineHash: fingerprints[i],
    },
  }));
  const run = {
    tool: { driver: { name: "lorewalk", version: VERSION, rules } },
    originalUriBaseIds: { "%SRCROOT%": { uri: pathToFileURL(root + sep).href } },
    columnKind: "utf16CodeUnits",
    results,
  };
  return JSON.stringify(
    { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] },
    null,
    2,
  );
}

/** GitLab's Code Quality report. */
export function gitlabReport(result: CheckResult): string {
  const fingerprints = distinctFingerprints(result);
  const issues = result.diagnostics.map((finding, i) => ({
    description: printable(sentences(finding)),
    check_name: finding.rule,
    fingerprint: hashOf(fingerprints[i] as string),
    severity: GITLAB_LEVELS[finding.severity],
    location: {
      path: relativePosix(result.root, finding.path) || ".",
      lines: { begin: finding.line ?? 1 },
    },
  }));
  return JSON.stringify(issues, null, 2);
}

/** A workflow command. Escaping keeps a repository's text from starting one of its own. */
function annotation(level: string, properties: Record<string, unknown>, message: string): string {
  const escaped = (text: string, special: RegExp): string =>
    printable(text.replace(special, encodeURIComponent));
  const pairs = Object.entries(properties)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escaped(String(value), /[%\r\n:,]/g)}`);
  return `::${level} ${pairs.join(",")}::${escaped(message, /[%\r\n]/g)}`;
}

/** The worst first. Findings of one rule that another file's change caused are one, on that file. */
export function githubAnnotations({ root, diagnostics, counts }: CheckResult): string {
  const sorted = diagnostics.toSorted(worstFirst);
  const groups = [
    ...groupBy(sorted, (finding) => {
      const { causedBy, rule, severity } = finding;
      return causedBy ? `${rule} ${severity} ${causedBy.path}` : finding;
    }).values(),
  ];
  const placeOf = ({ path, line = 1 }: Finding): string => `${relativePosix(root, path)}:${line}`;
  const lines = groups.map(([finding, ...others]) => {
    const { rule, severity, causedBy } = finding;
    const { path, line, column }: Pick<Finding, "path" | "line" | "column"> = causedBy ?? finding;
    const named = others.slice(0, 5).map(placeOf).join(", ");
    const message = [
      causedBy && `This change affects ${placeOf(finding)}.`,
      sentences(finding),
      named &&
        `It causes ${plural(others.length, "similar finding")}: ${named}${others.length > 5 ? ", …" : "."}`,
    ];
    const properties = { file: relativePosix(root, path), line, col: column, title: rule };
    return annotation(GITHUB_LEVELS[severity], properties, message.filter(Boolean).join(" "));
  });
  const showsAll =
    groups.length === sorted.length && Math.max(...Object.values(counts)) <= GITHUB_SHOWN;
  const total = `${plural(counts.error, "error")}, ${plural(counts.warning, "warning")} and ${plural(counts.info, "info finding")} in all. GitHub shows ${GITHUB_SHOWN} annotations of each level.`;
  // The total must be among the notices that are shown.
  const firstNotice = groups.filter(([{ severity }]) => severity !== "info").length;
  if (!showsAll) lines.splice(firstNotice, 0, annotation("notice", { title: "lorewalk" }, total));
  return lines.join("\n");
}
