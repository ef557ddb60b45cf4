import { join, posix } from "node:path";
import type { Finding } from "@lorewalk/checks";
import { History, Log, type Suspect, withHistory, withoutHistory } from "@lorewalk/checks/internal";
import { relativePosix } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import { readRegularFile, startGit } from "@lorewalk/source/internal";
import { repositoryPaths } from "../repo-files.ts";
import { checkoutOf } from "../repo-view.ts";
import type { Session } from "../session.ts";
import type { CheckResult } from "./types.ts";

type Lack = NonNullable<CheckResult["withoutHistory"]>;

/** The history of a commit, or why it can't be read. Outside git, nothing. */
async function openLog(
  { root, env, repository }: Session,
  tip = "HEAD",
): Promise<Log | Lack | undefined> {
  if (!repository.root) return undefined;
  const git = (args: readonly string[], input?: string) => startGit(root, args, { env, input });
  const [log, shallow, promisors] = await Promise.all([
    Log.open(git, tip),
    git(["rev-parse", "--is-shallow-repository"]),
    git(["config", "--get-regexp", String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`]),
  ]);
  if (shallow.ok && String(shallow.stdout).startsWith("true"))
    return { cause: "shallow", reason: "this is a shallow clone" };
  if (promisors.ok && /(?<! false)\n/.test(String(promisors.stdout)))
    return { cause: "partial", reason: "this is a partial clone" };
  return log.failure ? { cause: "failed", reason: log.failure } : log;
}

/** Call it early, so that git works while the rules run. */
export const logOf = (session: Session) => session.keep("git-log", () => openLog(session));

/** A file, and those of other agents for the same folder, as git's pathspecs. */
function homesOf({ catalog }: Session, file: string): string[] {
  const segments = file.split("/");
  const hidden = segments.findIndex((segment) => catalog.folders.includes(segment));
  const folder = segments.slice(0, hidden).join("/");
  const escaped = folder.replace(/[*?[\\]/g, "\\$&");
  const trees = catalog.folders.map((name) => `:(glob)${posix.join(escaped, name)}/**/*.md*`);
  if (hidden >= 0 && file.includes(".md")) return trees;
  const guides = catalog.guides.map((name) => posix.join(folder, name));
  return [file, ...guides].map((path) => `:(literal)${path}`);
}

function historyAt(session: Session, log: Log): History {
  const { root } = session;
  const tree = {
    files: () => repositoryPaths(session) ?? [],
    exists: (path: string) => checkoutOf(session).source.lstat(join(root, path)) !== undefined,
    // Past the workspace's cache, which would keep every source file in memory.
    read: (path: string, maxBytes: number) => {
      const file = readRegularFile(`${root}/${path}`, maxBytes);
      return Buffer.isBuffer(file) ? file : undefined;
    },
  };
  return session.follow<History>("history", (last, changed) => {
    if (!last || last.log.head !== log.head)
      return new History(log, tree, (file) => homesOf(session, file));
    last.names.changed(changed?.map((path) => relativePosix(root, path)));
    return last;
  });
}

/** The findings among `suspects`, after asking git where that is possible. */
async function settleWith(
  log: Log | Lack | undefined,
  historyOf: (log: Log) => History,
  suspects: readonly Suspect[],
): Promise<{ findings: Finding[] } & Pick<CheckResult, "withoutHistory">> {
  if (!(log instanceof Log) || !log.head)
    return {
      findings: withoutHistory(suspects),
      ...(log && "cause" in log && { withoutHistory: log }),
    };
  const history = historyOf(log);
  const findings = await withHistory(suspects, history);
  const { failure: reason } = history.log;
  return { findings, ...(reason && { withoutHistory: { cause: "failed", reason } }) };
}

export const settle = async (session: Session, suspects: readonly Suspect[]) =>
  settleWith(await logOf(session), (log) => historyAt(session, log), suspects);

/** The same for a commit, whose files `source` holds. */
export async function settleAt(
  session: Session,
  { commit, source, routes }: { commit: string; source: Source; routes: readonly string[] },
  suspects: readonly Suspect[],
) {
  const tree = {
    files: () => routes,
    exists: (path: string) => source.lstat(join(session.root, path)) !== undefined,
    read: (path: string, maxBytes: number) => {
      // A file that was never fetched has no size. Reading it would stop the whole comparison.
      if (!source.lstat(join(session.root, path))?.size) return undefined;
      const file = source.read(join(session.root, path), { maxBytes });
      return file.ok ? Buffer.from(file.bytes) : undefined;
    },
  };
  const historyOf = (log: Log): History => new History(log, tree, (file) => homesOf(session, file));
  return settleWith(await openLog(session, commit), historyOf, suspects);
}
