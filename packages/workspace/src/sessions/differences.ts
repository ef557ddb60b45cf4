/* Where the main conversation of a log disagrees with the model. A change to the files since is no such place. */
import { basename } from "node:path";
import { type Piece, piecesOf } from "@lorewalk/agents/internal";
import type { Thread } from "@lorewalk/agents/internal/logs";
import { isInside } from "@lorewalk/core/internal";
import { moved, type PlacedLog } from "./logs.ts";
import { listOf, type Model } from "./model.ts";
import { isUnchanged } from "./past.ts";
import { filesOf, isShown, launchOf, linesIn, listedOf, type Received } from "./received.ts";
import type { Difference } from "./types.ts";
import { explanationsOf } from "./versions.ts";

interface Mismatch {
  kind: Difference["kind"];
  piece: Piece;
  reason: string;
}

/** What the files that the session read, and had an answer to, should have brought. */
export function expectedOnRead(log: PlacedLog, model: Model, thread: Thread): Piece[] {
  const atLaunch = new Set(launchOf(model).map(({ realPath }) => realPath));
  const reads = [...thread.reads].filter(([, { step }]) => step <= thread.answered);
  const paths = reads.map(([path]) => moved(path, log.from, log.checkout));
  // A file that the model opens itself is not sent again.
  const opened = new Set(paths.map((path) => model.real(path)));
  const pieces = paths.flatMap((path) =>
    isInside(path, log.checkout) ? model.afterRead(path) : [],
  );
  return [...new Map(pieces.map((piece) => [piece.realPath, piece])).values()].filter(
    ({ realPath, top }) =>
      !atLaunch.has(realPath) && !opened.has(realPath) && !opened.has(model.real(top)),
  );
}

function* fileMismatches(
  log: PlacedLog,
  model: Model,
  files: readonly Received[],
): Iterable<Mismatch> {
  const [main] = log.threads;
  const got = new Map(files.toReversed().map((file) => [file.real, file]));
  const atLaunch = launchOf(model).filter((piece) => main.hasLaunch && isShown(log, model, piece));
  for (const piece of [...atLaunch, ...expectedOnRead(log, model, main)]) {
    const { logged } = got.get(piece.realPath) ?? {};
    const when = atLaunch.includes(piece) ? "at launch" : "on a read";
    if (logged === undefined)
      yield { kind: "missing", piece, reason: `was expected ${when}, and did not arrive` };
    else if (
      piece.text &&
      isUnchanged(log, piece.realPath) &&
      logged.trim() !== piece.text.trim()
    ) {
      const pasted = model
        .pieces()
        .filter(({ top, text }) => top === piece.path && text === undefined);
      const lines = new Set(files.flatMap((file) => linesIn(file.logged ?? "")));
      const isLonger =
        piece.cause &&
        got.get(piece.realPath)?.text === logged &&
        logged.length > piece.text.length;
      const isSettled = pasted.every(
        ({ realPath }) => isUnchanged(log, realPath) && got.has(realPath),
      );
      if (isSettled && (isLonger || !linesIn(piece.text).every((line) => lines.has(line))))
        yield { kind: "text", piece, reason: "arrived with other text than expected" };
    }
  }
  const launched = new Set(launchOf(model).map(({ realPath }) => realPath));
  for (const { path, real, when } of got.values()) {
    if (launched.has(real)) continue;
    const known = model.pieces().find((piece) => model.real(piece.path) === real);
    if (known?.fate === "sent") {
      if (when === "launch")
        yield {
          kind: "early",
          piece: known,
          reason: "was expected on a read, and arrived at launch",
        };
      continue;
    }
    const piece: Piece = known ?? { path, realPath: real, fate: "omitted", top: path };
    yield { kind: "unexpected", piece, reason: "was not expected, and arrived" };
  }
}

function* listMismatches(log: PlacedLog, model: Model): Iterable<Mismatch> {
  const [main] = log.threads;
  const got = new Map(listedOf(log, main, model).map((entry) => [entry.real, entry]));
  for (const piece of piecesOf(model.launch())) {
    const list = listOf(piece.kind);
    if (!list || !main.lists.has(list)) continue;
    const { logged } = got.get(piece.realPath) ?? {};
    if (logged === undefined)
      yield { kind: "missing", piece, reason: "was expected in a list, and was not in it" };
    // An entry's length depends on the language model's window, so only a known cause counts.
    else if (
      logged.trim() !== piece.text?.trim() &&
      explanationsOf(log, model, piece, "text").length > 0
    )
      yield { kind: "text", piece, reason: "was listed with other text than expected" };
  }
}

export function mismatches(log: PlacedLog, model: Model): Mismatch[] {
  if (!model.isExact) return [];
  const files = filesOf(log, log.threads[0], model);
  return [...fileMismatches(log, model, files), ...listMismatches(log, model)].filter(({ piece }) =>
    isInside(piece.path, log.checkout),
  );
}

/** Whether the log shows that the file that imports `piece` did not do so then. */
export function wasNotImported(
  { path, importedAt }: Piece,
  files: readonly Received[],
  model: Model,
): boolean {
  const importer = importedAt && files.find(({ real }) => real === model.real(importedAt.path));
  return importer?.logged !== undefined && !importer.logged.includes(basename(path));
}

/** `model` has the files of the session's time. With `isCommitted`, those come from a commit. */
export function differencesOf(log: PlacedLog, model: Model, isCommitted: boolean): Difference[] {
  const files = filesOf(log, log.threads[0], model);
  const found = mismatches(log, model);
  const lost = new Set(found.flatMap(({ kind, piece }) => (kind === "missing" ? piece.path : [])));
  return found.flatMap(({ kind, piece, reason }): Difference[] => {
    const { path, realPath } = piece;
    const [explanation] = explanationsOf(log, model, piece, kind);
    const isKnown = model.source.stat(path) && (isCommitted || isUnchanged(log, realPath));
    if (!explanation && !isKnown) return [];
    if (kind === "missing") {
      // A file that was rewritten since may be the text that nothing accounts for.
      const isInferred = files.some(({ real }) => real === realPath);
      const followsImporter = !explanation && lost.has(piece.importedAt?.path ?? "");
      if (isInferred || followsImporter || wasNotImported(piece, files, model)) return [];
    }
    // An edit that was never committed may have imported it.
    const mayImport = ({ real, logged }: Received): boolean =>
      !isUnchanged(log, real) && real !== realPath && Boolean(logged?.includes(basename(path)));
    if (kind === "unexpected" && !piece.cause && files.some(mayImport)) return [];
    return [{ path, kind, reason, ...(explanation && { explanation }) }];
  });
}
