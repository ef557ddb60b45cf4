import type { AgentId } from "@lorewalk/agents";
import { groupBy } from "@lorewalk/core/internal";
import { arrivalsOf } from "@lorewalk/edits";
import { originOf } from "./generated.ts";
import type { Folder } from "./guides/folders.ts";
import { textAt, textIdAt } from "./texts.ts";
import type { Tree } from "./tree.ts";
import type { SyncCost } from "./types.ts";

const LARGE_TOKENS = 500;

/** What `after` adds to the launch of `agent` at the root, by the file that `exclude` would have to name. */
function additions(before: Tree, after: Tree, root: Folder, agent: AgentId) {
  const sentIn = ({ surveyor, job }: Tree): string[] =>
    arrivalsOf({ ...surveyor.launch(agent, job.root), onRead: [] }).map(({ realPath }) => realPath);
  const [was, is] = [sentIn(before), sentIn(after)];
  const had = new Set(was.map((path) => textIdAt(before.source, path)));
  const isNew = (path: string): boolean =>
    !was.includes(path) && !had.has(textIdAt(after.source, path));
  const added = [...new Set(is)].filter((path) => isNew(path) && textIdAt(after.source, path));
  // To give an agent that had nothing the main instruction file is what sync is for.
  const main =
    was.length === 0 &&
    root.guides.find(({ kind, path }) => kind === "guide" && added.includes(path));
  return added.flatMap((file) => {
    const importer = root.guides.find(
      ({ path, imports }) => added.includes(path) && imports.includes(file),
    );
    const path = importer?.path ?? originOf(after, file)?.sources[0] ?? file;
    const isMain = main && [file, path].includes(main.path);
    return isMain ? [] : [{ path, agent, tokens: textAt(after.source, file)?.tokens() ?? 0 }];
  });
}

/** The large files that the changes add to every session at the root. */
export function largeAdditions(
  before: Tree,
  after: Tree,
  root: Folder,
  agents: readonly AgentId[],
): SyncCost[] {
  const all = agents.flatMap((agent) => additions(before, after, root, agent));
  return [...groupBy(all, ({ path }) => path)]
    .map(([path, own]): SyncCost => {
      const byAgent = groupBy(own, ({ agent }) => agent);
      const sums = [...byAgent.values()].map((files) =>
        files.reduce((sum, { tokens }) => sum + tokens, 0),
      );
      return { path, agents: [...byAgent.keys()], tokens: Math.max(...sums) };
    })
    .filter(({ tokens }) => tokens >= LARGE_TOKENS)
    .sort((a, b) => b.tokens - a.tokens);
}
