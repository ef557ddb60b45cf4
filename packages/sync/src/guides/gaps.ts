import { join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import type { Agent } from "@lorewalk/agents/internal";
import { isInside } from "@lorewalk/core/internal";
import { type Findings, noFindings } from "../findings.ts";
import { barFor } from "../intent.ts";
import { blockedBy } from "../obstacles.ts";
import { textAt } from "../texts.ts";
import type { Tree } from "../tree.ts";
import type { Account } from "../types.ts";
import { asNearCopy } from "./conditions.ts";
import { chainOf, type Folder } from "./folders.ts";
import { settingsPath } from "./keys.ts";
import type { Miss, Outcome } from "./outcome.ts";
import { scoreIn } from "./score.ts";
import { editFor, slotNames, slotOf } from "./slots.ts";
import { type Assessed, standingOf } from "./state.ts";

/** Why the plainest link that could close a gap is not in the plan, if a condition forbids it. */
function objectionToLink(state: Assessed, agent: Agent, { folder, guide }: Miss) {
  const { tree, assessment } = state;
  const name = slotNames(tree, [agent]).find((own) => slotOf(tree, folder, own).state === "free");
  if (!name || guide.kind === "import") return undefined;
  const form = tree.job.style === "link" && guide.kind === "guide" ? "link" : "import";
  const layout = [editFor(folder, name, { form, guides: [folder.guides.indexOf(guide)] })];
  const agents = [agent.id, ...(assessment.get(folder.path)?.keys() ?? [])];
  return agents.flatMap((id) => scoreIn(tree, standingOf(state, id, folder), layout).objections)[0];
}

/** Why sync must not give `agent` what it misses in the guide's own folder, if it must not. */
function refusalOf(state: Assessed, agent: Agent, miss: Miss, home: Outcome, isFinal: boolean) {
  const { tree, bars } = state;
  const { folder, guide } = miss;
  const text = textAt(tree.source, guide.path);
  return (
    barFor(bars.get(folder)?.get(guide.id), agent.id) ??
    (text && !home.got.has(guide.id) ? asNearCopy(tree.job, folder, text, home) : undefined) ??
    (isFinal ? objectionToLink(state, agent, miss) : undefined)
  );
}

function outside({ job }: Tree, why: NonNullable<Miss["why"]>): Account {
  const link = job.style === "import" ? " A link would not be dropped." : "";
  return { cause: "import-outside", reason: why.reason, remedy: `${why.remedy}${link}` };
}

/** Why a session in the guide's own folder misses it. */
function accountAtHome(
  tree: Tree,
  agent: Agent,
  { folder, guide, why }: Miss,
  got: Outcome["got"],
): Account {
  const main = join(folder.path, agent.files[0]?.name ?? "");
  const name = tree.job.names.name(main);
  const cap = agent.syncKeys?.find(({ takes }) => takes === "cap");
  const blocked = cap && blockedBy(tree, tree.job.root, settingsPath(tree, cap));
  if (why?.cause === "cap") {
    return {
      cause: "cap",
      reason: why.reason,
      remedy: [why.remedy, blocked].filter(Boolean).join(" "),
    };
  }
  if (guide.kind === "import" && why?.cause !== "import-outside") {
    const [importer] = folder.guides.filter(
      ({ id, imports }) => got.has(id) && imports.includes(guide.path),
    );
    if (why?.cause === "import-unsupported" || (importer && !why)) {
      const reason = `is only imported, and ${agent.name} does not follow that import`;
      return {
        cause: "no-imports",
        reason,
        remedy: "Paste its text in, or tell the agent in words to read it.",
      };
    }
    if (!why) {
      const reason = `is imported by a file that ${agent.name} does not get`;
      return { cause: "not-read", reason, remedy: "Close that gap first." };
    }
  }
  if (why?.cause === "import-outside") return outside(tree, why);
  const isPassedOver = !why || ["hidden", "not-read", "import-unsupported"].includes(why.cause);
  if (!isPassedOver) return { cause: "other", reason: why.reason, remedy: why.remedy ?? "" };
  const reason = why?.reason ?? `has a name that ${agent.name} does not read`;
  const other = folder.guides.find(({ id, kind }) => kind === "guide" && got.has(id));
  if (other) {
    const others = slotNames(tree, [agent]).map((own) => join(folder.path, own));
    const barred = others.map(
      (path) => !tree.source.lstat(path) && blockedBy(tree, folder.path, path),
    );
    const rival = tree.job.names.name(other.path);
    return {
      cause: "second-guide",
      reason: `is skipped, because ${agent.name} loads ${rival} from the same folder instead`,
      remedy: ["Merge the two into one file, and run sync again.", barred.find(Boolean)]
        .filter(Boolean)
        .join(" "),
    };
  }
  if (tree.source.lstat(main))
    return { cause: "not-read", reason, remedy: why?.remedy ?? `Remove ${name}.` };
  const fallback =
    tree.job.style === "link" ? `Link ${name} to it.` : `Rename it to ${name}, or use links.`;
  const overCap = blocked && `${blocked} Without it, a link named ${name} may pass ${cap.key}.`;
  return {
    cause: "not-read",
    reason,
    remedy: blockedBy(tree, folder.path, main) ?? overCap ?? fallback,
  };
}

/** Why a session elsewhere misses a guide that the agent gets in the guide's own folder. */
function accountAway(
  tree: Tree,
  agent: Agent,
  { folder, why }: Miss,
  visit: Outcome["visit"],
): Account {
  const { root, names } = tree.job;
  const remedy = `Start ${agent.name} ${folder.path === root ? "at" : "in"} ${names.name(folder.path)}.`;
  if (why?.cause === "import-outside") return outside(tree, why);
  const place = visit === "read" ? "below" : "above";
  const reason = `is ${place} the start folder, from where ${agent.name} does not reach it`;
  return { cause: `${place}-start`, reason: why?.reason ?? reason, remedy };
}

const outcomesIn = ({ assessment }: Assessed, { id }: Agent, { path }: Folder): Outcome[] =>
  assessment.get(path)?.get(id) ?? [];

function accountOf(
  state: Assessed,
  agent: Agent,
  miss: Miss,
  { visit }: Outcome,
  isFinal: boolean,
): Account {
  const { tree, bars } = state;
  const [home] = outcomesIn(state, agent, miss.folder);
  if (home && visit !== "read" && miss.why?.cause === "cap")
    return accountAtHome(tree, agent, miss, home.got);
  const atHome = home?.missed.find(({ guide }) => guide.id === miss.guide.id);
  const barred = bars.get(miss.folder);
  if (!home || !atHome) {
    const bar = barFor(barred?.get(miss.guide.id), agent.id);
    return bar?.cause === "switched-off" ? bar : accountAway(tree, agent, miss, visit);
  }
  const account = (): Account =>
    refusalOf(state, agent, atHome, home, isFinal) ?? accountAtHome(tree, agent, atHome, home.got);
  // Every folder below gives the same account.
  return tree
    .kept<Account>(`accounts ${isFinal}`)
    .get(`${agent.id}\0${miss.folder.path}\0${miss.guide.path}`, account, [atHome, barred]);
}

/** What `agent` gets and misses in the sessions that `folder` stands for. */
function gapsIn(state: Assessed, agent: Agent, folder: Folder, isFinal: boolean): Findings {
  const outcomes = outcomesIn(state, agent, folder);
  const found = noFindings(agent.id);
  for (const outcome of outcomes) {
    const { visit, cwd: directory, wanted, repeated } = outcome;
    // A start below adds only what a better layout could give it, and the start above gets.
    const isNews = ({ guide, why }: Miss): boolean =>
      visit !== "below" ||
      (outcomes[0]?.got.get(guide.id) === 1 && why !== undefined && why.cause !== "not-read");
    const missed = outcome.missed.filter((miss) => miss.guide.kind !== "rule" && isNews(miss));
    if (visit !== "below") found.received += wanted - missed.length;
    for (const miss of missed) {
      const { cause, reason, remedy } = accountOf(state, agent, miss, outcome, isFinal);
      // It was never meant for this agent, so once is enough.
      if (cause === "agent-specific" && directory !== miss.folder.path) continue;
      const { path, kind } = miss.guide;
      found.gaps.push({ path, agent: agent.id, directory, kind, cause, reason, remedy });
    }
    for (const one of repeated) found.duplicates.push({ ...one, agent: agent.id, directory });
  }
  return found;
}

/**
 * What `agents` get and miss of the guides. Rules have their own account. Only of the gaps
 * that are final is it worth finding out why no link closes them.
 */
export function findGuideGaps(
  state: Assessed,
  agents: readonly AgentId[],
  isFinal: boolean,
): Findings[] {
  const { tree } = state;
  const folders = state.folders.filter(({ path }) => isInside(path, tree.job.dir));
  return agents.flatMap((id) => {
    const agent = tree.job.names.catalog.agent(id);
    const kept = tree.kept<Findings>(`guide gaps of ${id} ${isFinal}`);
    const repeats = new Set<string>();
    const isFirst = ({ path }: { path: string }): boolean => repeats.size < repeats.add(path).size;
    return folders.map((folder) => {
      const given = chainOf(folder).map((at) => outcomesIn(state, agent, at));
      const found = kept.get(folder.path, () => gapsIn(state, agent, folder, isFinal), [
        ...given,
        state.bars.get(folder),
      ]);
      return { ...found, duplicates: found.duplicates.filter(isFirst) };
    });
  });
}
