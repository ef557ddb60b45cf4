import type { AgentId, Entry } from "@lorewalk/agents";
import { type Diagnostic, isInside } from "@lorewalk/core";
import type { Session } from "../session.ts";
import { compareEntries, groupChanges, linesLost } from "./compare.ts";
import type { DiffOptions, DiffResult, LaunchChange, OnReadChange } from "./index.ts";
import { Revisions } from "./revisions.ts";
import { openSide, type Side } from "./sides.ts";
import { agentsToAsk, startFolders, sum, tokenCounter } from "./survey.ts";

interface Comparison {
  before: Side;
  after: Side;
  dir: string;
  folders: readonly string[];
  tokensOf: (entry: Entry) => number;
  diagnostics: Diagnostic[];
}

function launchChange(how: Comparison, agent: AgentId, directory: string): LaunchChange[] {
  const [was, is] = [how.before.resolve(agent, directory), how.after.resolve(agent, directory)];
  how.diagnostics.push(...is.diagnostics);
  const paths = compareEntries(was.launch, is.launch);
  const linesLostBefore = linesLost(was, how.before.source);
  const linesLostAfter = linesLost(is, how.after.source);
  if (Object.values(paths).flat().length === 0 && linesLostBefore === linesLostAfter) return [];
  const [tokensBefore, tokensAfter] = [sum(was.launch, how.tokensOf), sum(is.launch, how.tokensOf)];
  return [
    { directory, agent, ...paths, tokensBefore, tokensAfter, linesLostBefore, linesLostAfter },
  ];
}

/** Rules that wait for a matching file are in no launch, so they are compared by themselves. */
function onReadChanges(how: Comparison, agent: AgentId, launches: LaunchChange[]): OnReadChange[] {
  const told = new Set(
    launches.flatMap(({ added, removed, changed }) => [added, removed, changed].flat()),
  );
  const [was = [], is = []] = [how.before, how.after].map(
    (side) => side.resolve(agent, how.dir, how.folders).onRead,
  );
  const tokensIn = (entries: readonly Entry[], path: string): number =>
    sum(
      entries.filter((entry) => entry.path === path),
      how.tokensOf,
    );
  const paths = compareEntries(was, is);
  return (["added", "removed", "changed"] as const).flatMap((change) =>
    paths[change]
      .filter((path) => !told.has(path))
      .map((path) => ({
        agent,
        path,
        change,
        tokensBefore: tokensIn(was, path),
        tokensAfter: tokensIn(is, path),
      })),
  );
}

export async function diff(session: Session, options: DiffOptions): Promise<DiffResult> {
  const revisions = new Revisions(session);
  const { base, head } = revisions.resolve(options.base, options.head);
  const before = await openSide(session, revisions.open(base), options.withPrivate);
  const after = await openSide(
    session,
    head ? revisions.open(head) : undefined,
    options.withPrivate,
  );
  const files = [...before.files, ...after.files];
  // A change reaches the whole repository, wherever the command is run.
  const dir = options.dir === undefined ? session.root : session.folder(options.dir);
  const folders = startFolders(
    dir,
    files.filter(({ path }) => isInside(path, dir)),
  );
  const tokensOf = await tokenCounter(options.exact);
  const how = { before, after, dir, folders, tokensOf, diagnostics: [...after.diagnostics] };

  const agents = agentsToAsk(session, options.agent, files, after.source);
  const results = agents.map((agent) => {
    const launches = folders.flatMap((folder) => launchChange(how, agent, folder));
    return { launches, onRead: onReadChanges(how, agent, launches) };
  });
  const changes = results.flatMap(({ launches }) => launches);
  return {
    root: session.root,
    base,
    head: head ?? null,
    changes,
    groups: groupChanges(changes),
    onRead: results.flatMap(({ onRead }) => onRead),
    tokenizer: options.exact ? "o200k" : "estimate",
    diagnostics: session.report(how.diagnostics),
  };
}
