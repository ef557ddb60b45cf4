/* `why --session`. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Span } from "@lorewalk/agents";
import { UsageError } from "@lorewalk/core";
import { sentenceFinder } from "@lorewalk/core/internal/sentence";
import { readText } from "@lorewalk/source";
import type { TextResult, WhyOptions } from "../agents/types.ts";
import type { Session } from "../session.ts";
import { Analyst } from "./analyst.ts";
import { headOf, Logs, moved, type PlacedLog } from "./logs.ts";
import { filesOf } from "./received.ts";
import { sessionVerdict } from "./verdict.ts";

/** `name` is a log's path, the start of a session's id, or `last`. */
async function findLog(
  session: Session,
  logs: Logs,
  name: string,
  subagent?: string,
): Promise<PlacedLog> {
  if (/[\\/]|\.jsonl?$/.test(name) || existsSync(resolve(session.dir, name))) {
    const log = await logs.named(name);
    if (log) return log;
    throw new UsageError(`${name} is the log of another agent.`);
  }
  let found: PlacedLog | undefined;
  for (const log of logs.found(0, ({ id = "" }) => name === "last" || id.startsWith(name))) {
    if (name === "last" && !log.threads.some((one) => one.subagent === subagent)) continue;
    if (name === "last" || log.id === name) return log;
    if (found)
      throw new UsageError(`More than one session's id starts with "${name}". Give more of it.`);
    found = log;
  }
  if (found) return found;
  const [fault] = logs.diagnostics;
  throw new UsageError(
    `No session of this repository has the id "${name}". lorewalk sessions lists them.${fault ? ` One log could not be read: ${fault.message}` : ""}`,
    { code: "not-found" },
  );
}

/** Answers questions about one session. Paths are those of the workspace's checkout. */
export async function openLogged(session: Session, options: Omit<WhyOptions, "file">) {
  const { from, read, subagent, agent } = options;
  if (from || read?.length)
    throw new UsageError(
      "A session's log says where it started and what it read. Leave out --from and --read.",
    );
  const logs = await Logs.open(session, agent ? [agent] : undefined);
  const log = await findLog(session, logs, options.session || "\0", subagent);
  const analysis = (await Analyst.open(session)).analyse(log);
  const thread = log.threads.find((one) => one.subagent === subagent);
  if (!thread) throw new UsageError(`No sub-agent named "${subagent}" ran in that session.`);
  const verdictsOf = (path: string, words?: string, span?: Span) => {
    const file = moved(path, session.root, log.checkout);
    const textOf = (at: string) => {
      const one = readText(session.source, at);
      return one.ok ? one.text : undefined;
    };
    // In another worktree, the same lines may hold something else.
    const isSame = file === path || textOf(file) === textOf(path);
    return [sessionVerdict({ ...analysis, thread, file, words, span: isSame ? span : undefined })];
  };
  return {
    about: {
      directory: log.directory,
      session: headOf(log),
      diagnostics: session.report(
        logs.diagnostics.filter(({ path }) => path.includes(log.path.replace(/\.jsonl$/, ""))),
      ),
    },
    verdictsOf,
    /** Where `words` stood in the files that the session got. Lines are those of the logged text. */
    loggedPlaces(words: string): TextResult["matches"] {
      const placesIn = sentenceFinder(words);
      const files = new Map(filesOf(log, thread, analysis.model).map((file) => [file.real, file]));
      const readThen = (path: string): string => {
        const file = readText(analysis.past().model.source, path);
        return file.ok ? file.text : "";
      };
      return [...files.values()].flatMap(({ real, text, logged }) => {
        const [place] = [...placesIn(text), ...(text === logged ? [] : placesIn(readThen(real)))];
        const path = moved(real, log.checkout, session.root);
        return place
          ? { path, line: place.line, endLine: place.endLine, verdicts: verdictsOf(path, words) }
          : [];
      });
    },
  };
}
