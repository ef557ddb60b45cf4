import type { AgentId, Entry } from "@lorewalk/agents";
import type { Agent } from "@lorewalk/agents/internal";
import { groupBy, isInside } from "@lorewalk/core/internal";
import { originOf } from "../generated.ts";
import { isInScope } from "../guides/folders.ts";
import { textsSent } from "../sessions.ts";
import type { Tree } from "../tree.ts";
import { type Matches, prefixOf, type Scope } from "./globs.ts";
import { isRuleFile, type SourceRule, type Twins, twinsOf } from "./sources.ts";

export const twinsByFolder = (tree: Tree): Map<string, Twins[]> =>
  groupBy(
    twinsOf(tree).filter(
      ([{ folder }]) => isInScope(tree, folder) && isInside(folder, tree.job.dir),
    ),
    ([{ folder }]) => folder,
  );

export const scopeOf = (tree: Tree, { owner, folder, rule }: SourceRule): Scope => ({
  agent: owner,
  prefix: prefixOf(tree.job, folder),
  globs: rule.globs ?? [],
});

/** The entries by which `agent` gets each rule of `folder`, when it works there. */
export function deliveries(tree: Tree, agent: AgentId, folder: string): (twins: Twins) => Entry[] {
  const { launch, onRead } = textsSent(tree.surveyor, agent, folder, folder);
  const sent = [...launch, ...onRead].flatMap((entry) =>
    [entry, ...(entry.inlined ?? [])].map(({ realPath }) => ({
      entry,
      realPath,
      from: originOf(tree, realPath)?.sources ?? [],
    })),
  );
  return (twins) =>
    sent
      .filter(({ realPath, from }) =>
        twins.some(
          (twin) =>
            twin.realPath === realPath || (from.includes(twin.path) && isRuleFile(tree, realPath)),
        ),
      )
      .map(({ entry }) => entry);
}

export interface Delivery {
  /** The rule's files for which the agent does not get it. */
  missed: readonly string[] | "all";
  /** For some file, it comes from two copies. */
  isRepeated: boolean;
}

/** What `entries` make of a rule. A copy that a person keeps for `agent` has the right globs. */
export function deliveryOf(
  tree: Tree,
  matches: Matches,
  agent: Agent,
  twins: Twins,
  entries: readonly Entry[],
): Delivery {
  if (entries.length === 0) return { missed: "all", isRepeated: false };
  const borrowed = twins.find(({ realPath }) =>
    entries.some((entry) => entry.realPath === realPath),
  );
  const isOwn = twins.some(({ owner }) => owner === agent);
  if (!borrowed || !entries.every(({ globs }) => globs))
    return { missed: [], isRepeated: entries.length > 1 && entries.some(({ globs }) => globs) };
  if (isOwn && entries.length === 1) return { missed: [], isRepeated: false };
  const scope = scopeOf(tree, borrowed);
  const sent = entries.flatMap(({ globs = [] }) => matches.of({ ...scope, agent, globs }));
  const got = new Set(sent);
  const missed = isOwn ? [] : matches.of(scope).filter((path) => !got.has(path));
  return {
    missed: missed.length > 0 && got.size === 0 ? "all" : missed,
    isRepeated: got.size < sent.length,
  };
}
