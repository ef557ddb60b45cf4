/* Which files a conversation got: those that its log names, and those that the model must supply. */
import { type Piece, piecesOf } from "@lorewalk/agents/internal";
import type { Moment, Thread, When } from "@lorewalk/agents/internal/logs";
import { isInside, oncePer } from "@lorewalk/core/internal";
import { readText } from "@lorewalk/source";
import { moved, type PlacedLog } from "./logs.ts";
import { listOf, type Model, sentIn } from "./model.ts";
import { isUnchanged } from "./past.ts";
import { explanationsOf } from "./versions.ts";

export interface Received extends Moment {
  /** In the checkout that stands for the session's. */
  path: string;
  real: string;
  when: When;
  /** The part of the log in which to look for its words. Without one, its arrival is inferred. */
  logged?: string;
  /** What it is counted as. */
  text: string;
  /** How often a list had it. */
  times: number;
}

export const linesIn = (text: string): string[] =>
  text.split("\n").flatMap((line) => line.trim() || []);

/** A file that has been edited since still has most of its lines. */
function isMostlyIn(text: string, lines: ReadonlySet<string>): boolean {
  const own = linesIn(text);
  return own.length > 0 && own.filter((line) => lines.has(line)).length * 2 >= own.length;
}

export const launchOf = oncePer((model: Model) => sentIn(model.launch()));

/** Whether this agent's log can show a file of the launch. */
export function isShown({ format }: PlacedLog, model: Model, { top }: Piece): boolean {
  const entry = model.launch().launch.find(({ path }) => path === top);
  return !entry || (format.shows?.(entry) ?? true);
}

/** For an agent that logs its files as one text, with no paths. */
function filesIn(
  joined: string,
  log: PlacedLog,
  model: Model,
): Pick<Received, "path" | "text" | "logged">[] {
  const lines = new Set(linesIn(joined));
  const expected = launchOf(model).filter((piece) => isShown(log, model, piece));
  const found = expected.filter(({ text = "" }) => isMostlyIn(text, lines));
  for (const { text = "" } of found) for (const line of linesIn(text)) lines.delete(line);
  const unexpected = piecesOf(model.launch()).flatMap(({ path, fate }) => {
    const file = fate === "omitted" && lines.size > 0 ? readText(model.source, path) : undefined;
    const own = file?.ok ? linesIn(file.text) : [];
    if (own.length === 0 || !own.every((line) => lines.has(line))) return [];
    for (const line of own) lines.delete(line);
    return { path, text: own.join("\n"), logged: joined };
  });
  // Text that is left over may be that of a file that has been rewritten since.
  const sent = expected.flatMap(({ path, text = "" }, i) => {
    if (found.includes(expected[i] as Piece)) return { path, text, logged: joined };
    return lines.size > 0 && !isUnchanged(log, path) ? { path, text } : [];
  });
  return [...sent, ...unexpected];
}

/** The instruction files of one conversation, once for each time that they were sent. */
export function filesOf(log: PlacedLog, thread: Thread, model: Model): Received[] {
  const split = new Map<string, ReturnType<typeof filesIn>>();
  const observed = thread.arrivals.flatMap(({ path, text, ...moment }) => {
    if (!path && !split.has(text)) split.set(text, filesIn(text, log, model));
    const files = path
      ? [{ path: moved(path, log.from, log.checkout), text, logged: text }]
      : split.get(text);
    return (files ?? []).map((file) => ({
      ...moment,
      ...file,
      real: model.real(file.path),
      times: 1,
    }));
  });
  const getsFiles = log.agent.subagents?.[thread.subagent ?? ""] !== false;
  const inferred = launchOf(model)
    .filter((piece) => getsFiles && !(thread.hasLaunch && isShown(log, model, piece)))
    .filter((piece) => !observed.some(({ real }) => real === piece.realPath))
    .filter((piece) => !log.version || explanationsOf(log, model, piece, "missing").length === 0)
    .map(({ path, realPath: real, text = "" }): Received => {
      return { path, real, text, when: "launch", step: 0, at: undefined, times: 1 };
    });
  return [...inferred, ...observed];
}

/** The skills, commands and sub-agents in one conversation's lists. Built-in ones are left out. */
export function listedOf(log: PlacedLog, thread: Thread, model: Model): Received[] {
  const observed = [...thread.offers.values()].flatMap(
    ({ list, name, path: given, text, ...rest }) => {
      const path = given ? moved(given, log.from, log.checkout) : model.named(list, name);
      const isBuiltIn =
        !path ||
        (given &&
          !model.pieces().some((piece) => piece.path === path) &&
          !isInside(path, log.checkout));
      return path && !isBuiltIn
        ? { ...rest, path, real: model.real(path), text, logged: text }
        : [];
    },
  );
  const inferred = model
    .launch()
    .listed.flatMap(({ kind, path, realPath: real, text }): Received[] => {
      const list = listOf(kind);
      const isLogged = !list || thread.subagent || thread.lists.has(list);
      return isLogged
        ? []
        : [{ path, real, text, when: "launch", step: 0, at: undefined, times: 1 }];
    });
  return [...inferred, ...observed];
}

export function usesOf(
  log: PlacedLog,
  thread: Thread,
  model: Model,
): (Moment & { real: string; times: number })[] {
  return [...thread.uses.values()].flatMap(({ list, name, path: given, ...rest }) => {
    const path = given ? moved(given, log.from, log.checkout) : model.named(list, name);
    return path && model.source.stat(path) ? { ...rest, real: model.real(path) } : [];
  });
}

/** The compaction that dropped a file that a read had brought, before `step`, if it has not come back. */
export function droppedAt(
  thread: Thread,
  sends: readonly Received[],
  step = Infinity,
): Moment | undefined {
  const last = sends.findLast((send) => send.step <= step);
  if (last?.when !== "on-read") return undefined;
  return thread.compactions.find((moment) => moment.step > last.step && moment.step <= step);
}
