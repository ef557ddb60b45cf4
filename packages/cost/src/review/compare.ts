import type { AgentContext } from "@lorewalk/agents";
import type { Surveyor, SurveyPlan } from "@lorewalk/agents/internal";
import { traitsOf } from "@lorewalk/agents/internal/kinds";
import { estimateTokens } from "@lorewalk/core";
import { comparePaths, isInside, maskNamedSecrets } from "@lorewalk/core/internal";
import { sessionOn } from "../diff.ts";
import { sum } from "../tokens.ts";
import { hunksOf, markMoves } from "./lines.ts";
import { Losses } from "./losses.ts";
import { byEffect, ReachIndex } from "./told.ts";
import type { TreeChange } from "./tree-change.ts";
import type { Comparison, FileChange, Inventoried, NamedByHook } from "./types.ts";

export interface Compared {
  surveyor: Surveyor;
  /** The agents' files, and any other to show if it has changed. */
  files: readonly string[];
  inventory: readonly Inventoried[];
  hooks: readonly NamedByHook[];
}

const tokensOf = ({ launch, listed }: AgentContext): number =>
  sum([...launch, ...listed], ({ tokens }) => tokens ?? 0);

/** In prose and code, a plain word after "key:" is seldom a secret, and the reviewer needs it. */
const masked = (text: string, isData = false): string =>
  maskNamedSecrets(text, (value) =>
    isData || /^(?=.*\d)(?=.*[a-z])[\w+=-]{10,}[.,]?$/i.test(value)
      ? "*".repeat(value.length)
      : value,
  );

function fileChanges(
  side: Surveyor,
  change: TreeChange,
  paths: readonly string[],
  [was, is]: readonly [ReachIndex, ReachIndex],
): FileChange[] {
  return [...new Set(paths)].sort(comparePaths).flatMap((path): FileChange[] => {
    const from = change.renamedFrom(path);
    const [before, after] = [change.textBefore(from ?? path), change.textAfter(path)];
    if (!from && !change.hasChanged(path)) return [];
    const [reach, reachBefore] = [is.of(path), was.of(from ?? path)];
    const link = change.after.source.readLink(path);
    const oldText = change.before.source.readLink(from ?? path) ? "" : (before ?? "");
    const newText = link ? "" : (after ?? "");
    const { how = "settings" } = reach[0] ?? reachBefore[0] ?? {};
    const file = is.files.get(path) ?? was.files.get(from ?? path);
    const isData = file && traitsOf(file).isData;
    const existed = change.before.source.lstat(path) !== undefined;
    const edit = !change.after.source.lstat(path) ? "removed" : existed ? "changed" : "added";
    return [
      {
        path,
        change: from ? "renamed" : edit,
        ...(from && { from }),
        kind:
          side.file(path).known[0]?.kind ??
          (how === "injected" && file?.kind !== "note"
            ? how
            : (file?.kind ?? (how === "settings" ? how : "import"))),
        ...(file?.problem && { unknown: file.problem }),
        ...(link && { link }),
        hunks: hunksOf(masked(oldText, isData), masked(newText, isData)),
        tokens: estimateTokens(newText) - estimateTokens(oldText),
        reach,
        reachBefore,
      },
    ];
  });
}

/** What a change does to the agents of `plan`, whose folders are named as they are after it. */
export function compareStates(
  before: Compared,
  after: Compared,
  change: TreeChange,
  plan: SurveyPlan,
): Comparison {
  const { root, agents, folders } = plan;
  const pathAfter = (path: string): string => change.pathAfter(path);
  const oldFolders = before.files.map((path) => before.surveyor.file(path).folder);
  const renamed = new Map(oldFolders.map((folder) => [pathAfter(folder), folder]));
  const folderBefore = (folder: string): string => renamed.get(folder) ?? folder;
  const gone = oldFolders.filter((folder) => !after.surveyor.source.stat(folder));
  const explored = [...new Set([...folders.map(folderBefore), ...gone])];
  const was = new ReachIndex(before.surveyor, before, agents);
  const is = new ReachIndex(after.surveyor, after, agents);
  const sessions = agents.map((agent) => {
    const launches = folders.map((folder): [AgentContext, AgentContext] => {
      const pair: [AgentContext, AgentContext] = [
        sessionOn(before.surveyor, agent, folderBefore(folder)),
        sessionOn(after.surveyor, agent, folder),
      ];
      was.addLaunch(pair[0], folder);
      is.addLaunch(pair[1], folder);
      return pair;
    });
    const reads: [AgentContext, AgentContext] = [
      sessionOn(before.surveyor, agent, root, explored),
      sessionOn(after.surveyor, agent, root, folders),
    ];
    was.addReads(reads[0], pathAfter);
    is.addReads(reads[1], (folder) => folder);
    return { agent, launches, reads };
  });

  const paths = [...[...before.files, ...was.paths].map(pathAfter), ...after.files, ...is.paths];
  // A path through a linked folder is shown once, where the file really is.
  const isOwn = (path: string): boolean => isInside(path, root) && change.isTracked(path);
  const changes = fileChanges(after.surveyor, change, paths.filter(isOwn), [was, is]);
  markMoves(
    changes.filter(
      (file) =>
        file.kind === "import" || file.kind === "injected" || traitsOf(file).sent !== "nothing",
    ),
  );

  const losses = new Losses(before.surveyor, after.surveyor, change, changes);
  for (const { launches, reads } of sessions) {
    const pairs = [reads, ...launches.slice(1)];
    losses.compare(
      pairs,
      pairs.map(([, context]) => context),
    );
  }
  const tokens = sessions.flatMap(({ agent, launches }) => {
    const all = launches.map(([old, now]) => tokensOf(now) - tokensOf(old));
    const amounts = all.filter(Boolean).sort((a, b) => a - b);
    const [least = 0, most = 0] = [amounts[0], amounts.at(-1)];
    return least ? { agent, directories: folders.filter((_, i) => all[i]), least, most } : [];
  });
  return {
    changes,
    tokens: byEffect(tokens),
    lost: losses
      .list()
      .map((loss) => ({ ...loss, lines: masked(loss.lines.join("\n")).split("\n") })),
  };
}
