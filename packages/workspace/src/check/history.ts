import { join } from "node:path";
import { allFilesOf } from "@lorewalk/agents/manifests";
import type { Finding } from "@lorewalk/checks";
import {
  FileIndex,
  History,
  type Known,
  Log,
  mayHoldNames,
  SourceSearch,
  type Suspect,
  settle,
} from "@lorewalk/checks/internal";
import { relativePosix, remembered } from "@lorewalk/core/internal";
import { readText, type Source } from "@lorewalk/source";
import { startGit, startGitAhead } from "@lorewalk/source/internal";
import { cacheSlot, changedSince, hashOf } from "../disk-cache.ts";
import { commitWithHistory, headOf, type HistoryLack as Lack } from "../git-state.ts";
import { realPlace } from "../real-place.ts";
import { repositoryPaths } from "../repo-files.ts";
import { checkoutOf } from "../repo-view.ts";
import type { Session } from "../session.ts";
import { scratchReader } from "./scratch-reader.ts";
import type { CheckOptions, CheckResult } from "./types.ts";

type Settled = { findings: Finding[] } & Pick<CheckResult, "withoutHistory">;

function logAt({ root, env }: Session, tip: string | Lack | undefined): Log | Lack | undefined {
  if (typeof tip !== "string") return tip;
  return new Log(
    (args, options) => startGit(root, args, { env, ...options }),
    tip,
    (args) => startGitAhead(root, args, { env }),
  );
}

const logOf = (session: Session) =>
  session.keep("git-log", async () => logAt(session, await headOf(session)));

/** Answers are about a commit, but depend on which files count as agents'. */
const answersOf = ({ cacheDir, root, catalog }: Session, { head }: Log) =>
  cacheSlot<Known>(cacheDir, `history ${root} ${head} ${[...catalog.files.keys()]}`);

function openHistory(session: Session, log: Log): History {
  const all = allFilesOf(session.catalog);
  const kindOf = (path: string) => (all.mayHold(path) ? all.matching(path)[0]?.kind : undefined);
  return new History(log, kindOf, answersOf(session, log).load());
}

function readThrough(source: Source, path: string, maxBytes: number): Buffer | undefined {
  // A file that was never fetched has no size. Reading it would stop a whole comparison.
  const file = source.lstat(path)?.size ? source.read(path, { maxBytes }) : undefined;
  return file?.ok ? Buffer.from(file.bytes) : undefined;
}

/** The search of the working tree, with what earlier runs found in the files that have not changed. */
function openSearch(session: Session, listFiles: () => readonly string[]) {
  const { root, cacheDir } = session;
  const slot = cacheSlot<{ list: string; time: number; homes: [string, string | null][] }>(
    cacheDir,
    `source ${root}`,
  );
  const [time, files, last] = [Date.now(), listFiles().filter(mayHoldNames), slot.load()];
  const list = hashOf(files.join("\0"));
  const readQuickly = scratchReader();
  const tree = {
    files: listFiles,
    read: (path: string, maxBytes: number) =>
      readQuickly(`${root}/${path}`, maxBytes, () =>
        // It may lie outside a sparse checkout.
        readThrough(checkoutOf(session).source, join(root, path), maxBytes),
      ),
  };
  const isValid = last?.list === list && last.time <= time;
  const search = new SourceSearch(tree, new Map(isValid ? last.homes : []));
  const changed = isValid ? files.filter(changedSince(root, last.time)) : files;
  if (isValid) search.changed(changed);
  let saved = changed.length > 0 ? 0 : search.homes.size;
  /** Only once: later, what an open workspace knows no longer matches this time and list. */
  const save = (): void => {
    if (search.homes.size > saved) slot.save({ list, time, homes: [...search.homes] });
    saved = Infinity;
  };
  return { search, save };
}

/** The findings among `suspects`, after asking git where that is possible. */
async function settleWith(
  session: Session,
  suspects: readonly Suspect[],
  search: SourceSearch,
  log: Log | Lack | undefined,
  historyOf: (log: Log) => History,
  isKept = true,
): Promise<Settled> {
  if (!(log instanceof Log))
    return { findings: await settle(suspects, search), ...(log && { withoutHistory: log }) };
  const history = historyOf(log);
  const { asked } = history;
  const findings = await settle(suspects, search, history);
  const { failure: reason } = history.log;
  if (reason) session.inputs.areUnknown = true;
  if (isKept && !reason && history.asked > asked) answersOf(session, log).save(history.known);
  const limits = history.known.limits.map(
    (message): Finding => ({ rule: "check-limit", severity: "info", path: session.root, message }),
  );
  return {
    findings: [...findings, ...limits],
    ...(reason && { withoutHistory: { cause: "failed", reason } }),
  };
}

const historyNow = (session: Session, log: Log): History =>
  session.follow<History>("history", (last) =>
    last?.log.head === log.head && !last.log.failure ? last : openHistory(session, log),
  );

/** Call it just before the rules, so that git reads its history while they run. */
export async function prepareHistory(session: Session): Promise<void> {
  const log = await logOf(session);
  if (log instanceof Log) historyNow(session, log).prepare();
}

/**
 * Each letter of a name that is being typed would start a search of the whole tree, so it is judged
 * once saved. Other claims need their search, which may excuse them.
 */
function withoutUnsavedNames(session: Session, suspects: readonly Suspect[]): Suspect[] {
  const texts = new Map<string, string>();
  const isSaved = ({ path, subject = "" }: Suspect): boolean =>
    remembered(texts, path, () => {
      const file = readText(session.source, path);
      return file.ok ? file.text : "";
    }).includes(subject);
  return suspects.filter((one) => one.rule !== "stale-symbol" || !one.claim || isSaved(one));
}

export async function settleNow(
  session: Session,
  suspects: readonly Suspect[],
  overlay?: CheckOptions["overlay"],
): Promise<Settled> {
  const log = await logOf(session);
  const { search, save } = session.follow<ReturnType<typeof openSearch>>(
    "source-search",
    (last, changed) => {
      if (!last || !changed) return openSearch(session, () => allPaths(session));
      last.search.changed(changed.map((path) => relativePosix(session.root, path)));
      return last;
    },
  );
  const asked = overlay ? withoutUnsavedNames(session, suspects) : suspects;
  const unsaved = Object.entries(overlay ?? {}).map(
    ([path, text]) => [relativePosix(session.root, realPlace(session, path)), text] as const,
  );
  const historyOf = (at: Log): History => historyNow(session, at);
  const settled = await settleWith(
    session,
    asked,
    search.with(new Map(unsaved)),
    log,
    historyOf,
    !overlay,
  );
  save();
  return settled;
}

/** Outside git, the files are listed from the disk. */
const allPaths = (session: Session): readonly string[] =>
  repositoryPaths(session) ??
  session.keep("all-paths", () => new FileIndex(session.source, session.root).files);

/** The same for a commit, whose files `source` holds. */
export async function settleAt(
  session: Session,
  { commit, source, routes }: { commit: string; source: Source; routes: readonly string[] },
  suspects: readonly Suspect[],
): Promise<Settled> {
  const search = new SourceSearch({
    files: () => routes,
    read: (path, maxBytes) => readThrough(source, join(session.root, path), maxBytes),
  });
  const log = logAt(session, await commitWithHistory(session, commit));
  return settleWith(session, suspects, search, log, (at) => openHistory(session, at));
}
