import type { WholeEdit } from "@lorewalk/edits";
import { barFor } from "../intent.ts";
import { type View, withEdits } from "../sessions.ts";
import type { Tree } from "../tree.ts";
import type { Account } from "../types.ts";
import { contentKey } from "../views.ts";
import { objectionsTo, type Standing } from "./conditions.ts";
import { lossesSince, type Miss, type Outcome, outcomeOf } from "./outcome.ts";

/** What a layout does for one agent in one folder. Less is better in each. */
export interface Score {
  lost: number;
  objections: readonly Account[];
  gaps: number;
  repeatedTokens: number;
  /** The gaps that another file might close. */
  open: readonly Miss[];
  /** One of the folder's own texts comes twice. */
  repeats: boolean;
}

/** The score of a layout under which the sessions of `standing` come to be as `after`. */
export function scoreOf({ job }: Tree, standing: Standing, after: readonly Outcome[]): Score {
  const { agent, folder, bars, before } = standing;
  const { neverReads } = job.names.catalog.agent(agent).sharing ?? {};
  const isOpen = ({ visit }: Outcome, { guide, folder: home, why }: Miss): boolean => {
    if (neverReads === "below" && visit === "read") return false;
    if (neverReads === "above" && (visit === "below" || home !== folder)) return false;
    if (guide.kind === "import" && why && why.cause !== "import-outside") return false;
    return why?.cause !== "cap" && !barFor(bars.get(guide.id), agent);
  };
  const repeated = after.flatMap((outcome) => outcome.repeated);
  return {
    lost: after === before ? 0 : lossesSince(before, after),
    objections: after === before ? [] : objectionsTo(job, standing, after),
    gaps: after.reduce((sum, { missed }) => sum + missed.length, 0),
    repeatedTokens: repeated.reduce((sum, { tokens }) => sum + tokens, 0),
    open: after.flatMap((outcome) => outcome.missed.filter((miss) => isOpen(outcome, miss))),
    repeats: after.some(({ twice }) =>
      twice.some(({ id }) => folder.guides.some((guide) => guide.id === id)),
    ),
  };
}

/** The sessions of `standing` in `view`, without resolving those that a layout cannot tell apart. */
function outcomesIn(view: View, { agent, folder, before }: Standing): Outcome[] {
  const { neverReads, ignoresImports } = view.catalog.agent(agent).sharing ?? {};
  const start = outcomeOf(view, agent, folder, "start");
  return before.map((was) => {
    const { visit, cwd } = was;
    if (visit === "start") return start;
    if (neverReads === (visit === "read" ? "below" : "above")) return was;
    return visit === "below" && ignoresImports
      ? { ...start, visit, cwd }
      : outcomeOf(view, agent, folder, visit);
  });
}

/**
 * What `layout` does for the sessions of `standing`. It is a function of its arguments and the
 * files, so it is kept under the layout's content: a search that comes back to a layout, and the
 * next plan's search, find it there.
 */
export function scoreIn(tree: Tree, standing: Standing, layout: readonly WholeEdit[]): Score {
  const { agent, folder, bars, before } = standing;
  let key = folder.path;
  for (const edit of layout) key += `\0${edit.path}${contentKey(edit)}`;
  const after = (): readonly Outcome[] =>
    layout.length > 0 ? outcomesIn(withEdits(tree.surveyor, layout), standing) : before;
  return tree
    .kept<Score>(`scores of ${agent}`)
    .get(key, () => scoreOf(tree, standing, after()), [folder, before, bars]);
}
