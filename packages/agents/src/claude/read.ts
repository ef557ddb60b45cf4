import { dirname, sep } from "node:path";
import type { Read } from "../engine/agent.ts";
import { child, foldersDown, within } from "../engine/folders.ts";
import { agentsOnRead } from "./agents-md.ts";
import { deniedBy } from "./filters.ts";
import { rulesIn, walkRules } from "./launch.ts";
import { takesSource } from "./layers.ts";
import { sendOnRead } from "./limits.ts";
import { LOCAL_NAME, type Loaded, namedFiles, type Round, SHARED_NAMES } from "./loader.ts";
import { matchingRules, unscopedRules } from "./rule-folders.ts";
import type { Session } from "./session.ts";

/** The folders that give files for `path`, and the path that outer rules are matched against. */
function routeTo({ run }: Session, path: string): { folders: string[]; outerPath: string } {
  const { cwd, source } = run;
  const folders = foldersDown(cwd, dirname(path))
    .slice(1)
    .filter((folder) => within(source.realPath(folder) ?? folder, cwd));
  const trees = child(cwd, ".claude/worktrees");
  const tree = folders.find((folder) => dirname(folder) === trees);
  if (!tree) return { folders, outerPath: path };
  return {
    folders: folders.filter((folder) => folder !== trees && folder !== tree),
    outerPath: child(cwd, path.slice(tree.length + sep.length)),
  };
}

const isPlain = ({ file, document }: Loaded): boolean =>
  file.path === file.realPath && document.possibleTargets.length === 0;

function visit({ settled }: Session, round: Round, folder: string, read: Read): Loaded[] {
  const sent = settled.get(folder);
  // A link further down may lead to one of these, so they still count as seen.
  for (const path of sent ?? []) if (!round.seen.has(path)) round.seen.set(path, path);
  if (sent) return [];
  const seenBefore = round.seen.size;
  const named = namedFiles(round, folder, [...SHARED_NAMES, LOCAL_NAME]);
  const { run } = round;
  const hasRules = !run.lacks(folder, ".claude") && run.source.stat(rulesIn(folder).path);
  if (!hasRules || !takesSource(run, "project")) {
    if (named.every(isPlain) && round.seen.size - seenBefore === named.length)
      settled.set(
        folder,
        named.map(({ file }) => file.path),
      );
    return named;
  }
  // Both passes start from the same visits, since each skips what the other keeps.
  const first = { ...round, seen: new Map(round.seen) };
  const unscoped = unscopedRules(first, rulesIn(folder));
  const scoped = matchingRules(round, rulesIn(folder), read);
  for (const [path, by] of first.seen) round.seen.set(path, by);
  return [...named, ...unscoped, ...scoped];
}

/** Outer scoped rules, each folder down to the file, the walk's scoped rules, then AGENTS.md. */
export function onRead(session: Session, read: Read): void {
  const { run, setup, known } = session;
  const { path, kind } = read;
  const denial = kind === "any" ? undefined : deniedBy(run, setup.layers, path);
  if (denial) {
    run.refuseRead(path, denial.reason);
    return;
  }
  if (kind === "file") known.add(path);
  if (!within(dirname(path), run.cwd)) {
    run.refuseRead(path, "is outside the start folder");
    return;
  }
  const { folders, outerPath } = routeTo(session, path);
  const outer = { path: outerPath, kind };
  const round: Round = { run, setup, seen: new Map(), external: false };
  const first = session.outerRules.flatMap((folder) => matchingRules(round, folder, outer));
  const nested = folders.flatMap((folder) => visit(session, round, folder, read));
  const last = walkRules(session).flatMap((folder) => matchingRules(round, folder, outer));
  for (const loaded of [...first, ...nested, ...last]) {
    if (!known.has(loaded.file.path)) sendOnRead(run, loaded);
    known.add(loaded.file.path);
  }
  if (kind === "file" || kind === "any") agentsOnRead(session, read);
}
