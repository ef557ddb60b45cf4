import type { AgentId } from "@lorewalk/agents";
import { agentsInUse, Surveyor } from "@lorewalk/agents/internal";
import { changesOf } from "./changes.ts";
import { type Findings, tallyOf } from "./findings.ts";
import { barsIn } from "./guides/bars.ts";
import { type Folder, guidedFolders, haveSameGuides } from "./guides/folders.ts";
import { findGuideGaps } from "./guides/gaps.ts";
import { assess } from "./guides/outcome.ts";
import { planGuides } from "./guides/plan.ts";
import type { Assessed, Audience } from "./guides/state.ts";
import type { Job } from "./job.ts";
import { largeAdditions } from "./large.ts";
import { obstacleIn } from "./obstacles.ts";
import { findRuleGaps } from "./rules/gaps.ts";
import { Matches } from "./rules/globs.ts";
import { planRules } from "./rules/plan.ts";
import { findSkillGaps } from "./skills/gaps.ts";
import { planInherited } from "./skills/inherited.ts";
import { planSkills } from "./skills/plan.ts";
import { Tree } from "./tree.ts";
import type { PlanSyncOptions, SyncPlan } from "./types.ts";
import { unneededIn } from "./unneeded.ts";
import { leftAlone, removeOrphans } from "./upkeep.ts";
import { Views } from "./views.ts";

/** Each round leaves fewer gaps than the last. Real repositories need two. */
const MAX_ROUNDS = 8;

/** A new file can show one more agent to be in use, as it would to the next run. */
function audienceOf(tree: Tree, earlier?: Audience): Audience {
  const { agents, dir, names } = tree.job;
  const used = agentsInUse(tree.surveyor, tree.files, dir);
  const inOrder = (ids: readonly AgentId[]): AgentId[] =>
    names.catalog.agents.map(({ id }) => id).filter((id) => ids.includes(id));
  const served = inOrder(
    agents?.map((id) => names.catalog.agent(id).id) ?? [...used, ...(earlier?.served ?? [])],
  );
  return { served, all: inOrder([...served, ...used, ...(earlier?.all ?? [])]) };
}

class Rounds {
  readonly #matches: Matches;
  readonly #assessed = new WeakMap<Tree, Omit<Assessed, "bars">>();

  constructor(matches: Matches) {
    this.#matches = matches;
  }

  /** Resolves only the folders and agents that are not yet known of `tree`. */
  assess(tree: Tree, agents: readonly AgentId[]): Assessed {
    const known = this.#assessed.get(tree);
    const folders = known?.folders ?? guidedFolders(tree);
    const assessment = known?.assessment ?? new Map();
    const missing = agents.filter((id) => !assessment.get(tree.job.root)?.has(id));
    assess(tree, missing, folders, assessment);
    const state = { tree, folders, assessment };
    this.#assessed.set(tree, state);
    return { ...state, bars: barsIn(tree, folders, assessment) };
  }

  /** One round. It goes by nothing but `start`, so a second run repeats the last round. */
  improve(start: Tree, audience: Audience): Tree {
    let tree = start.with(removeOrphans(start));
    tree = tree.with(planRules(tree, this.#matches, audience.served));
    tree = tree.with(planSkills(tree, audience));
    tree = tree.with(planInherited(tree, guidedFolders(tree), audience.served));
    const after = planGuides(this.assess(tree, audience.all), audience);
    // A folder whose only guide was a pointer that has gone is no longer a folder with guides.
    if (after.tree !== tree && haveSameGuides(after.folders, guidedFolders(after.tree)))
      this.#assessed.set(after.tree, after);
    return after.tree;
  }

  findings(tree: Tree, audience: Audience, isFinal: boolean): Findings[] {
    const state = this.assess(tree, audience.all);
    return [
      ...findGuideGaps(state, audience.served, isFinal),
      ...findRuleGaps(tree, this.#matches, audience.served),
      ...findSkillGaps(tree, state.folders, audience),
    ];
  }
}

function settle(job: Job, matches: Matches) {
  const rounds = new Rounds(matches);
  const start = new Tree(job);
  let [tree, audience] = [start, audienceOf(start)];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const better = rounds.improve(tree, audience);
    if (better === tree) break;
    [tree, audience] = [better, audienceOf(better, audience)];
  }
  return { rounds, start, tree, audience };
}

/** A plan, with what it takes to ask `check` about it. */
export interface Draft extends Pick<Job, "names"> {
  plan: SyncPlan;
  audience: Audience;
  /** The repository without the changes, and with them. They hold until the next draft. */
  before: Surveyor;
  after: Surveyor;
}

function draftOf(job: Job, matches: Matches): Draft {
  const { rounds, start, tree, audience } = settle(job, matches);
  const after = rounds.findings(tree, audience, true);
  const before = tree === start ? after : rounds.findings(start, audience, false);
  const { folders } = rounds.assess(tree, audience.all);
  const { served } = audience;
  const plan: SyncPlan = {
    style: job.style,
    agents: served.map((agent) => ({
      agent,
      before: tallyOf(before, agent, start),
      after: tallyOf(after, agent, tree),
    })),
    changes: changesOf(start, tree),
    gaps: after.flatMap(({ gaps }) => gaps),
    gapsBefore: before.flatMap(({ gaps }) => gaps),
    duplicates: after.flatMap(({ duplicates }) => duplicates),
    large: largeAdditions(start, tree, folders[0] as Folder, served),
    unneeded: job.agents ? unneededIn(tree, folders, served) : [],
    diagnostics: leftAlone(tree),
  };
  return { plan, audience, names: job.names, before: start.surveyor, after: tree.surveyor };
}

/** The options that follow the repository. The others say what a planner is for. */
type State = Pick<
  PlanSyncOptions,
  "source" | "files" | "listFiles" | "obstacle" | "isPrivate" | "hasPrivateSkill"
>;

/** Plans one sync again and again, and repeats only the work that read what has changed. */
export class SyncPlanner {
  readonly #purpose: Omit<Job, keyof State | "views" | "vetoes">;
  readonly #obstacles = new Map<string, string | undefined>();
  #last: { files: State["files"]; views: Views; matches: Matches } | undefined;

  constructor(options: PlanSyncOptions) {
    const { root, dir = root, style = "link", agents, customAgents, only, exclude } = options;
    const names = new Surveyor(root, options);
    this.#purpose = { root, dir, style, agents, customAgents, only, exclude, names };
  }

  /**
   * `changed` has the paths at which `source` differs from the last plan's. Pass the same array of
   * `files` only while no path has come or gone: `listFiles` and `obstacle` are then not asked again.
   */
  draft(state: State & { vetoes?: Job["vetoes"] }, changed: Iterable<string> = []): Draft {
    const { source, files, obstacle, vetoes = [] } = state;
    const [last, known] = [this.#last, this.#obstacles];
    const isSameLayout = last?.files === files;
    const moved = isSameLayout ? [] : [...known].filter(([path, was]) => obstacle?.(path) !== was);
    for (const [path] of moved) known.delete(path);
    const { root, customAgents } = this.#purpose;
    const paths = [...changed, ...moved.map(([path]) => path)];
    const views = new Views({ root, customAgents, source }, last?.views, paths);
    const keptObstacle = (path: string): string | undefined => {
      if (!known.has(path)) known.set(path, obstacle?.(path));
      return known.get(path);
    };
    const job = { ...state, ...this.#purpose, obstacle: keptObstacle, views, vetoes };
    const matches = isSameLayout ? last.matches : new Matches(job);
    this.#last = { files, views, matches };
    return draftOf(job, matches);
  }
}

/** Says why sync would write nothing at a path that serves a folder, to follow the path's name. */
export function obstaclesFor(options: PlanSyncOptions) {
  const { root, dir = root, style = "link" } = options;
  const [names, views] = [new Surveyor(root, options), new Views(options, undefined, [])];
  const tree = new Tree({ ...options, dir, style, names, views, vetoes: [] });
  return (folder: string, path: string): string | undefined => obstacleIn(tree, folder, path);
}

/**
 * The changes that give each agent each guide, rule and skill once, and the gaps that are left.
 * Every change is tried on an overlay first. It only reads, and only through `source`.
 */
export function planSync(options: PlanSyncOptions): SyncPlan {
  return new SyncPlanner(options).draft(options).plan;
}
