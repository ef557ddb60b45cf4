/* The files that are left over when an agent is dropped. */
import { basename, join } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import { comparePaths, isInside } from "@lorewalk/core/internal";
import type { WholeEdit } from "@lorewalk/edits";
import { originOf } from "./generated.ts";
import type { Folder } from "./guides/folders.ts";
import { keysOf, settingsPath } from "./guides/keys.ts";
import { hasOnly } from "./guides/settings-text.ts";
import { launchIn, textsSent, type View, withEdits } from "./sessions.ts";
import { SKILL_FILE } from "./skills/sources.ts";
import { textAt, textIdAt } from "./texts.ts";
import type { Tree } from "./tree.ts";
import type { SyncLeftover } from "./types.ts";
import { candidates } from "./upkeep.ts";

/** The agents that a path is there for: the one whose name it has, or else all that read it. */
function meantFor({ job: { names } }: Tree, path: string): AgentId[] {
  const [known] = [path, join(path, SKILL_FILE)].flatMap((one) => names.file(one).known);
  if (known) return known.owner ? [known.owner] : known.agents;
  const spare = keysOf(names.catalog.agents).filter(({ key }) => key.spareName === basename(path));
  return spare.map(({ agent }) => agent.id);
}

/** The texts and skills that `agent` gets when it starts in `folder`, or comes there from the root. */
function allGot(view: View, agent: AgentId, folder: string): string[] {
  const sessions = [folder, view.root].map((cwd) => textsSent(view, agent, cwd, folder));
  const texts = sessions.flatMap(({ launch, onRead }, i) =>
    [...launch, ...onRead]
      .flatMap((entry) => [entry, ...(entry.inlined ?? [])])
      .map(({ realPath }) => `${i} ${textIdAt(view.source, realPath) ?? ""}`)
      .filter((key) => key.length > 2),
  );
  return [...texts, ...launchIn(view, agent, folder).listed.map(({ realPath }) => realPath)];
}

/** Settings files that hold nothing but what sync sets. */
function settingsOf(tree: Tree, agents: readonly AgentId[]): SyncLeftover[] {
  const dropped = tree.job.names.catalog.agents.filter(({ id }) => !agents.includes(id));
  return dropped.flatMap(({ id, syncKeys = [] }) => {
    const path = syncKeys[0] && settingsPath(tree, syncKeys[0]);
    const text = path && textAt(tree.source, path)?.whole;
    return text &&
      hasOnly(
        path,
        text,
        syncKeys.map(({ key }) => key),
      )
      ? [{ path, agents: [id] }]
      : [];
  });
}

/** The links and generated files that are meant for other agents, and whose removal costs `agents` nothing. */
export function unneededIn(
  tree: Tree,
  folders: readonly Folder[],
  agents: readonly AgentId[],
): SyncLeftover[] {
  const { source, job, surveyor } = tree;
  const gone: (WholeEdit & { folder: string })[] = [];
  const found = candidates(tree).flatMap(({ path, folder }): SyncLeftover[] => {
    const meant = meantFor(tree, path);
    if (meant.length === 0 || meant.some((id) => agents.includes(id)) || tree.edits.has(path))
      return [];
    if (source.readLink(path) === undefined && originOf(tree, path)?.isEdited !== false) return [];
    const removal = { path, kind: "remove", folder } as const;
    const view = withEdits(surveyor, [
      ...gone.filter((other) => isInside(folder, other.folder)),
      removal,
    ]);
    const [child] = folders.filter(({ parent }) => parent?.path === folder);
    const isNeeded = agents.some((agent) =>
      [folder, ...(child ? [child.path] : [])].some((at) => {
        const left = new Set(allGot(view, agent, at));
        const had = tree
          .kept<string[]>(`all that ${agent} gets`)
          .get(at, () => allGot(surveyor, agent, at));
        return had.some((key) => !left.has(key));
      }),
    );
    if (isNeeded) return [];
    gone.push(removal);
    return [{ path, agents: meant }];
  });
  return [...found, ...settingsOf(tree, agents)]
    .filter(({ path }) => isInside(path, job.dir))
    .sort((a, b) => comparePaths(a.path, b.path));
}
