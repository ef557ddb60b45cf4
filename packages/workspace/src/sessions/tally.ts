import { type Diagnostic, estimateTokens } from "@lorewalk/core";
import { relativePosix } from "@lorewalk/core/internal";
import type { Session } from "../session.ts";
import { type Analysis, editsOf } from "./analyst.ts";
import { headOf, moved } from "./logs.ts";
import { listOf } from "./model.ts";
import { filesOf, isShown, launchOf, listedOf, type Received, usesOf } from "./received.ts";
import type { FileUse, LoggedSession, SessionsResult } from "./types.ts";

/** The figures of many sessions. A log's text is let go as soon as it is counted. */
export class Tally {
  readonly sessions: LoggedSession[] = [];
  readonly files = new Map<string, FileUse & { agents: Set<string> }>();
  readonly edits = { total: 0, uninstructed: 0 };
  readonly missed = new Map<string, { path: string; edits: number; sessions: number }>();
  readonly starts: string[] = [];
  readonly differences: Omit<SessionsResult["differences"][number], "sessions">[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly #session: Session;
  /** A file's last text, which most sessions share. */
  readonly #counted = new Map<string, { text: string; tokens: number }>();

  constructor(session: Session) {
    this.#session = session;
  }

  #tokens({ real, text }: Received): number {
    const known = this.#counted.get(real);
    if (known?.text === text) return known.tokens;
    const tokens = estimateTokens(text);
    this.#counted.set(real, { text, tokens });
    return tokens;
  }

  #file({ log, model }: Analysis, real: string, labelled = real): FileUse {
    const { root, catalog } = this.#session;
    const path = moved(real, log.checkout, root);
    let file = this.files.get(path);
    if (!file) {
      const piece = model.pieces().find(({ realPath }) => realPath === real);
      const [known] = catalog.matching(relativePosix(log.checkout, labelled));
      const listed = listOf(piece?.kind) && (piece?.kind as FileUse["kind"]);
      const kind =
        listed ?? known?.kind ?? (piece && !piece.importedAt ? "instructions" : "import");
      file = { path, kind, sessions: 0, inferred: 0, uses: 0, tokens: 0, agents: new Set() };
      this.files.set(path, file);
    }
    file.agents.add(log.agent.id);
    return file;
  }

  #countEdits(analysis: Analysis): void {
    const seen = new Set<string>();
    for (const { times, missed } of editsOf(analysis)) {
      this.edits.total += times;
      if (missed.length > 0) this.edits.uninstructed += times;
      for (const path of missed.map((file) =>
        moved(file, analysis.log.checkout, this.#session.root),
      )) {
        const row = this.missed.get(path) ?? { path, edits: 0, sessions: 0 };
        this.missed.set(path, row);
        row.edits += times;
        if (seen.size < seen.add(path).size) row.sessions++;
      }
    }
  }

  add(analysis: Analysis): void {
    const { log, model, differences } = analysis;
    const { root } = this.#session;
    const loaded = new Map<string, LoggedSession["loaded"][number]>();
    const isObserved = new Map<FileUse, boolean>();
    for (const thread of log.threads) {
      const files = filesOf(log, thread, model);
      for (const one of [...files, ...listedOf(log, thread, model)]) {
        const file = this.#file(analysis, one.real, one.path);
        file.tokens += this.#tokens(one) * one.times;
        isObserved.set(file, isObserved.get(file) || one.logged !== undefined);
      }
      for (const { path, real, when, logged } of files) {
        if (loaded.has(real)) continue;
        loaded.set(real, {
          ...{ path: moved(path, log.checkout, log.from), when },
          ...(logged === undefined && { inferred: true }),
          ...(thread.subagent && { subagent: thread.subagent }),
        });
      }
      for (const { real, times } of usesOf(log, thread, model)) {
        const file = this.#file(analysis, real);
        file.uses += times;
        isObserved.set(file, true);
      }
    }
    for (const [file, isSeen] of isObserved) {
      file.sessions++;
      if (!isSeen) file.inferred++;
    }
    this.#countEdits(analysis);
    const head = headOf(log);
    const [main, ...others] = log.threads;
    this.starts.push(moved(log.directory, log.from, root));
    for (const one of differences)
      this.differences.push({
        ...one,
        path: moved(one.path, log.checkout, root),
        agent: head.agent,
        version: head.version,
      });
    if (!main.hasLaunch && launchOf(model).some((piece) => isShown(log, model, piece)))
      this.diagnostics.push({
        rule: "log-incomplete",
        severity: "warning",
        path: log.path,
        message: `This log of ${[log.agent.name, log.version].join(" ").trim()} does not say what loaded at launch, so that is inferred.`,
      });
    this.sessions.push({
      ...head,
      loaded: [...loaded.values()],
      differences,
      subagents: [...new Set(others.flatMap(({ subagent }) => subagent ?? []))],
      compactions: main.compactions.length,
      skippedRows: log.skipped,
    });
  }
}
