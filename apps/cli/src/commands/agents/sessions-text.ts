import { traitsOf } from "@lorewalk/agents/internal/kinds";
import { printable } from "@lorewalk/core";
import { formatCount, groupBy, inWords } from "@lorewalk/core/internal";
import type { SessionHead, SessionsResult } from "@lorewalk/workspace";
import type { Io } from "../../io.ts";
import { type Column, table } from "../../output/layout.ts";
import { plural } from "../../output/numbers.ts";
import { indented } from "./prose.ts";

const MAX_ROWS = 20;
const MAX_SESSIONS = 10;

const count = (title: string): Column => ({ title, align: "right" });

export const agentText = (
  { agent, version }: Pick<SessionHead, "agent" | "version">,
  io: Io,
): string => printable([io.agent(agent).name, version].filter(Boolean).join(" "));

export const timeText = (time: string): string =>
  `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;

function section<T>(
  heading: string,
  all: readonly T[],
  show: (some: T[]) => string,
  io: Io,
  most = MAX_ROWS,
): string {
  if (all.length === 0) return "";
  const more =
    all.length > most
      ? [io.style.dim(`${formatCount(all.length - most)} more; --json lists all.`)]
      : [];
  return [io.style.bold(heading), show(all.slice(0, most)), ...more].join("\n");
}

function filesText({ files }: SessionsResult, io: Io): string {
  const columns: Column[] = [
    { title: "File", fit: "path" },
    { title: "Kind" },
    ...["Sessions", "Uses", "Tokens"].map(count),
  ];
  const loaded = files.filter(({ sessions }) => sessions > 0);
  const show = (some: typeof files): string => {
    const rows = some.map(({ path, kind, sessions, inferred, uses, tokens }) => [
      io.short(path),
      traitsOf({ kind }).noun ?? kind,
      formatCount(sessions) + (inferred > 0 ? ` (${formatCount(inferred)} inferred)` : ""),
      traitsOf({ kind }).isOnDemand ? formatCount(uses) : "",
      formatCount(tokens),
    ]);
    return table(columns, rows, io);
  };
  return section("What loaded, and its estimated tokens over all sessions", loaded, show, io);
}

function editsText({ edits: { total, uninstructed, missed } }: SessionsResult, io: Io): string {
  if (total === 0) return "";
  const heading = `${formatCount(uninstructed)} of ${plural(total, "edit")} came without the instructions that govern the file`;
  const columns: Column[] = [
    { title: "Was missing", fit: "path" },
    count("Edits"),
    count("Sessions"),
  ];
  const show = (some: typeof missed): string =>
    table(
      columns,
      some.map(({ path, edits, sessions }) => [
        io.short(path),
        formatCount(edits),
        formatCount(sessions),
      ]),
      io,
    );
  return section(heading, missed, show, io) || `${heading}.`;
}

function differencesText({ differences }: SessionsResult, io: Io): string {
  const lines = (one: (typeof differences)[number]): string[] => [
    indented(
      `${agentText(one, io)}, in ${plural(one.sessions, "session")}: ${io.short(one.path)} ${one.reason}.`,
      2,
      io,
    ),
    indented(
      one.explanation ?? "No known behaviour of that version explains it.",
      4,
      io,
      io.style.dim,
    ),
  ];
  return section(
    "Where the logs differ from lorewalk's model",
    differences,
    (some) => some.flatMap(lines).join("\n"),
    io,
  );
}

function latestText({ sessions }: SessionsResult, io: Io): string {
  const columns: Column[] = [
    { title: "Session" },
    { title: "Started" },
    { title: "Agent" },
    { title: "In", fit: "path" },
    count("Files"),
  ];
  // The ids of one agent start with the time, so eight characters are not always enough.
  const shortId = (id: string): string =>
    sessions.some((other) => other.id !== id && other.id.startsWith(id.slice(0, 8)))
      ? id.slice(0, 18)
      : id.slice(0, 8);
  const row = (one: (typeof sessions)[number]): string[] => [
    printable(shortId(one.id)),
    timeText(one.started),
    agentText(one, io),
    io.short(one.directory),
    formatCount(one.loaded.length),
  ];
  return section(
    "The latest",
    sessions,
    (some) => table(columns, some.map(row), io),
    io,
    MAX_SESSIONS,
  );
}

export function sessionsText(result: SessionsResult, io: Io): string {
  const { sessions, since, agents, starts, skippedRows } = result;
  const period = since ? ` since ${since.slice(0, 10)}` : "";
  if (sessions.length === 0) {
    const names = inWords(agents.map((id) => io.agent(id).name));
    return `No session of this repository${period} could be read from the logs of ${names}.`;
  }
  const byAgent = [...groupBy(sessions, ({ agent }) => agent)].map(
    ([id, { length }]) => `${formatCount(length)} of ${io.agent(id).name}`,
  );
  const paths = (some: string[]): string => some.map((path) => `  ${io.short(path)}`).join("\n");
  const startRows = (some: typeof starts): string =>
    table(
      [{ title: "Folder", fit: "path" }, count("Sessions")],
      some.map((one) => [io.short(one.directory), formatCount(one.sessions)]),
      io,
    );
  const notes = [
    skippedRows > 0 && `Skipped as unknown or damaged: ${plural(skippedRows, "row")}.`,
    "For one file in one session: lorewalk why FILE --session ID",
  ];
  return [
    indented(
      `All figures rest on ${plural(sessions.length, "session")}${period}: ${inWords(byAgent)}.`,
      0,
      io,
    ),
    section("Where they started", starts, startRows, io),
    filesText(result, io),
    section("Skills that were listed every time, and never used", result.neverUsed, paths, io),
    section("Rules and instruction files that never loaded", result.neverLoaded, paths, io),
    editsText(result, io),
    differencesText(result, io),
    latestText(result, io),
    io.style.dim(notes.filter(Boolean).join("\n")),
  ]
    .filter(Boolean)
    .join("\n\n");
}
