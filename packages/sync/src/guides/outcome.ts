import type { AgentId, Cap, Omission } from "@lorewalk/agents";
import { groupBy, once } from "@lorewalk/core/internal";
import { arrivalsOf, type Shares, sharesOf, textsLost } from "@lorewalk/edits";
import { textsSent, type View } from "../sessions.ts";
import { type TextId, textAt, textIdAt } from "../texts.ts";
import type { Tree } from "../tree.ts";
import { chainOf, type Folder, type Guide } from "./folders.ts";

/**
 * The sessions that a folder's guides must reach: one started in it, one started in a plain folder
 * below it, and one started at the root that reads a file in it.
 */
export type Visit = "start" | "below" | "read";

export interface Miss {
  guide: Guide;
  /** The folder that the guide governs. */
  folder: Folder;
  /** The agent's own account of it, if it has one. */
  why: Pick<Omission, "cause" | "reason" | "remedy"> | undefined;
}

/** What one session gets. */
export interface Outcome {
  visit: Visit;
  cwd: string;
  /** The share of each text that arrives, by its id. */
  got: Shares<TextId>;
  wanted: number;
  missed: Miss[];
  repeated: { path: string; tokens: number }[];
  caps: readonly Cap[];
}

function outcomeOf(view: View, agent: AgentId, folder: Folder, visit: Visit): Outcome {
  const { source, root, catalog } = view;
  const cwd = { start: folder.path, below: folder.plainChild as string, read: root }[visit];
  const context = textsSent(view, agent, cwd, visit === "read" ? folder.path : undefined);
  const arrivals = arrivalsOf(context);
  const got = sharesOf(arrivals, (path) => [textIdAt(source, path) ?? []].flat());
  const repeated: Outcome["repeated"] = [];
  const cuts = new Map<TextId, Miss["why"]>();
  const arrived = new Set<TextId>();
  for (const { realPath, entry } of arrivals) {
    const id = textIdAt(source, realPath);
    if (id === undefined) continue;
    // What the root's launch repeats is counted at the root.
    if (arrived.has(id) && (visit !== "read" || entry.trigger))
      repeated.push({ path: realPath, tokens: textAt(source, realPath)?.tokens() ?? 0 });
    arrived.add(id);
    if (entry.cut && entry.realPath === realPath) {
      const { line, reason, remedy } = entry.cut;
      cuts.set(id, { cause: "cap", reason: `is cut at line ${line}: ${reason}`, remedy });
    }
  }
  const omissions = once(() => groupBy(context.omitted, ({ path }) => textIdAt(source, path)));
  const whyNot = ({ id }: Guide): Miss["why"] => {
    const own = omissions().get(id);
    return cuts.get(id) ?? own?.find(({ cause }) => cause !== "not-read") ?? own?.[0];
  };
  // An agent that has rules gets those for all files as translations.
  const hasRules = catalog.agent(agent).scoping !== undefined;
  const seen = new Set<TextId>();
  const wanted = (visit === "read" ? [folder] : chainOf(folder))
    .flatMap((at) => at.guides.map((guide) => ({ guide, folder: at })))
    .filter(({ guide }) => guide.kind === "guide" || !hasRules)
    .filter(({ guide }) => seen.size < seen.add(guide.id).size);
  const missed = wanted
    .filter(({ guide }) => got.get(guide.id) !== 1)
    .map((miss) => ({ ...miss, why: whyNot(miss.guide) }));
  const count = wanted.filter(({ guide }) => guide.kind === "guide").length;
  return { visit, cwd, got, wanted: count, missed, repeated, caps: context.caps };
}

/** What `agent` gets in each session that `folder` stands for. The start in it comes first. */
export function outcomesOf(view: View, agent: AgentId, folder: Folder): Outcome[] {
  const visits: Visit[] = ["start"];
  if (folder.plainChild) visits.push("below");
  if (folder.parent) visits.push("read");
  return visits.map((visit) => outcomeOf(view, agent, folder, visit));
}

const isCapped = ({ why }: Miss): boolean => why?.cause === "cap";

/** How many texts arrive less whole than they did, or are newly cut off by a cap. */
export function lossesSince(before: readonly Outcome[], after: readonly Outcome[]): number {
  let lost = 0;
  for (const [i, was] of before.entries()) {
    const { got, missed } = after[i] as Outcome;
    lost += textsLost(was.got, got).length;
    lost += Math.max(0, missed.filter(isCapped).length - was.missed.filter(isCapped).length);
  }
  return lost;
}

/** The outcomes in every folder, by the folder's path and then by agent. */
export type Assessment = Map<string, Map<AgentId, Outcome[]>>;

/** Adds the outcomes of `agents` to `assessment`, in place of any that it has. */
export function assess(
  tree: Tree,
  agents: readonly AgentId[],
  folders: readonly Folder[],
  assessment: Assessment = new Map(),
): Assessment {
  const tables = agents.map((id) => [id, tree.kept<Outcome[]>(`outcomes of ${id}`)] as const);
  for (const folder of folders) {
    const own = assessment.get(folder.path) ?? new Map<AgentId, Outcome[]>();
    for (const [agent, table] of tables) {
      const compute = (): Outcome[] => outcomesOf(tree.surveyor, agent, folder);
      own.set(agent, table.get(folder.path, compute, [folder]));
    }
    assessment.set(folder.path, own);
  }
  return assessment;
}
