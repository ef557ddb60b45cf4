import type { AgentId } from "@lorewalk/agents";
import type { WholeEdit } from "@lorewalk/edits";
import { withEdits } from "../sessions.ts";
import type { Tree } from "../tree.ts";
import { contentKey } from "../views.ts";
import type { Folder } from "./folders.ts";
import { lossesSince, type Outcome, outcomesOf } from "./outcome.ts";

/** What a layout does for one agent. Less is better in each. */
export interface Score {
  lost: number;
  gaps: number;
  repeatedTokens: number;
}

function scoreOf(before: readonly Outcome[], after: readonly Outcome[]): Score {
  const score = { lost: lossesSince(before, after), gaps: 0, repeatedTokens: 0 };
  for (const { missed, repeated } of after) {
    score.gaps += missed.length;
    for (const { tokens } of repeated) score.repeatedTokens += tokens;
  }
  return score;
}

/**
 * What `layout` does for `agent` in the sessions that `folder` stands for, where it got `before`.
 * It is a function of its arguments and the files, so it is kept under the layout's content: a
 * search that comes back to a layout, and the next plan's search, find it there.
 */
export function scoreIn(
  tree: Tree,
  agent: AgentId,
  folder: Folder,
  before: readonly Outcome[],
  layout: readonly WholeEdit[],
): Score {
  const key = [folder.path, ...layout.map((edit) => edit.path + contentKey(edit))].join("\0");
  const after = (): readonly Outcome[] =>
    layout.length > 0 ? outcomesOf(withEdits(tree.surveyor, layout), agent, folder) : before;
  return tree
    .kept<Score>(`scores of ${agent}`)
    .get(key, () => scoreOf(before, after()), [folder, before]);
}
