import { basename, isAbsolute } from "node:path";
import { UsageError } from "@lorewalk/core";
import { rowsOf } from "@lorewalk/transcript";
import type { Agent } from "../engine/agent.ts";
import { type LogFormat, type LogHead, textIn } from "./format.ts";
import { Thread } from "./thread.ts";

/** An agent whose logs can be read. */
export interface Logger {
  agent: Agent;
  format: LogFormat;
}

export interface SessionLog extends Logger, LogHead {
  path: string;
  id: string;
  directory: string;
  /** The first and the last time in it. */
  started: string;
  ended: string;
  /** The main conversation, and then its sub-agents. */
  threads: [Thread, ...Thread[]];
  /** How many rows are damaged, or of a kind that is not known. */
  skipped: number;
  /** Its sub-agents' logs that cannot be read, each with a sentence. */
  faults: { path: string; message: string }[];
}

/** `unwanted` was read no further than its head. `empty` has known rows, but no conversation. */
export type LogResult = SessionLog | "unwanted" | "empty";

/** A log says where it started within this many rows. */
const MAX_HEAD_ROWS = 200;
const TIME = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+)$/;

/** The agent that wrote the log at `path`. Throws UsageError if it is none of `loggers`. */
export function loggerOf(path: string, loggers: readonly Logger[]): Logger {
  let left = MAX_HEAD_ROWS;
  for (const row of rowsOf(path)) {
    const logger = row && loggers.find(({ format }) => format.recognises(row));
    if (logger) return logger;
    if (--left === 0) break;
  }
  const names = loggers.map(({ agent }) => agent.name).join(", ");
  throw new UsageError(`${basename(path)} is not a session log in a known form (${names}).`);
}

/** Reads one file into `thread`. It stops early if `wants` refuses the head, or if there is none. */
function readInto(
  format: LogFormat,
  path: string,
  thread: Thread,
  wants: (head: LogHead) => boolean,
) {
  const head: LogHead = {};
  const asides = new Map<string, Thread>();
  const aside = (id: string): Thread => {
    const other = asides.get(id) ?? new Thread("unnamed");
    asides.set(id, other);
    other.at = thread.at;
    return other;
  };
  const take = format.reader({ path, head, thread, aside });
  const seen = { head, asides, rows: 0, skipped: 0, isWanted: false, started: "" };
  for (const row of rowsOf(path)) {
    const time = textIn(row?.timestamp);
    if (time && TIME.test(time)) {
      thread.at = time;
      seen.started ||= time;
    }
    seen.rows++;
    if (!row || !take(row)) seen.skipped++;
    if (seen.isWanted) continue;
    if (head.directory && head.id) {
      seen.isWanted = wants(head);
      if (!seen.isWanted) break;
    } else if (seen.rows >= MAX_HEAD_ROWS && seen.skipped > 0) break;
  }
  return seen;
}

/** Throws UsageError for a log that cannot be understood. No message quotes it. */
export function readLog(
  logger: Logger,
  path: string,
  wants: (head: LogHead) => boolean,
): LogResult {
  const { format, agent } = logger;
  const main = new Thread();
  const { head, asides, rows, skipped, isWanted, started } = readInto(format, path, main, wants);
  const { id, directory } = head;
  if (id && directory && !isWanted) return "unwanted";
  const hasBegun = main.answered >= 0 || main.hasLaunch;
  if (skipped === 0 && !hasBegun) return "empty";
  if (
    !id ||
    !directory ||
    !isAbsolute(directory) ||
    Number.isNaN(Date.parse(started)) ||
    !hasBegun
  ) {
    if (isWanted && skipped * 2 < rows) return "empty";
    throw new UsageError(
      `${basename(path)} is not in the form that ${agent.name} ${agent.version} writes: ${skipped} of its first ${rows} rows are unknown.`,
    );
  }
  const log: SessionLog = {
    ...logger,
    ...head,
    ...{ path, id, directory, started, ended: main.at ?? started, skipped },
    threads: [main, ...asides.values()],
    faults: [],
  };
  for (const { path: own, name } of format.subagentsOf?.(path) ?? []) {
    const thread = new Thread(name);
    try {
      const seen = readInto(format, own, thread, () => true);
      log.skipped += seen.skipped;
      // In a session that logs its launch, a sub-agent with no such record got nothing.
      thread.hasLaunch ||= main.hasLaunch;
      if (thread.answered >= 0) log.threads.push(thread);
      else if (seen.skipped > 0)
        log.faults.push({
          path: own,
          message: `${basename(own)} has no row of a known kind from the model.`,
        });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      log.faults.push({ path: own, message: error.message });
    }
  }
  return log;
}
