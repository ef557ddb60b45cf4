import { printable } from "@lorewalk/core";
import { clip, formatCount, groupBy, plural } from "@lorewalk/core/internal";
import type { SplitMove, SplitResult, SplitSuggestion } from "@lorewalk/workspace";
import type { Io } from "../../io.ts";
import { type Column, table } from "../../output/layout.ts";
import { indented } from "../agents/prose.ts";
import { more, namesOf, SHOWN_CHANGES } from "./shared.ts";

const SHOWN_EVIDENCE = 3;
const SHOWN_SUGGESTIONS = 5;

function placeOf({ path, line, endLine, heading }: SplitMove | SplitSuggestion, io: Io): string {
  const lines = endLine > line ? `${line}-${endLine}` : line;
  return `${io.short(path)}:${lines}${heading ? `  ${printable(clip(heading, 60))}` : ""}`;
}

function moveList({ moves }: SplitResult, limit: number, io: Io): string {
  const width = formatCount(moves[0]?.tokens ?? 0).length;
  const told = moves.slice(0, limit).map((move) => {
    const { to, globs, evidence, tokens, laterHeadings } = move;
    const names = evidence.slice(0, SHOWN_EVIDENCE).map(({ text }) => text);
    const rest =
      evidence.length > names.length ? ` and ${evidence.length - names.length} more` : "";
    const why = evidence[0]?.kind === "choice" ? "your choice" : `names ${names.join(", ")}${rest}`;
    const files = globs ? `, for ${printable(globs.join(", "))}` : "";
    return [
      `${formatCount(tokens).padStart(width)}  ${io.style.bold(placeOf(move, io))}`,
      ...(laterHeadings.length > 0
        ? [indented(printable(`with ${laterHeadings.join("; ")}`), width + 2, io)]
        : []),
      indented(`→ ${io.short(to)}${files}`, width + 2, io),
      indented(printable(why), width + 4, io, io.style.dim),
    ].join("\n");
  });
  return ["Moves, with their tokens", ...told, ...more(moves.length - limit, "move", io)].join(
    "\n",
  );
}

function agentTable({ agents, changes }: SplitResult, io: Io): string {
  const columns: Column[] = [
    { title: "Agent" },
    { title: "Tokens at launch", align: "right" },
    { title: "Costliest folder", fit: "path" },
    { title: "There", align: "right" },
    { title: "Pointers", align: "right" },
  ];
  const change = (before: number, after: number): string =>
    [...new Set([before, after])].map(formatCount).join(" → ");
  const rows = agents.map(({ agent, before, after, folders: [folder], pointedTo }) => [
    io.agent(agent).name,
    change(before.launchTokens, after.launchTokens),
    folder ? io.short(folder.directory) : "",
    folder ? change(folder.before, folder.after) : "",
    pointedTo.length > 0 ? formatCount(pointedTo.length) : "",
  ]);
  const isUsed = (_: unknown, i: number): boolean => rows.some((row) => row[i]);
  const pointed = agents.flatMap(({ agent, pointedTo }) => (pointedTo.length > 0 ? agent : []));
  const note = `${namesOf(pointed, io)} would not load some of these files unasked. A one-line pointer says when to read each, and is counted above.`;
  const isRaised = changes.some(({ action }) => action === "set");
  const freed = agents.flatMap(({ agent, before, after }) =>
    isRaised && after.launchTokens > before.launchTokens ? agent : [],
  );
  const growth = `${namesOf(freed, io)} would load more than now, since the higher limit lets in text that is cut off today.`;
  const notes = [pointed.length > 0 && note, freed.length > 0 && growth];
  return [
    table(
      columns.filter(isUsed),
      rows.map((row) => row.filter(isUsed)),
      io,
    ),
    ...notes.flatMap((text) => (text ? indented(text, 0, io, io.style.dim) : [])),
  ].join("\n");
}

/** The files that no move names. */
function alsoChanged({ moves, changes }: SplitResult, all: boolean, io: Io): string {
  const named = new Set(moves.flatMap(({ path, to }) => [path, to]));
  const others = groupBy(
    changes.filter(({ path }) => !named.has(path)),
    ({ action }) => action,
  );
  const why = {
    share: "For other agents",
    set: "With a higher size limit",
    edit: "With new links",
    create: "New",
  };
  return [...others]
    .map(([action, own]) => {
      const paths = own
        .slice(0, all ? Infinity : SHOWN_SUGGESTIONS)
        .map(({ path }) => io.short(path));
      const rest = own.length > paths.length ? ` and ${own.length - paths.length} more` : "";
      return indented(`${why[action]}: ${paths.join(", ")}${rest}.`, 0, io);
    })
    .join("\n");
}

function suggestionList({ suggestions }: SplitResult, limit: number, io: Io): string {
  const told = suggestions.slice(0, limit).map((one) => {
    const reason = indented(printable(one.reason), 4, io, io.style.dim);
    return `  ${placeOf(one, io)} (${plural(one.tokens, "token")})\n${reason}`;
  });
  const rest = more(suggestions.length - limit, "suggestion", io);
  return [io.style.bold("Left for you to decide"), ...told, ...rest].join("\n");
}

function verdict(
  { moves, suggestions, changes, proof, applied, agents }: SplitResult,
  isPlan: boolean,
  io: Io,
): string {
  if (agents.length === 0)
    return 'No agent is in use here. Name some with --agent, or under "agents" in lorewalk.config.json.';
  if (moves.length === 0)
    return suggestions.some(({ kind }) => kind === "move")
      ? "No move is both clear and proved."
      : "There is nothing to move.";
  const faults = [...groupBy(proof.failures, ({ to }) => to)].map(([to, [{ reason }]]) =>
    indented(`${io.short(to)}: ${printable(reason)}`, 2, io),
  );
  if (!proof.passed)
    return [io.style.red("The proof failed, so nothing is written."), ...faults].join("\n");
  if (!isPlan && !applied)
    return "Not every file could be written. No text is lost, and lorewalk split --undo takes the rest back.";
  const proved =
    "Proved: each agent still gets each line, or a pointer to it, where it applies. No limit is newly passed, and check has no new warning.";
  const count = `${plural(moves.length, "move")}, in ${plural(changes.length, "file")}`;
  const next = isPlan
    ? `lorewalk split --write makes ${count}.`
    : `Made ${count}. lorewalk split --undo takes them back.`;
  return `${indented(proved, 0, io)}\n${next}`;
}

export function splitText(
  result: SplitResult,
  { isPlan, all }: { isPlan: boolean; all: boolean },
  io: Io,
): string {
  const { moves, suggestions } = result;
  return [
    moves.length > 0 && moveList(result, all ? Infinity : SHOWN_CHANGES, io),
    alsoChanged(result, all, io),
    moves.length > 0 && agentTable(result, io),
    suggestions.length > 0 && suggestionList(result, all ? Infinity : SHOWN_SUGGESTIONS, io),
    verdict(result, isPlan, io),
  ]
    .filter(Boolean)
    .join("\n\n");
}
