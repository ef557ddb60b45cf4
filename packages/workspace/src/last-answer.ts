/* An answer on the disk, which holds for as long as nothing in the repository has changed. */
import { join } from "node:path";
import { isInside } from "@lorewalk/core/internal";
import { mayBeAfter } from "@lorewalk/source/internal";
import { cacheSlot, changedSince, changeTimeOf, hashOf } from "./disk-cache.ts";
import { gitConfigOf, headOf } from "./git-state.ts";
import { listPathsAhead, repositoryPaths } from "./repo-files.ts";
import { gitViewOf } from "./repo-view.ts";
import type { Session } from "./session.ts";

interface Stored<T> {
  state: string;
  since: number;
  entries: [path: string, changed: number][];
  answer: T;
}

/** All that an answer depends on but the files' contents. Nothing, if that can't be told. */
async function stateOf(session: Session, build: string): Promise<string | undefined> {
  const { repository, config } = session;
  if (repository.kind === "none") return undefined;
  const asked = Promise.all([headOf(session), listPathsAhead(session)]);
  const index = changeTimeOf(join(repository.gitDir, "index"));
  const git = [index, [...gitConfigOf(session)], gitViewOf(session).outerRules()];
  const [head] = await asked;
  const paths = repositoryPaths(session);
  // A partial clone gains files without a trace here.
  if (!paths || (typeof head === "object" && head.cause !== "shallow")) return undefined;
  return hashOf(JSON.stringify([build, config, session.report(), git, head]) + paths.join("\0"));
}

/** The last answer to `question` if it still holds, or else a new one. It must be plain data. */
export async function lastAnswer<T>(
  session: Session,
  build: string,
  question: unknown,
  compute: () => Promise<T>,
): Promise<T> {
  const { root, dir, cacheDir, inputs } = session;
  const slot = cacheSlot<Stored<T>>(cacheDir, JSON.stringify([dir, root, question]));
  const asked = stateOf(session, build);
  const last = slot.load();
  const holds =
    // Equal times need no clock, which may differ from the disk's.
    last?.entries.every(([path, time]) => changeTimeOf(path) === time) &&
    !last.entries.some(([, time]) => mayBeAfter(time, last.since)) &&
    last.since <= inputs.since &&
    last.state === (await asked) &&
    !repositoryPaths(session)?.some(changedSince(root, last.since));
  if (last && holds) return last.answer;
  const [answer, state] = await Promise.all([compute(), asked]);
  // Agents are shown nothing of the folders above, and git's own changes all the time.
  const entries = [...inputs.entries].filter(
    ([path]) => isInside(path, root) && path !== join(root, ".git"),
  );
  if (state && !inputs.areUnknown) slot.save({ state, since: inputs.since, entries, answer });
  return answer;
}
