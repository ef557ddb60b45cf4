import { sep } from "node:path";
import type { AgentContext, AgentId } from "@lorewalk/agents";
import { type Surveyor, startSession } from "@lorewalk/agents/internal";
import { previewOf, type WholeEdit } from "@lorewalk/edits";
import type { Memo } from "@lorewalk/source/internal";

/** What a session is resolved on. */
export type View = Pick<Surveyor, "root" | "catalog" | "source" | "view"> & {
  memo: Pick<Memo, "lacks" | "table">;
};

/** The texts that `agent` gets when it starts in `cwd`, and then reads a file in `reads`. */
export function textsSent(
  { view, memo }: View,
  agent: AgentId,
  cwd: string,
  reads?: string,
): AgentContext {
  const session = startSession(agent, { ...view, cwd, wantsLists: false }, memo);
  if (reads) session.explore(reads);
  return session.context();
}

/** What `agent` gets at launch in `cwd`, with its lists. */
export const launchIn = ({ view, memo }: View, agent: AgentId, cwd: string): AgentContext =>
  startSession(agent, { ...view, cwd }, memo).context();

/**
 * `base` with a few more edits, for one result of its memo. It keeps nothing, and whatever is read
 * through it is read from `base`, so the result depends on that.
 */
export function withEdits(base: Surveyor, edits: readonly WholeEdit[]): View {
  if (edits.length === 0) return base;
  const source = previewOf(base.source, edits);
  const touched = (folder: string, name: string): boolean => {
    const top = `${folder}${sep}${name.split("/", 1)[0]}`.toLowerCase();
    return edits.some(({ path }) => path.toLowerCase().startsWith(top));
  };
  const memo: View["memo"] = {
    lacks: (folder, name) => base.memo.lacks(folder, name) && !touched(folder, name),
    table: () => ({ has: () => false, get: (_, compute) => compute() }),
  };
  return { root: base.root, catalog: base.catalog, source, view: { ...base.view, source }, memo };
}
