import { dirname, resolve } from "node:path";
import type { AgentContext, AgentId, Cap, Omission } from "@lorewalk/agents";
import { groupBy, once } from "@lorewalk/core/internal";
import { arrivalsOf, type Shares, sharesOf, textsLost } from "@lorewalk/edits";
import { isSwitchedOff } from "../intent.ts";
import { sharedWith } from "../passages.ts";
import { textsSent, type View } from "../sessions.ts";
import { type Text, type TextId, textAt, textIdAt, textsBehind } from "../texts.ts";
import type { Tree } from "../tree.ts";
import type { SyncDuplicate } from "../types.ts";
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

/** A file with text of its own that a session gets. */
export interface Got {
  /** Its real path. */
  path: string;
  text: Text;
  /** The real path of the file that imports it. */
  importedBy: string | undefined;
}

/** An import that leads nowhere. */
export interface Sought {
  path: string;
  written: string;
  /** It would lead to a file, but the agent takes it from the folder of a link to the importer. */
  isMislaid: boolean;
}

/** What one session gets. */
export interface Outcome {
  visit: Visit;
  cwd: string;
  /** The share of each text that arrives, by its id. */
  got: Shares<TextId>;
  /** The first file of each of those texts. */
  files: Got[];
  wanted: number;
  missed: Miss[];
  repeated: Omit<SyncDuplicate, "agent" | "directory">[];
  /** The whole texts that come again, each with the file that brings the repeat about. */
  twice: { id: TextId; path: string; by: string }[];
  /** The texts that a setting keeps from the agent. */
  off: { id: TextId; by: Omission }[];
  sought: Sought[];
  caps: readonly Cap[];
  settingsFiles: readonly string[];
}

function arrivalsIn({ source }: View, context: AgentContext, visit: Visit) {
  const arrivals = arrivalsOf(context);
  const files: Got[] = [];
  const repeated: Outcome["repeated"] = [];
  const twice: Outcome["twice"] = [];
  const cuts = new Map<TextId, Miss["why"]>();
  const ids = new Map<string, TextId[]>();
  for (const { realPath: path, entry, importedBy: importer } of arrivals) {
    const text = textAt(source, path);
    if (!text?.body || text.pointsAt) continue;
    ids.set(path, [text.body]);
    const importedBy = importer && source.realPath(importer);
    const first = files.find((file) => file.text.body === text.body);
    // What the root's launch repeats is counted at the root.
    if (visit !== "read" || entry.trigger) {
      const shared = first ? undefined : sharedWith(text, files);
      if (shared) repeated.push({ path, tokens: shared.tokens, sharedWith: shared.most.path });
      if (first) {
        repeated.push({ path, tokens: text.tokens() });
        twice.push({ id: text.body, path, by: importedBy ?? first.importedBy ?? entry.path });
      }
    }
    if (!first) files.push({ path, text, importedBy });
    if (entry.cut && entry.realPath === path) {
      const { line, reason, remedy } = entry.cut;
      cuts.set(text.body, { cause: "cap", reason: `is cut at line ${line}: ${reason}`, remedy });
    }
  }
  return { got: sharesOf(arrivals, (path) => ids.get(path) ?? []), files, repeated, twice, cuts };
}

export function outcomeOf(view: View, agent: AgentId, folder: Folder, visit: Visit): Outcome {
  const { source, root, catalog } = view;
  const cwd = { start: folder.path, below: folder.plainChild as string, read: root }[visit];
  const context = textsSent(view, agent, cwd, visit === "read" ? folder.path : undefined);
  const { omitted, caps, settingsFiles } = context;
  const { got, files, repeated, twice, cuts } = arrivalsIn(view, context, visit);
  const omissions = once(() => groupBy(omitted, ({ path }) => textIdAt(source, path)));
  const whyNot = ({ id }: Guide): Miss["why"] => {
    const own = omissions().get(id);
    return cuts.get(id) ?? own?.find(({ cause }) => cause !== "not-read") ?? own?.[0];
  };
  // An agent that has rules gets those for all files as translations.
  const hasRules = catalog.agent(agent).scoping !== undefined;
  const seen = new Set<TextId>();
  const missed: Miss[] = [];
  let wanted = 0;
  for (const at of visit === "read" ? [folder] : chainOf(folder)) {
    for (const guide of at.guides) {
      if ((guide.kind === "rule" && hasRules) || seen.has(guide.id)) continue;
      seen.add(guide.id);
      if (guide.kind !== "rule") wanted++;
      if (got.get(guide.id) !== 1) missed.push({ guide, folder: at, why: whyNot(guide) });
    }
  }
  const off = omitted
    .filter(isSwitchedOff)
    .flatMap((by) =>
      textsBehind(source, by.path).map((path) => ({ id: textIdAt(source, path) ?? "", by })),
    )
    .filter(({ id }) => !got.has(id));
  const sought = omitted
    .filter(({ cause }) => cause === "import-missing")
    .map(({ path, by, written = "" }) => {
      const importer = source.realPath(by?.path ?? cwd) ?? cwd;
      const meant = source.stat(resolve(dirname(importer), written.slice(1)));
      return { path, written, isMislaid: meant?.type === "file" };
    });
  return {
    visit,
    cwd,
    got,
    files,
    wanted,
    missed,
    repeated,
    twice,
    off,
    sought,
    caps,
    settingsFiles,
  };
}

/** What `agent` gets in each session that `folder` stands for. The start in it comes first. */
function outcomesOf(view: View, agent: AgentId, folder: Folder): Outcome[] {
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
