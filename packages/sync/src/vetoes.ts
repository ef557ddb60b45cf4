/* A plan must give `check` nothing new to report. What does is taken out, and the plan is made again. */
import type { AgentId } from "@lorewalk/agents";
import type { Surveyor } from "@lorewalk/agents/internal";
import type { Diagnostic } from "@lorewalk/core";
import type { Veto } from "./job.ts";
import type { Tree } from "./tree.ts";

/** An error or a warning of `check`. */
export interface Problem extends Diagnostic {
  /** The same in two states of the repository. */
  key: string;
  agents?: readonly AgentId[];
}

/** What `check` reports of one state of the repository. sync is beside it, and cannot ask it itself. */
export type Checker = (
  view: Surveyor,
  files: readonly string[],
  agents: readonly AgentId[],
) => Problem[];

/** The problems that `after` has and `before` has not. */
export function newProblems(
  check: Checker,
  before: Tree,
  after: Tree,
  agents: readonly AgentId[],
): Problem[] {
  const problemsIn = ({ surveyor, job, edits }: Tree): Problem[] => {
    const files = [...new Set([...job.files, ...edits.keys()])];
    return check(
      surveyor,
      files.filter((path) => surveyor.source.lstat(path)),
      agents,
    );
  };
  const found = after === before ? [] : problemsIn(after);
  const old = new Set(found.length > 0 ? problemsIn(before).map(({ key }) => key) : []);
  return found.filter(({ key }) => !old.has(key));
}

/** First the file with the problem is kept from the agents. If that is not enough, its folder is kept from all. */
export function vetoesFor(tree: Tree, problem: Problem, isRepeat: boolean): Veto[] {
  const { names } = tree.job;
  const { rule, path, line, agents, message, hint } = problem;
  const sources = tree.edits.get(path)?.sources ?? [];
  const place = `${names.name(path)}${line && line > 1 ? `:${line}` : ""}`;
  const reason = `is not passed on, since check would then report ${rule} in ${place}`;
  const account = {
    cause: "would-warn",
    reason,
    remedy: [message, hint].filter(Boolean).join(" "),
  } as const;
  if (isRepeat) return [{ path: names.file(path).folder, isFolder: true, account }];
  return [path, ...sources].map((own) => ({ path: own, isFolder: false, agents, account }));
}

/** For a problem that no veto took away. */
export const warningOf = ({ rule, path, line, message }: Problem): Diagnostic => ({
  rule: "sync-adds-finding",
  severity: "warning",
  path,
  line,
  message: `After these changes, check reports ${rule} here. ${message}`,
});
