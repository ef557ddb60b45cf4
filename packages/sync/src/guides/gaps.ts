import { join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import type { Manifest } from "@lorewalk/agents/manifests";
import { isInside } from "@lorewalk/core/internal";
import { type Findings, noFindings } from "../findings.ts";
import { blockedBy } from "../generated.ts";
import type { Tree } from "../tree.ts";
import type { SyncGap } from "../types.ts";
import { chainOf, type Folder } from "./folders.ts";
import { settingsPath } from "./keys.ts";
import type { Miss, Outcome } from "./outcome.ts";
import type { Assessed } from "./plan.ts";
import { slotNames } from "./slots.ts";

type Account = Pick<SyncGap, "cause" | "reason" | "remedy">;

/** Why a session in the guide's own folder misses it. */
function accountAtHome(
  tree: Tree,
  agent: Manifest,
  { folder, why }: Miss,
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
  agent: Manifest,
  { folder, why }: Miss,
  visit: Outcome["visit"],
): Account {
  const { root, names } = tree.job;
  const remedy = `Start ${agent.name} ${folder.path === root ? "at" : "in"} ${names.name(folder.path)}.`;
  if (why?.cause === "import-outside") {
    const link = tree.job.style === "import" ? " A link would not be dropped." : "";
    return { cause: why.cause, reason: why.reason, remedy: `${why.remedy}${link}` };
  }
  const place = visit === "read" ? "below" : "above";
  const reason = `is ${place} the start folder, from where ${agent.name} does not reach it`;
  return { cause: `${place}-start`, reason: why?.reason ?? reason, remedy };
}

const outcomesIn = ({ assessment }: Assessed, { id }: Manifest, { path }: Folder): Outcome[] =>
  assessment.get(path)?.get(id) ?? [];

function accountOf(state: Assessed, agent: Manifest, miss: Miss, { visit }: Outcome): Account {
  const { tree } = state;
  const [home] = outcomesIn(state, agent, miss.folder);
  if (home && visit !== "read" && miss.why?.cause === "cap")
    return accountAtHome(tree, agent, miss, home.got);
  const atHome = home?.missed.find(({ guide }) => guide.id === miss.guide.id);
  if (!home || !atHome) return accountAway(tree, agent, miss, visit);
  // Every folder below gives the same account.
  return tree
    .kept<Account>("accounts")
    .get(
      `${agent.id}\0${miss.folder.path}\0${miss.guide.path}`,
      () => accountAtHome(tree, agent, atHome, home.got),
      [atHome],
    );
}

/** What `agent` gets and misses in the sessions that `folder` stands for. */
function gapsIn(state: Assessed, agent: Manifest, folder: Folder): Findings {
  const outcomes = outcomesIn(state, agent, folder);
  const found = noFindings(agent.id);
  for (const outcome of outcomes) {
    const { visit, cwd: directory, wanted, repeated } = outcome;
    // A start below adds only what a better layout could give it, and the start above gets.
    const isNews = ({ guide, why }: Miss): boolean =>
      visit !== "below" ||
      (outcomes[0]?.got.get(guide.id) === 1 && why !== undefined && why.cause !== "not-read");
    const missed = outcome.missed.filter((miss) => miss.guide.kind === "guide" && isNews(miss));
    if (visit !== "below") found.received += wanted - missed.length;
    for (const miss of missed) {
      const { cause, reason, remedy } = accountOf(state, agent, miss, outcome);
      const { path } = miss.guide;
      found.gaps.push({ path, agent: agent.id, directory, kind: "guide", cause, reason, remedy });
    }
    for (const { path, tokens } of repeated)
      found.duplicates.push({ path, agent: agent.id, directory, tokens });
  }
  return found;
}

/** What `agents` get and miss of the guides. Rules have their own account. */
export function findGuideGaps(state: Assessed, agents: readonly AgentId[]): Findings[] {
  const { tree } = state;
  const folders = state.folders.filter(({ path }) => isInside(path, tree.job.dir));
  return agents.flatMap((id) => {
    const agent = tree.job.names.catalog.agent(id);
    const kept = tree.kept<Findings>(`guide gaps of ${id}`);
    const repeats = new Set<string>();
    const isFirst = ({ path }: { path: string }): boolean => repeats.size < repeats.add(path).size;
    return folders.map((folder) => {
      const given = chainOf(folder).map((at) => outcomesIn(state, agent, at));
      const found = kept.get(folder.path, () => gapsIn(state, agent, folder), given);
      return { ...found, duplicates: found.duplicates.filter(isFirst) };
    });
  });
}
