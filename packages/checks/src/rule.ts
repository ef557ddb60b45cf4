import { formatCount } from "@lorewalk/core";
import type { Project } from "./project.ts";
import type { Finding } from "./types.ts";

/** A finding before it has its rule's name. Without a severity, it gets the rule's own. */
export type Report = Omit<Finding, "rule" | "severity"> & Partial<Pick<Finding, "severity">>;

export type Rule = (project: Project) => Iterable<Report>;

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

export const clip = (text: string, length = 80): string =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

/** "a, b, c and 4 more". */
export function listed(items: readonly string[], shown = 3): string {
  const parts =
    items.length > shown + 1
      ? [...items.slice(0, shown), `${items.length - shown} more`]
      : [...items];
  const last = parts.pop() ?? "";
  return parts.length > 0 ? `${parts.join(", ")} and ${last}` : last;
}

export const quoted = (items: readonly string[], shown?: number): string =>
  listed(
    items.map((item) => `"${clip(item)}"`),
    shown,
  );

export function groupBy<T>(
  items: Iterable<T>,
  keyOf: (item: T) => string,
): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Past this many findings of one rule, a file needs rewriting, not a list. */
const MAX_IN_FILE = 100;

/** The reports that `judge` makes of `items`, which are all in one file, up to a limit. */
export function* reportsOf<T>(
  items: readonly T[],
  judge: (item: T, index: number) => Report | undefined,
): Iterable<Report> {
  let count = 0;
  for (const [i, item] of items.entries()) {
    const report = judge(item, i);
    if (report && ++count > MAX_IN_FILE) {
      yield {
        ...report,
        hint: `The rest of this file is not checked for this rule, after ${MAX_IN_FILE} findings.`,
      };
      return;
    }
    if (report) yield report;
  }
}
