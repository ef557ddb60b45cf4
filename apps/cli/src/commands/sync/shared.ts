/* What `sync` and `split` print alike. */
import { printable } from "@lorewalk/core";
import { inWords, plural } from "@lorewalk/core/internal";
import type { UndoResult } from "@lorewalk/workspace";
import type { Outcome } from "../../command.ts";
import type { Io } from "../../io.ts";
import { table } from "../../output/layout.ts";
import { indented } from "../agents/prose.ts";

export const SHOWN_CHANGES = 20;

export const more = (count: number, what: string, io: Io): string[] =>
  count > 0 ? [io.style.dim(`${plural(count, `more ${what}`)}; --all shows them.`)] : [];

export const namesOf = (agents: readonly string[], io: Io): string =>
  inWords(agents.map((agent) => io.agent(agent).name));

/** The report goes to stderr. A pipe gets the exact bytes of the diff, which git apply needs. */
export function withDiff(report: string, changes: readonly { diff: string }[], io: Io): string {
  io.err(`${report}\n`);
  const diff = changes.map((change) => change.diff).join("");
  if (!io.terminal.stdout) return diff;
  return printable(diff, { multiline: true })
    .replace(/^\+.*/gm, io.style.green)
    .replace(/^-.*/gm, io.style.red);
}

function undoText(
  command: string,
  { found, changes, edited }: UndoResult,
  { isPlan, all }: { isPlan: boolean; all: boolean },
  io: Io,
): string {
  if (!found) return `There is no run of ${command} to take back.`;
  const limit = all ? Infinity : SHOWN_CHANGES;
  const rows = changes.slice(0, limit).map(({ action, path }) => [action, io.short(path)]);
  const list = table([{ title: "Change" }, { title: "File", fit: "path" }], rows, io);
  const left = edited.map((path) => indented(io.short(path), 2, io));
  return [
    changes.length > 0 && [list, ...more(changes.length - limit, "change", io)].join("\n"),
    left.length > 0 && [io.style.bold("Edited since, and left alone"), ...left].join("\n"),
    `${isPlan ? `lorewalk ${command} --undo would take` : "Took"} back ${plural(changes.length, "change")}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function undoOutcome(
  command: string,
  json: UndoResult,
  flags: { "dry-run"?: true; all?: true },
  io: Io,
): Outcome {
  const isPlan = flags["dry-run"] === true;
  const report = (): string => undoText(command, json, { isPlan, all: flags.all === true }, io);
  const text = (): string => (isPlan ? withDiff(report(), json.changes, io) : report());
  return { json, text, exitCode: isPlan || json.applied ? 0 : 1 };
}
