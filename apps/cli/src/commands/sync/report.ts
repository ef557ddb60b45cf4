import { printable } from "@lorewalk/core";
import { formatCount, groupBy, plural } from "@lorewalk/core/internal";
import type { SyncChange, SyncGap, SyncResult, SyncTally } from "@lorewalk/workspace";
import type { Io } from "../../io.ts";
import { type Column, table } from "../../output/layout.ts";
import { indented } from "../agents/prose.ts";

const SHOWN_CHANGES = 20;
const SHOWN_GAPS = 3;
const VERBS: Record<SyncChange["action"], string> = {
  link: "link",
  import: "import",
  translate: "rule",
  set: "setting",
  remove: "remove",
};

const more = (count: number, what: string, io: Io): string[] =>
  count > 0 ? [io.style.dim(`${plural(count, `more ${what}`)}; --all shows them.`)] : [];

function changeList(changes: readonly SyncChange[], limit: number, io: Io): string {
  const columns: Column[] = [
    { title: "Change" },
    { title: "File", fit: "path" },
    { title: "Why", fit: "wrap" },
  ];
  const rows = changes
    .slice(0, limit)
    .map(({ action, path, reason }) => [VERBS[action], io.short(path), printable(reason)]);
  return [table(columns, rows, io), ...more(changes.length - limit, "change", io)].join("\n");
}

function agentTable({ agents }: SyncResult, io: Io): string {
  const keys: (keyof SyncTally)[] = ["received", "missed", "duplicatedTokens"];
  const titles = ["Received", "Missed", "Duplicated tokens"];
  const rows = agents.map(({ agent, before, after }) => [
    io.agent(agent).name,
    ...keys.map((key) => [...new Set([before[key], after[key]])].map(formatCount).join(" → ")),
  ]);
  const columns = titles.map((title): Column => ({ title, align: "right" }));
  const note = "Instruction files count once for each start folder; rules and skills count once.";
  return `${table([{ title: "Agent" }, ...columns], rows, io)}\n${io.style.dim(indented(note, 0, io))}`;
}

function startedIn(directory: string, io: Io): string {
  const name = io.short(directory);
  return name === "." ? "Started here" : `Started in ${name}`;
}

/** Gaps with one cause are shown once, by their first. */
function gapList(gaps: readonly SyncGap[], all: boolean, io: Io): string {
  const lines = [...groupBy(gaps, ({ agent }) => agent)].flatMap(([agent, own]) => {
    const keyOf = (gap: SyncGap, i: number): string =>
      all ? String(i) : `${gap.kind} ${gap.cause} ${gap.cause === "other" ? gap.reason : ""}`;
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

function duplicateList({ duplicates }: SyncResult, limit: number, io: Io): string {
  const told = duplicates.slice(0, limit).map(({ agent, path, directory, tokens }) => {
    const sentence = `${startedIn(directory, io)}: ${io.agent(agent).name} gets ${io.short(path)} again, which costs ${plural(tokens, "token")}.`;
    return indented(sentence, 2, io);
  });
  const rest = more(duplicates.length - limit, "repeat", io);
  return told.length > 0 ? [io.style.bold("Still sent twice"), ...told, ...rest].join("\n") : "";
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
    gapList(gaps, all, io),
    duplicateList(result, all ? Infinity : SHOWN_GAPS, io),
    verdict(result, isPlan),
  ]
    .filter(Boolean)
    .join("\n\n");
}
