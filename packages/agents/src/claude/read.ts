import { dirname, sep } from "node:path";
import type { Read } from "../engine/agent.ts";
import { child, foldersDown, within } from "../engine/folders.ts";
import { agentsFiles, hiddenBy, noteTexts, omitAgentsFiles } from "./agents-md.ts";
import { deniedBy } from "./filters.ts";
import { LOCAL_NAME, namedFiles, rulesIn, SHARED_NAMES, walkRules } from "./launch.ts";
import { sendAgentsOnRead, sendOnRead } from "./limits.ts";
import type { Loaded, Round } from "./loader.ts";
import { matchingRules, unscopedRules } from "./rule-folders.ts";
import { type Session, takesSource } from "./session.ts";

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

function visit(
  round: Round,
  folder: string,
  read: Read,
): { files: Loaded[]; own: Loaded | undefined } {
  const named = namedFiles(round, folder, [...SHARED_NAMES, LOCAL_NAME]);
  if (!takesSource(round.run, "project")) return { files: named, own: named[0] };
  // Both passes start from the same visits, since each skips what the other keeps.
  const first = { ...round, seen: new Map(round.seen) };
  const unscoped = unscopedRules(first, rulesIn(folder));
  const scoped = matchingRules(round, rulesIn(folder), read);
  for (const [path, by] of first.seen) round.seen.set(path, by);
  return { files: [...named, ...unscoped, ...scoped], own: named[0] };
}

function sendAgentsFiles(
  session: Session,
  stops: readonly { folder: string; own: Loaded | undefined }[],
): void {
  const { run, setup, known, mode } = session;
  const round: Round = { run, setup, seen: new Map(), external: session.approved };
  const batch = stops.flatMap(({ folder, own }) => {
    const off =
      session.agentsOff ??
      (own && mode === "claude-md-or-agents-md" ? hiddenBy(run, own.file.path) : undefined);
    if (off) omitAgentsFiles(run, folder, off);
    return off || !takesSource(run, "project") ? [] : agentsFiles(session, round, folder);
  });
  for (const { file } of batch) known.add(file.path);
  sendAgentsOnRead(run, batch);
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
  const stops = folders.map((folder) => ({ folder, ...visit(round, folder, read) }));
  const last = walkRules(session).flatMap((folder) => matchingRules(round, folder, outer));
  const files = [...first, ...stops.flatMap((stop) => stop.files), ...last];
  for (const loaded of files) {
    if (!known.has(loaded.file.path)) sendOnRead(run, loaded);
    known.add(loaded.file.path);
  }
  noteTexts(session, files);
  if (kind === "file" || kind === "any") sendAgentsFiles(session, stops);
}
