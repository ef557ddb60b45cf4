/* What `check` would say after a planned change, and does not say now. */
import type { AgentId } from "@lorewalk/agents";
import { readMark, type Surveyor } from "@lorewalk/agents/internal";
import { type CheckOptions, type Finding, fingerprintOf } from "@lorewalk/checks";
import { checkWith, type Suspect } from "@lorewalk/checks/internal";
import { groupBy, relativePosix } from "@lorewalk/core/internal";
import { configuredFiles } from "./audit/configured.ts";
import { settleNow } from "./check/history.ts";
import { checkoutOf, repositoryGit } from "./repo-view.ts";
import type { Session } from "./session.ts";
import type { OpenSurvey } from "./survey.ts";

type Document = Parameters<NonNullable<Parameters<typeof checkWith>[2]>>[0];

export interface PlannedChange extends Pick<OpenSurvey, "files" | "listFiles"> {
  before: Surveyor;
  after: Surveyor;
  /** The paths that it writes or removes. */
  paths: readonly string[];
  /** Text moves between these files, and takes its findings with it, except those on a file's size. */
  movesAmong?: readonly string[];
  /** Each list of agents that someone may run `check` for, the shortest first. `undefined` is those in use. */
  audiences: readonly (readonly AgentId[] | undefined)[];
  rules?: CheckOptions["rules"];
}

function optionsFor(session: Session, change: PlannedChange, view: Surveyor): CheckOptions {
  const { root, config } = session;
  const { rules, overrides, maxTokens, maxTotalTokens } = config.check ?? {};
  const added = change.paths.filter(
    (path) => view.source.lstat(path) && !change.before.source.lstat(path),
  );
  return {
    ...view.view,
    ...{ root, overrides, maxTokens, maxTotalTokens },
    files: [...change.files, ...added].filter((path) => view.source.lstat(path)),
    configured: configuredFiles(session),
    rules: { ...rules, ...change.rules },
    customRules: session.plugins.rules,
    git: repositoryGit(session),
    submodules: () => checkoutOf(session).submodules(),
    listFiles: () => change.listFiles()?.concat(added.map((path) => relativePosix(root, path))),
  };
}

function keyOf({ root }: Session, { movesAmong }: PlannedChange, finding: Finding): string {
  const path = movesAmong?.includes(finding.path) && !finding.size ? root : finding.path;
  return `${finding.severity} ${fingerprintOf({ ...finding, path }, root)}`;
}

/** A text that is checked today, and that keeps its words and its role, is not checked again. */
function newSuspects(
  session: Session,
  change: PlannedChange,
  agents: CheckOptions["agents"],
  readsTexts: boolean,
) {
  const run = (view: Surveyor, isAsked: (document: Document) => boolean): Suspect[] => {
    // A copy that `sync` made is judged by its source.
    const isRead = (document: Document): boolean =>
      readsTexts && isAsked(document) && readMark(document.text)?.isEdited !== false;
    return checkWith(view, { ...optionsFor(session, change, view), agents }, isRead).suspects;
  };
  const written = new Set(change.paths);
  const roles = new Map<string, string>();
  const before = run(change.before, ({ path, kind, folders }) => {
    roles.set(path, `${kind} ${folders.toSorted()}`);
    return written.has(path);
  });
  const hasNewRole = new Set<string>();
  const after = run(change.after, ({ path, kind, folders }) => {
    const isSame = roles.get(path) === `${kind} ${folders.toSorted()}`;
    if (!isSame && roles.has(path) && !written.has(path)) hasNewRole.add(path);
    return written.has(path) || !isSame;
  });
  const recast = new Set(after.flatMap(({ path }) => (hasNewRole.has(path) ? path : [])));
  const known =
    recast.size > 0
      ? run(change.before, ({ path }) => written.has(path) || recast.has(path))
      : before;
  const old = groupBy(known, (suspect) => keyOf(session, change, suspect));
  return after.flatMap((now) => {
    const was = old.get(keyOf(session, change, now))?.pop();
    // What is made of a claim depends on where its text stands.
    const isOpen = now.claim && (was?.path !== now.path || recast.has(now.path));
    return !was || isOpen ? { now, was } : [];
  });
}

/** The errors and warnings that `change` would add. The rules run before the first `await`. */
export async function newProblems(session: Session, change: PlannedChange): Promise<Finding[]> {
  if (change.paths.length === 0) return [];
  const pairs = change.audiences.flatMap((agents, i) =>
    newSuspects(session, change, agents, i === 0),
  );
  const problemsAmong = async (suspects: readonly Suspect[]) => {
    const { findings = [] } = suspects.length > 0 ? await settleNow(session, suspects) : {};
    const problems = findings.filter(({ severity }) => severity !== "info");
    return groupBy(problems, (finding) => keyOf(session, change, finding));
  };
  const now = await problemsAmong(pairs.map((pair) => pair.now));
  const was = await problemsAmong(pairs.flatMap((pair) => (now.size > 0 && pair.was) || []));
  return [...now].flatMap(([key, [first]]) => (was.has(key) ? [] : first));
}
