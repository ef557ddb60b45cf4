import type { AgentId } from "@lorewalk/agents";
import type { Surveyor } from "@lorewalk/agents/internal";
import { isInside } from "@lorewalk/core/internal";
import { needsPointer } from "./pointers.ts";
import type { Trial } from "./proof.ts";
import type { SplitAgent, SplitInput } from "./types.ts";

const COSTLIEST = 3;

export const tokensIn = (view: Surveyor, agent: AgentId, folder: string): number =>
  view.launch(agent, folder).launch.reduce((sum, { tokens }) => sum + tokens, 0);

/** Each agent's tokens at launch, without the change and with it. */
export function costsOf(
  { agents, files }: SplitInput,
  { before, after, from, additions }: Trial,
): SplitAgent[] {
  const { root, catalog } = before;
  const guided = [
    ...files.map((path) => before.file(path).folder),
    ...additions.map(({ to }) => to.folder),
  ];
  const below = [...new Set(guided)].filter((folder) => folder !== root && isInside(folder, from));
  const filled = new Set(additions.map(({ to }) => to.folder));
  return agents.map((agent) => {
    const atRoot = tokensIn(after, agent, root);
    return {
      agent,
      before: { launchTokens: tokensIn(before, agent, root) },
      after: { launchTokens: atRoot },
      pointedTo: [
        ...new Set(
          additions.flatMap(({ to, pointer }) =>
            pointer && needsPointer(catalog.agent(agent), to) ? to.path : [],
          ),
        ),
      ],
      folders: (additions.length > 0 ? below : [])
        .map((directory) => ({ directory, after: tokensIn(after, agent, directory) }))
        .filter((row) => filled.has(row.directory) || row.after > atRoot)
        .sort((a, b) => b.after - a.after)
        .slice(0, COSTLIEST)
        .map((row) => ({ ...row, before: tokensIn(before, agent, row.directory) })),
    };
  });
}
