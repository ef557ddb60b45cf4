import { printable } from "@lorewalk/core";
import { formatCount, groupBy, plural, relativePosix } from "@lorewalk/core/internal";
import type { SyncChange, SyncGap, SyncResult } from "@lorewalk/workspace";
import { gapCause, SYNC_TALLY, SYNC_TALLY_NOTE, SYNC_VERBS } from "@lorewalk/workspace/internal";
import type { Io } from "../../io.ts";
import { type Column, table } from "../../output/layout.ts";
import { indented } from "../agents/prose.ts";
import { more, namesOf, SHOWN_CHANGES } from "./shared.ts";

const SHOWN_GAPS = 3;
/** A sentence or two. Below this many tokens, only --all lists a repeat. */
const SMALL_REPEAT = 50;

function changeList(changes: readonly SyncChange[], limit: number, io: Io): string {
  const columns: Column[] = [
    { title: "Change" },
    { title: "File", fit: "path" },
    { title: "Why", fit: "wrap" },
  ];
  const rows = changes
    .slice(0, limit)
    .map(({ action, path, reason, replaces }) => [
      SYNC_VERBS[action],
      io.short(path),
      printable(reason) +
        (replaces && /link|import/.test(action) ? " It replaces what is there." : ""),
    ]);
  return [table(columns, rows, io), ...more(changes.length - limit, "change", io)].join("\n");
}

function agentTable({ agents }: SyncResult, io: Io): string {
  const rows = agents.map(({ agent, before, after }) => [
    io.agent(agent).name,
    ...SYNC_TALLY.map(([key]) =>
      [...new Set([before[key], after[key]])].map(formatCount).join(" → "),
    ),
  ]);
  const columns = SYNC_TALLY.map(([, title]): Column => ({ title, align: "right" }));
  const note = io.style.dim(indented(SYNC_TALLY_NOTE, 0, io));
  return `${table([{ title: "Agent" }, ...columns], rows, io)}\n${note}`;
}

function startedIn(directory: string, io: Io): string {
  const name = io.short(directory);
  return name === "." ? "Started here" : `Started in ${name}`;
}

function gapList(gaps: readonly SyncGap[], all: boolean, io: Io): string {
  const lines = [...groupBy(gaps, ({ agent }) => agent)].flatMap(([agent, own]) => {
    const keyOf = (gap: SyncGap, i: number): string => (all ? String(i) : gapCause(gap));
    const groups = [...groupBy([...own.entries()], ([i, gap]) => keyOf(gap, i)).values()];
    const limit = all ? Infinity : SHOWN_GAPS + 2;
    const told = groups.slice(0, limit).map((group) => {
      const [[, { path, directory, reason, remedy }]] = group;
      const others = group.length > 1 ? ` (${formatCount(group.length - 1)} more like it)` : "";
      const sentence = `${startedIn(directory, io)}: ${io.short(path)} ${printable(reason)}${others}.`;
      return `${indented(sentence, 2, io)}\n${io.style.dim(indented(printable(remedy), 4, io))}`;
    });
    const rest = groups.slice(limit).flat().length;
    return [
      io.style.bold(`${io.agent(agent).name} still misses`),
      ...told,
      ...more(rest, "gap", io),
    ];
  });
  return lines.join("\n");
}

function duplicateList(result: SyncResult, limit: number, io: Io): string {
  const duplicates = result.duplicates.filter(
    ({ tokens }) => limit === Infinity || tokens >= SMALL_REPEAT,
  );
  const largest = duplicates.toSorted((a, b) => b.tokens - a.tokens).slice(0, limit);
  const told = largest.map(({ agent, path, directory, tokens, sharedWith }) => {
    const what = sharedWith
      ? `passages of ${io.short(sharedWith)} again in ${io.short(path)}`
      : `${io.short(path)} again`;
    const sentence = `${startedIn(directory, io)}: ${io.agent(agent).name} gets ${what}, which costs ${plural(tokens, "token")}.`;
    return indented(sentence, 2, io);
  });
  const rest = more(duplicates.length - limit, "repeat", io);
  return told.length > 0 ? [io.style.bold("Still sent twice"), ...told, ...rest].join("\n") : "";
}

/** As a shell takes it, and as a glob from the root that matches just that file. */
function excludeFlag(root: string, path: string): string {
  const route = relativePosix(root, path).replace(/[*?[\]{}\\]/g, "\\$&");
  const glob = route.includes("/") ? route : `./${route}`;
  return `--exclude ${/^[\w./-]+$/.test(glob) ? glob : `'${glob.replaceAll("'", "'\\''")}'`}`;
}

function largeList({ root, large }: SyncResult, limit: number, io: Io): string {
  const told = large.slice(0, limit).map(({ path, agents, tokens }) => {
    const sentence = `${io.short(path)} adds ${plural(tokens, "token")} for ${namesOf(agents, io)}.`;
    const advice = `    Leave it out with ${printable(excludeFlag(root, path))}`;
    return `${indented(sentence, 2, io)}\n${io.style.dim(advice)}`;
  });
  const rest = more(large.length - limit, "file", io);
  return told.length > 0
    ? [io.style.bold("Large, and in every session"), ...told, ...rest].join("\n")
    : "";
}

function unneededList({ unneeded }: SyncResult, limit: number, io: Io): string {
  const told = unneeded
    .slice(0, limit)
    .map(({ path, agents }) =>
      indented(`${io.short(path)} is only for ${namesOf(agents, io)}.`, 2, io),
    );
  const title = io.style.bold("No longer needed by these agents, and left for you to remove");
  return told.length > 0
    ? [title, ...told, ...more(unneeded.length - limit, "file", io)].join("\n")
    : "";
}

function verdict({ changes, agents, style }: SyncResult, isPlan: boolean): string {
  if (agents.length === 0)
    return 'No agent is in use here. Name some with --agent, or under "agents" in lorewalk.config.json.';
  const files = plural(changes.length, "file");
  const how = style === "import" ? ", with imports in place of links" : "";
  if (changes.length === 0) return `There is nothing to change${how}.`;
  return `${isPlan ? "lorewalk sync would change" : "Changed"} ${files}${how}.`;
}

/** Only what was done. The plan's tables tell of a layout that is not there. */
function partialText({ changes, diagnostics }: SyncResult, limit: number, io: Io): string {
  const failed = new Set(
    diagnostics.flatMap(({ rule, path }) => (rule === "sync-failed" ? path : [])),
  );
  const made = changes.filter(({ path }) => !failed.has(path));
  const total = plural(changes.length, "file");
  const verdict = `Changed ${formatCount(made.length)} of ${total}. The rest could not be changed.`;
  return made.length > 0 ? `${changeList(made, limit, io)}\n\n${verdict}` : verdict;
}

export function reportText(
  result: SyncResult,
  { isPlan, all }: { isPlan: boolean; all: boolean },
  io: Io,
): string {
  const { changes, agents, gaps } = result;
  const limit = all ? Infinity : SHOWN_CHANGES;
  if (!isPlan && !result.applied) return partialText(result, limit, io);
  return [
    changes.length > 0 && changeList(changes, limit, io),
    agents.length > 0 && agentTable(result, io),
    largeList(result, all ? Infinity : SHOWN_GAPS + 2, io),
    gapList(gaps, all, io),
    duplicateList(result, all ? Infinity : SHOWN_GAPS, io),
    unneededList(result, limit, io),
    verdict(result, isPlan),
  ]
    .filter(Boolean)
    .join("\n\n");
}
