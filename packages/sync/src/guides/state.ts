import type { AgentId } from "@lorewalk/agents";
import type { Tree } from "../tree.ts";
import type { Bars } from "./bars.ts";
import type { Standing } from "./conditions.ts";
import type { Folder } from "./folders.ts";
import type { Assessment } from "./outcome.ts";

export interface Audience {
  /** The agents to give every guide. */
  served: readonly AgentId[];
  /** Those, and the others that the repository uses, which must not lose anything either. */
  all: readonly AgentId[];
}

/** A tree, with what each agent gets in each of its folders, and what it must not be given. */
export interface Assessed {
  tree: Tree;
  folders: readonly Folder[];
  assessment: Assessment;
  bars: ReadonlyMap<Folder, Bars>;
}

export function standingOf(
  { assessment, bars }: Assessed,
  agent: AgentId,
  folder: Folder,
): Standing {
  const before = assessment.get(folder.path)?.get(agent) ?? [];
  return { agent, folder, bars: bars.get(folder) as Bars, before };
}
