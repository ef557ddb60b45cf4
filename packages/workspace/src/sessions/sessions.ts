import { isFixtureFolder, startSession } from "@lorewalk/agents/internal";
import { isSentWhole } from "@lorewalk/agents/internal/kinds";
import { type Diagnostic, UsageError } from "@lorewalk/core";
import { comparePaths, groupBy, once, plural } from "@lorewalk/core/internal";
import { viewThrough } from "../agents/view.ts";
import type { Session } from "../session.ts";
import { Analyst } from "./analyst.ts";
import { Logs } from "./logs.ts";
import { sentIn } from "./model.ts";
import { Tally } from "./tally.ts";
import type { FileUse, SessionsOptions, SessionsResult } from "./types.ts";

const HOURS: Record<string, number> = { h: 1, d: 24, w: 24 * 7 };

function timeOf(since: string, now: Date): number {
  const [, count, unit = ""] = /^(\d{1,5})([hdw])$/.exec(since) ?? [];
  if (count) return now.getTime() - Number(count) * (HOURS[unit] ?? 0) * 3_600_000;
  const time = /^\d{4}-\d\d-\d\d/.test(since) ? Date.parse(since) : Number.NaN;
  if (Number.isNaN(time))
    throw new UsageError(
      `--since takes a date such as 2026-12-01, or a length such as 30d; not "${since}".`,
    );
  return time;
}

/** Those of the repository's files that one of `agents` would load if it started beside them. */
function loadable(session: Session, analyst: Analyst, agents: readonly string[]): FileUse[] {
  const { root, catalog, source } = session;
  const view = viewThrough(session, source, true);
  const texts = analyst.files.filter((file) => isSentWhole(file));
  const byFolder = groupBy(texts, ({ path }) => catalog.folderOf(path, root));
  return [...byFolder].flatMap(([cwd, files]) => {
    if (isFixtureFolder(cwd, root)) return [];
    const sent = agents.flatMap((agent) => {
      const started = startSession(agent, { ...view, cwd, wantsLists: false });
      started.explore(cwd);
      return sentIn(started.context()).map(({ realPath }) => realPath);
    });
    return files.flatMap(({ path: found, kind }) => {
      const path = source.realPath(found) ?? found;
      const unused = { sessions: 0, inferred: 0, uses: 0, tokens: 0 };
      return sent.includes(path) ? { path, kind: kind as FileUse["kind"], ...unused } : [];
    });
  });
}

/** A thousand old logs get one diagnostic for each cause. */
function condensed(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return [...groupBy(diagnostics, ({ message }) => message).values()].map(([first, ...rest]) =>
    rest.length > 0
      ? {
          ...first,
          message: `${first.message} The same goes for ${plural(rest.length, "other log")}.`,
        }
      : first,
  );
}

export async function sessions(
  session: Session,
  options: SessionsOptions,
): Promise<SessionsResult> {
  const named = options.logs ?? [];
  const given = options.since ?? (named.length > 0 ? undefined : "30d");
  const since = given === undefined ? undefined : timeOf(given, session.now());
  const logs = await Logs.open(session, options.agents);
  const open = once(() => Analyst.open(session));
  const tally = new Tally(session);
  for await (const log of named.length > 0 ? logs.allNamed(named) : logs.found(since ?? 0))
    if (Date.parse(log.ended) >= (since ?? 0)) tally.add((await open()).analyse(log));

  const byAgent = groupBy(tally.sessions, ({ agent }) => agent);
  const all = byAgent.size > 0 ? loadable(session, await open(), [...byAgent.keys()]) : [];
  const silent = [...new Map(all.map((file) => [file.path, file])).values()].filter(
    ({ path }) => !tally.files.has(path),
  );
  const counted = [...tally.files.values()].sort(
    (a, b) => b.tokens - a.tokens || comparePaths(a.path, b.path),
  );
  const sessionsOf = (agents: Set<string>): number =>
    [...agents].reduce((sum, agent) => sum + (byAgent.get(agent)?.length ?? 0), 0);
  const differences = groupBy(tally.differences, (one) => JSON.stringify(one));
  return {
    root: session.root,
    since: since === undefined ? null : new Date(since).toISOString(),
    agents: logs.loggers.map(({ agent }) => agent.id),
    sessions: tally.sessions.sort((a, b) => Date.parse(b.started) - Date.parse(a.started)),
    starts: [...groupBy(tally.starts, (directory) => directory)]
      .map(([directory, { length }]) => ({ directory, sessions: length }))
      .sort((a, b) => b.sessions - a.sessions || comparePaths(a.directory, b.directory)),
    files: [...counted.map(({ agents: _, ...file }) => file), ...silent],
    neverUsed: counted
      .filter(
        ({ kind, uses, sessions, agents }) =>
          kind === "skill" && uses === 0 && sessions === sessionsOf(agents),
      )
      .map(({ path }) => path),
    neverLoaded: silent.map(({ path }) => path),
    edits: {
      ...tally.edits,
      missed: [...tally.missed.values()].sort(
        (a, b) => b.edits - a.edits || comparePaths(a.path, b.path),
      ),
    },
    differences: [...differences.values()].map((same) => ({ ...same[0], sessions: same.length })),
    skippedRows: tally.sessions.reduce((sum, { skippedRows }) => sum + skippedRows, 0),
    diagnostics: session.report(condensed([...logs.diagnostics, ...tally.diagnostics])),
  };
}
