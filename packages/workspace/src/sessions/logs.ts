/* Finds the logs of one repository, and says which of its checkouts each is of. */
import { statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import {
  type Logger,
  type LogHead,
  loggerOf,
  loggers,
  readLog,
  type SessionLog,
} from "@lorewalk/agents/internal/logs";
import { type Diagnostic, UsageError } from "@lorewalk/core";
import { ancestorsOf, inWords, isInside } from "@lorewalk/core/internal";
import { findRepository } from "@lorewalk/repo-root";
import { readText } from "@lorewalk/source";
import { describeError } from "@lorewalk/source/internal";
import type { Session } from "../session.ts";
import type { SessionHead, SessionsOptions } from "./types.ts";

export interface PlacedLog extends SessionLog {
  /** The root of the checkout, as the log has it. */
  from: string;
  /** The checkout whose files stand for it: that one, or else the workspace's. */
  checkout: string;
}

/** `path`, moved from one checkout to another. A path outside the first stays. */
export const moved = (path: string, from: string, to: string): string =>
  from !== to && isInside(path, from) ? join(to, relative(from, path)) : path;

export function headOf({ id, agent, version, directory, started, path }: SessionLog): SessionHead {
  return { id, agent: agent.id, version: version ?? null, directory, started, log: path };
}

/** This checkout and the repository's others, the longest path first. Git remembers a deleted one for a while. */
function checkoutsOf({ root, repository, source }: Session): string[] {
  if (repository.kind === "none") return [root];
  const folder = join(repository.commonDir, "worktrees");
  const linked = (source.list(folder) ?? []).flatMap(({ name }) => {
    const file = readText(source, join(folder, name, "gitdir"));
    return file.ok ? dirname(resolve(folder, name, file.text.trim())) : [];
  });
  return [...new Set([root, repository.mainRoot ?? root, ...linked])].sort(
    (a, b) => b.length - a.length,
  );
}

export class Logs {
  readonly diagnostics: Diagnostic[] = [];
  readonly loggers: readonly Logger[];
  readonly #session: Session;
  readonly #roots: string[];

  private constructor(session: Session, chosen: readonly Logger[]) {
    this.#session = session;
    this.loggers = chosen;
    this.#roots = checkoutsOf(session);
  }

  static async open(session: Session, agents: SessionsOptions["agents"]): Promise<Logs> {
    const all = await loggers();
    for (const { id, name } of agents?.map((one) => session.catalog.agent(one)) ?? []) {
      if (all.some(({ agent }) => agent.id === id)) continue;
      const known = inWords(all.map(({ agent }) => agent.name));
      throw new UsageError(`The logs of ${name} are not read, only those of ${known}.`);
    }
    return new Logs(
      session,
      all.filter(({ agent }) => !agents?.length || agents.includes(agent.id)),
    );
  }

  /** The checkout in which a session in `directory` ran, if it is one of this repository. */
  #checkoutOf({ format }: Logger, directory: string): string | undefined {
    const { source, env, repository } = this.#session;
    const root = this.#roots.find((one) => isInside(directory, one));
    if (!root) return undefined;
    if (!source.stat(directory)) return format.worktreeOf?.(directory) ?? root;
    const own = repository.kind === "none" ? undefined : findRepository(directory, { env }).root;
    return own && !this.#roots.includes(own) ? undefined : root;
  }

  /** For a log from another machine: the outermost folder below which its start folder is here too. */
  #guessCheckout(log: SessionLog): string {
    const { source, root } = this.#session;
    const { path, directory } = log;
    if (source.stat(directory))
      throw new UsageError(
        `${basename(path)} is of a session in ${directory}, which is not in this repository.`,
      );
    const tops = ancestorsOf(directory).sort((a, b) => a.length - b.length);
    const from = tops.find((top) => source.stat(moved(directory, top, root))) ?? directory;
    const message = `The session's folder is not on this machine. ${from} is taken for this repository.`;
    this.diagnostics.push({ rule: "log-elsewhere", severity: "info", path, message });
    return from;
  }

  #warn(path: string, message: string): void {
    const hint = "What it loaded is unknown, and is left out of every figure.";
    this.diagnostics.push({ rule: "log-unreadable", severity: "warning", path, message, hint });
  }

  #placed(log: SessionLog): PlacedLog {
    const { source, root } = this.#session;
    for (const { path, message } of log.faults) this.#warn(path, message);
    const from = this.#checkoutOf(log, log.directory) ?? this.#guessCheckout(log);
    return { ...log, from, checkout: source.stat(join(from, ".git")) ? from : root };
  }

  /** A log that the user names. It is nothing if it is another agent's than those asked for. */
  async named(name: string): Promise<PlacedLog | undefined> {
    const path = resolve(this.#session.dir, name);
    const { agent } = loggerOf(path, await loggers());
    const logger = this.loggers.find((one) => one.agent === agent);
    const log = logger ? readLog(logger, path, () => true) : "unwanted";
    if (log === "empty")
      throw new UsageError(`${basename(path)} holds no main conversation that reached the model.`);
    return log === "unwanted" ? undefined : this.#placed(log);
  }

  /** Each of those that can be understood, in turn. The others get a diagnostic. */
  async *allNamed(names: readonly string[]): AsyncGenerator<PlacedLog> {
    for (const path of new Set(names.map((name) => resolve(this.#session.dir, name)))) {
      if (!statSync(path, { throwIfNoEntry: false }))
        throw new UsageError(`The log ${path} does not exist.`, { code: "not-found" });
      try {
        const log = await this.named(path);
        if (log) yield log;
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        this.#warn(path, error.message);
      }
    }
  }

  #candidates(since: number): { logger: Logger; path: string; time: number }[] {
    const { home, env } = this.#session;
    const found = this.loggers.flatMap((logger) => {
      try {
        return logger.format.find({ home, env, roots: this.#roots }).map((path) => {
          return {
            logger,
            path,
            time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now(),
          };
        });
      } catch (error) {
        const { path = home ?? "" } = error as NodeJS.ErrnoException;
        this.#warn(
          path,
          `The logs of ${logger.agent.name} cannot be listed: ${describeError(error)}.`,
        );
        return [];
      }
    });
    return found.filter(({ time }) => time >= since).sort((a, b) => b.time - a.time);
  }

  /** This repository's logs, the one last written to first. Any other is read only as far as its head. */
  *found(since: number, wants: (head: LogHead) => boolean = () => true): Generator<PlacedLog> {
    for (const { logger, path } of this.#candidates(since)) {
      const isHere = (head: LogHead): boolean =>
        wants(head) && this.#checkoutOf(logger, head.directory ?? "") !== undefined;
      try {
        const log = readLog(logger, path, isHere);
        if (typeof log !== "string") yield this.#placed(log);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        this.#warn(path, error.message);
      }
    }
  }
}
