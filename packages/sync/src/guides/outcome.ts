import type { AgentContext, AgentId, Cap, Omission } from "@lorewalk/agents";
import { groupBy, once } from "@lorewalk/core/internal";
import type { Sessions } from "../stages.ts";
import { type TextId, textAt, textIdAt } from "../texts.ts";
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
  got: Map<TextId, number>;
  wanted: number;
  missed: Miss[];
  repeated: { path: string; tokens: number }[];
  caps: readonly Cap[];
}

function arrivalsOf({ launch, onRead }: AgentContext) {
  return [...launch, ...onRead]
    .filter(({ inline, globs }) => !inline && !globs)
    .flatMap(({ realPath, cut, trigger, inlined = [] }) => [
      { realPath, cut, trigger },
      ...inlined.map((file) => ({ realPath: file.realPath, cut: undefined, trigger })),
    ]);
}

function outcomeOf(sessions: Sessions, agent: AgentId, folder: Folder, visit: Visit) {
  const { source, root, catalog } = sessions.surveyor;
  const cwd = { start: folder.path, below: folder.plainChild as string, read: root }[visit];
  const context = sessions.start(agent, cwd, visit === "read" ? folder.path : undefined);
  const got: Outcome["got"] = new Map();
  const repeated: Outcome["repeated"] = [];
  const cuts = new Map<TextId, Miss["why"]>();
  for (const { realPath, cut, trigger } of arrivalsOf(context)) {
    const id = textIdAt(source, realPath);
    if (id === undefined) continue;
    // What the root's launch repeats is counted at the root.
    if (got.has(id) && (visit !== "read" || trigger))
      repeated.push({
        path: realPath,
        tokens: textAt(source, realPath)?.tokens() ?? 0,
      });
    got.set(id, Math.max(got.get(id) ?? 0, cut ? cut.keptBytes / cut.totalBytes : 1));
    if (cut) {
      const reason = `is cut at line ${cut.line}: ${cut.reason}`;
      cuts.set(id, { cause: "cap", reason, remedy: cut.remedy });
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
export function outcomesOf(sessions: Sessions, agent: AgentId, folder: Folder): Outcome[] {
  const visits: Visit[] = ["start"];
  if (folder.plainChild) visits.push("below");
  if (folder.parent) visits.push("read");
  return visits.map((visit) => outcomeOf(sessions, agent, folder, visit));
}

const isCapped = ({ why }: Miss): boolean => why?.cause === "cap";

/** How many texts arrive less whole than they did, or are newly cut off by a cap. */
export function lossesSince(before: readonly Outcome[], after: readonly Outcome[]): number {
  let lost = 0;
  for (const [i, was] of before.entries()) {
    const { got, missed } = after[i] as Outcome;
    for (const [id, share] of was.got) if ((got.get(id) ?? 0) < share) lost++;
    lost += Math.max(0, missed.filter(isCapped).length - was.missed.filter(isCapped).length);
  }
  return lost;
}

/** The outcomes in every folder, by the folder's path and then by agent. */
export type Assessment = Map<string, Map<AgentId, Outcome[]>>;

/** Adds the outcomes of `agents` to `assessment`, in place of any that it has. */
export function assess(
  sessions: Sessions,
  agents: readonly AgentId[],
  folders: readonly Folder[],
  assessment: Assessment = new Map(),
): Assessment {
  const tables = agents.map((id) => [id, sessions.kept<Outcome[]>(`outcomes of ${id}`)] as const);
  for (const folder of folders) {
    const own = assessment.get(folder.path) ?? new Map<AgentId, Outcome[]>();
    for (const [agent, table] of tables) {
      const compute = (): Outcome[] => outcomesOf(sessions, agent, folder);
      own.set(agent, table.get(folder.path, compute, [folder]));
    }
    assessment.set(folder.path, own);
  }
  return assessment;
}
