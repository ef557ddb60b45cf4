import { gitBoolean, readGitConfig } from "@lorewalk/repo-root";
import { startGit } from "@lorewalk/source/internal";
import type { Session } from "./session.ts";

/** Why a repository's history can't be read. */
export interface HistoryLack {
  cause: "shallow" | "partial" | "failed";
  reason: string;
}

export const gitConfigOf = (session: Session): ReadonlyMap<string, string> =>
  session.keep("git-config", () => {
    const { repository, home, env } = session;
    return readGitConfig(repository.kind === "none" ? undefined : repository, { home, env });
  });

const isPromisor = ([key, value]: [string, string]): boolean =>
  key === "extensions.partialclone" || (/^remote\..*\.promisor$/.test(key) && gitBoolean(value));

/** The commit at `tip`, if its history can be read. Outside git and before a commit, nothing. */
export async function commitWithHistory(
  session: Session,
  tip: string,
): Promise<string | HistoryLack | undefined> {
  const { root, env, repository } = session;
  if (!repository.root) return undefined;
  const args = ["rev-parse", "--is-shallow-repository", "--revs-only", tip];
  const state = await startGit(root, args, { env });
  if (!state.ok) return { cause: "failed", reason: state.reason };
  const [isShallow, commit] = String(state.stdout).split("\n");
  if (isShallow === "true") return { cause: "shallow", reason: "this is a shallow clone" };
  if ([...gitConfigOf(session)].some(isPromisor))
    return { cause: "partial", reason: "this is a partial clone" };
  return commit || undefined;
}

/** Call it early, so that git answers during the walk. */
export const headOf = (session: Session) =>
  session.keep("git-head", () => commitWithHistory(session, "HEAD"));
