import { parseJson, UsageError } from "@lorewalk/core";
import {
  compareCodePoints,
  formatCount,
  groupBy,
  isRecord,
  relativePosix,
} from "@lorewalk/core/internal";
import type { Finding } from "./finding.ts";

const VERSION = 1;

/** Holds no line and no count of bytes, so it survives edits elsewhere in the file. */
export function fingerprintOf({ rule, path, subject = "" }: Finding, root: string): string {
  return JSON.stringify([rule, relativePosix(root, path), subject]);
}

/** The text of a baseline file that accepts the errors and warnings among `findings`. */
export function formatBaseline(findings: readonly Finding[], root: string): string {
  const groups = groupBy(
    findings.filter(({ severity }) => severity !== "info"),
    (finding) => fingerprintOf(finding, root),
  );
  const accepted = [...groups]
    .sort(([a], [b]) => compareCodePoints(a, b))
    .map(([key, group]) => {
      const [rule, path, subject] = JSON.parse(key);
      const size = Math.max(...group.map((finding) => finding.size?.amount ?? 0)) || undefined;
      return { rule, path, subject, count: group.length, size };
    });
  return `${JSON.stringify({ version: VERSION, findings: accepted }, null, 2)}\n`;
}

/** The finding, saying so, if it is larger than `amount`. An unknown amount covers any size. */
export function grownFrom(amount: number | undefined, finding: Finding): Finding | undefined {
  const { size, message } = finding;
  if (amount === undefined || !size || size.amount <= amount) return undefined;
  const growth = `That is up from ${formatCount(amount)} to ${formatCount(size.amount)} ${size.unit}.`;
  return { ...finding, message: message.endsWith(growth) ? message : `${message} ${growth}` };
}

interface Entry {
  rule: unknown;
  path: string;
  subject: unknown;
  count: number;
  size: number | undefined;
}

function entriesIn(text: string): Map<string, Entry> {
  const parsed = parseJson(text);
  // The parser's message quotes the text, which may be that of a file outside the repository.
  if (!parsed.ok)
    throw new UsageError(`The baseline is broken at line ${parsed.line}: it is not JSON.`);
  const { version, findings } = isRecord(parsed.value)
    ? parsed.value
    : ({} as Record<string, unknown>);
  if (version !== VERSION || !Array.isArray(findings))
    throw new UsageError(`The baseline is not in the format of version ${VERSION}.`);
  return new Map(
    findings.filter(isRecord).map(({ rule, path, subject = "", count = 1, size }) => [
      JSON.stringify([rule, path, subject]),
      {
        rule,
        path: String(path),
        subject,
        count: Number(count),
        size: typeof size === "number" ? size : undefined,
      },
    ]),
  );
}

/**
 * Drops the findings that the baseline `text` accepts. Throws UsageError if it is no baseline.
 * With `textAt`, which reads a path from the root, a stale claim stays accepted when it moves to another file.
 */
export function applyBaseline(
  findings: readonly Finding[],
  text: string,
  root: string,
  textAt?: (path: string) => string,
): Finding[] {
  const entries = entriesIn(text);
  const left = findings.flatMap((finding) => {
    const entry =
      finding.severity === "info" ? undefined : entries.get(fingerprintOf(finding, root));
    return entry && entry.count-- > 0 ? (grownFrom(entry.size, finding) ?? []) : finding;
  });
  const unused = [...entries.values()].filter(({ count }) => count > 0);
  const bySubject = groupBy(unused, ({ subject }) => subject);
  return left.filter(({ rule, subject, signal, severity }) => {
    if (!textAt || !subject || !signal || severity === "info") return true;
    const hasLeft = (entry: Entry): boolean =>
      entry.rule === rule && entry.count > 0 && !textAt(entry.path).includes(subject);
    const entry = bySubject.get(subject)?.find(hasLeft);
    if (entry) entry.count--;
    return !entry;
  });
}
