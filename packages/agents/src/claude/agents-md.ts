import { basename, dirname } from "node:path";
import type { Read } from "../engine/agent.ts";
import { child, foldersDown, within } from "../engine/folders.ts";
import { placeOf } from "../engine/names.ts";
import type { Run } from "../engine/run.ts";
import type { Setup } from "./layers.ts";
import { takesSource } from "./layers.ts";
import { sendAgentsOnRead } from "./limits.ts";
import { LOCAL_NAME, type Loaded, load, namedFiles, type Round, SHARED_NAMES } from "./loader.ts";
import type { Off, Session } from "./session.ts";

// AGENTS.md comes from a built-in plugin, which loads files apart from Claude Code's own loader
// and remembers apart what it has sent. So one file can arrive by both routes.

const NAMES = ["AGENTS.md", ".claude/AGENTS.md"];

function hiddenBy(run: Run, path: string): Off {
  return {
    cause: "hidden",
    reason: `is hidden by ${run.name(path)}, since Claude Code reads AGENTS.md only when it has no CLAUDE.md`,
    by: { path },
    remedy: "Add a CLAUDE.md beside it: a link to it, or a file with the line @AGENTS.md.",
  };
}

const freshRound = ({ run, setup, approved }: Session): Round => ({
  run,
  setup,
  seen: new Map(),
  external: approved,
});

const isUsersFile = ({ config }: Setup, path: string): boolean =>
  config !== undefined && path === child(config, "CLAUDE.md");

const isProject = ({ why }: Loaded): boolean => why.scope === "project" || why.scope === "local";

function noteTexts(texts: Map<string, string>, files: readonly Loaded[]): Map<string, string> {
  for (const { file, document } of files.filter(isProject)) {
    if (!texts.has(document.trimmed)) texts.set(document.trimmed, file.path);
  }
  return texts;
}

/** The AGENTS.md files of `folder` and their imports, less those that repeat a path or a text. */
function agentsFiles(
  round: Round,
  folder: string,
  off: Off | undefined,
  sent: Session["agentsSent"],
): Loaded[] {
  const { run } = round;
  const paths = run.present(folder, NAMES);
  if (paths.length === 0) return [];
  const isBeside = off?.cause === "hidden" && run.isFile(child(folder, "CLAUDE.md"));
  const remedy = isBeside ? "Add the line @AGENTS.md to the CLAUDE.md beside it." : off?.remedy;
  if (off) for (const path of paths) run.omitIfPresent(path, () => ({ ...off, remedy }));
  if (off || !takesSource(run, "project")) return [];
  const why = { scope: "project", reason: placeOf(run, folder) } as const;
  return paths
    .flatMap((path) => load(round, path, why))
    .filter(({ file, document }) => {
      const first = sent.texts.get(document.trimmed);
      if (first) run.omitDuplicate(file.path, first, "has the same text as");
      return !first && !sent.paths.has(file.path) && !isUsersFile(round.setup, file.realPath);
    });
}

/** Puts each folder's AGENTS.md files into `files`, before the first that belongs further down. */
export function withAgentsFiles(
  session: Session,
  files: readonly Loaded[],
  walk: readonly { folder: string; shared: boolean }[],
): Loaded[] {
  const { run, agentsSent } = session;
  for (const { folder, shared } of session.mode === "claude-md-or-agents-md" ? walk : []) {
    const names = shared ? [...SHARED_NAMES, LOCAL_NAME] : [LOCAL_NAME];
    const [own] = session.agentsOff
      ? []
      : namedFiles({ ...freshRound(session), shallow: true }, folder, names);
    if (own && !isUsersFile(session.setup, own.file.path))
      session.agentsOff = hiddenBy(run, own.file.path);
  }
  const note = (sent: readonly Loaded[]): void => {
    for (const { file } of sent) agentsSent.paths.add(file.path);
    noteTexts(agentsSent.texts, sent);
  };
  note(files);
  const round = freshRound(session);
  const all = [...files];
  for (const { folder } of walk.filter(({ shared }) => shared)) {
    const found = agentsFiles(round, folder, session.agentsOff, agentsSent);
    const isDeeper = (other: Loaded): boolean => {
      const home = run.catalog.folderOf(other.top);
      return isProject(other) && home !== folder && within(home, folder);
    };
    const at = found.length > 0 ? all.findIndex(isDeeper) : -1;
    all.splice(at < 0 ? all.length : at, 0, ...found);
  }
  note(all);
  return all;
}

/** Sends the AGENTS.md files on the way down to the file just read. Worktrees and links count here. */
export function agentsOnRead(session: Session, { path }: Read): void {
  const { run, agentsSent, agentsOff, mode } = session;
  const folders = foldersDown(run.cwd, dirname(path))
    .slice(1)
    .filter((folder) => basename(folder) !== ".claude");
  if (NAMES.some((name) => child(run.catalog.folderOf(path, run.cwd), name) === path))
    agentsSent.paths.add(path);
  if (!folders.some((folder) => run.present(folder, NAMES).length > 0)) return;
  const [ownRound, round] = [freshRound(session), freshRound(session)];
  const own = folders.map((folder) =>
    agentsOff ? [] : namedFiles(ownRound, folder, [...SHARED_NAMES, LOCAL_NAME]),
  );
  const ownPaths = new Set(own.flat().map(({ file }) => file.path));
  const sent = { paths: agentsSent.paths, texts: noteTexts(new Map(agentsSent.texts), own.flat()) };
  const batch = folders.flatMap((folder, i) => {
    const hider = mode === "claude-md-or-agents-md" ? own[i]?.[0] : undefined;
    const off = agentsOff ?? (hider && hiddenBy(run, hider.file.path));
    return agentsFiles(round, folder, off, sent).filter(({ file }) => !ownPaths.has(file.path));
  });
  for (const { file } of batch) agentsSent.paths.add(file.path);
  sendAgentsOnRead(run, batch);
}
