/* Holds one log against the model: today's first, and that of the session's time if the two disagree. */
import { groupBy, isInside, once } from "@lorewalk/core/internal";
import { keptScan } from "../find/kept.ts";
import type { ScannedFile } from "../find/types.ts";
import type { Session } from "../session.ts";
import { differencesOf, mismatches } from "./differences.ts";
import { moved, type PlacedLog } from "./logs.ts";
import { Model } from "./model.ts";
import { History, isUnchanged } from "./past.ts";
import { droppedAt, filesOf } from "./received.ts";
import type { Difference } from "./types.ts";

export interface Analysis {
  log: PlacedLog;
  today: Model;
  /** With the files of the session's time. It asks git, so it is made on first use. */
  past(): { model: Model; commit: string | undefined };
  /** One of the two that holds for this session. */
  model: Model;
  differences: Difference[];
}

/** Start folders are few. Past this many, their models are made anew. */
const MAX_MODELS = 50;

export class Analyst {
  readonly files: readonly ScannedFile[];
  readonly #session: Session;
  readonly #folders: string[];
  readonly #history: History;
  readonly #models = new Map<string, Model>();

  private constructor(session: Session, files: readonly ScannedFile[]) {
    this.files = files;
    this.#session = session;
    this.#folders = [
      ...new Set(files.map(({ path }) => session.catalog.folderOf(path, session.root))),
    ];
    this.#history = new History(session);
  }

  static async open(session: Session): Promise<Analyst> {
    return new Analyst(session, (await keptScan(session)).files);
  }

  analyse(log: PlacedLog): Analysis {
    const session = this.#session;
    const key = [log.agent.id, log.checkout, moved(log.directory, log.from, log.checkout)].join(
      "\0",
    );
    const today = this.#models.get(key) ?? new Model(session, log, session.source, this.#folders);
    if (!this.#models.has(key) && this.#models.size >= MAX_MODELS) this.#models.clear();
    this.#models.set(key, today);
    const past = once(() => {
      const { source, commit } = this.#history.before(log);
      return { model: commit ? new Model(session, log, source, this.#folders) : today, commit };
    });
    const isSettled =
      today.isExact && log.threads[0].hasLaunch && mismatches(log, today).length === 0;
    if (isSettled) return { log, today, past, model: today, differences: [] };
    const { model, commit } = past();
    return {
      log,
      today,
      past,
      model,
      differences: differencesOf(log, model, commit !== undefined),
    };
  }
}

/** Each edit within the checkout, with the files that govern it and that its author did not have. */
export function* editsOf({
  log,
  model,
  past,
}: Analysis): Iterable<{ times: number; missed: string[] }> {
  for (const thread of log.threads.filter(({ edits }) => edits.size > 0)) {
    const sends = groupBy(filesOf(log, thread, model), ({ real }) => real);
    const local = (path: string): string => moved(path, log.from, log.checkout);
    const opened = new Map(
      [...thread.reads].map(([path, { step }]) => [model.real(local(path)), step]),
    );
    for (const { path: logged, step, times } of thread.edits.values()) {
      const path = local(logged);
      if (!isInside(path, log.checkout)) continue;
      const lacks = (file: string): boolean => {
        const own = sends.get(file) ?? [];
        const isHeld = own.some((send) => send.step <= step) && !droppedAt(thread, own, step);
        return !isHeld && (opened.get(file) ?? Infinity) > step;
      };
      const governedThen = (file: string): boolean =>
        sends.has(file) || isUnchanged(log, file) || past().model.governing(path).includes(file);
      yield { times, missed: model.governing(path).filter(lacks).filter(governedThen) };
    }
  }
}
