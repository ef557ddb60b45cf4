import { basename, dirname } from "node:path";
import type { AgentContext, AgentId } from "@lorewalk/agents";
import { type Surveyor, startSession } from "@lorewalk/agents/internal";
import { once, remembered } from "@lorewalk/core/internal";
import { previewOf, type WholeEdit } from "@lorewalk/edits";
import type { Source } from "@lorewalk/source";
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

/** `previewOf`, which asks `base` itself about each path that the edits cannot affect. That is most. */
function quickPreview(
  base: Source,
  edits: readonly WholeEdit[],
  entries: ReadonlyMap<string, string[]>,
): Source {
  const preview = once(() => previewOf(base, edits));
  const chosen = new Map<string, Source>();
  const sourceFor = (path: string): Source => remembered(chosen, path, choose);
  const choose = (path: string): Source => {
    const real = base.realPath(path);
    if (real) return real === path && !edits.some((edit) => edit.path === path) ? base : preview();
    const folder = dirname(path);
    const isAbsent =
      !entries.get(folder)?.includes(basename(path).toLowerCase()) && !base.lstat(path);
    return isAbsent && sourceFor(folder) === base ? base : preview();
  };
  return {
    lstat: (path) => sourceFor(path).lstat(path),
    stat: (path) => sourceFor(path).stat(path),
    readLink: (path) => sourceFor(path).readLink(path),
    realPath: (path) => sourceFor(path).realPath(path),
    read: (path, options) => sourceFor(path).read(path, options),
    list: (path) => (entries.has(path) ? preview() : sourceFor(path)).list(path),
    invalidate: base.invalidate,
  };
}

/**
 * `base` with a few more edits, for one result of its memo. It keeps nothing, and whatever is read
 * through it is read from `base`, so the result depends on that.
 */
export function withEdits(base: Surveyor, edits: readonly WholeEdit[]): View {
  if (edits.length === 0) return base;
  /** By folder, the names at which an edit may make or remove something, in lower case. */
  const entries = new Map<string, string[]>();
  for (const { path } of edits) {
    for (let at = path; at === path || !base.source.lstat(at); at = dirname(at))
      remembered(entries, dirname(at), () => []).push(basename(at).toLowerCase());
  }
  const source = quickPreview(base.source, edits, entries);
  const memo: View["memo"] = {
    lacks: (folder, name) =>
      base.memo.lacks(folder, name) &&
      !entries.get(folder)?.includes((name.split("/", 1)[0] as string).toLowerCase()),
    table: () => ({ has: () => false, get: (_, compute) => compute() }),
  };
  return { root: base.root, catalog: base.catalog, source, view: { ...base.view, source }, memo };
}
