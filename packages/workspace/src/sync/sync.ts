import { dirname, join } from "node:path";
import type { Diagnostic } from "@lorewalk/core";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import { applySync, type PlanSyncOptions } from "@lorewalk/sync";
import { type Draft, SyncPlanner, type Veto } from "@lorewalk/sync/internal";
import { checkoutOf, gitViewOf, isForeign, isInSubmodule, repositoryGit } from "../repo-view.ts";
import type { Session } from "../session.ts";
import { type OpenSurvey, openSurvey } from "../survey.ts";
import { undoably } from "../undo.ts";
import { checkedPlan } from "./checked.ts";
import { hasLinks, styleOf } from "./style.ts";
import type { SyncOptions, SyncResult } from "./types.ts";

/** Git's links that this checkout has as plain files. A new text there would be a link's target. */
function flattenedLinks(session: Session): Set<string> {
  const paths = checkoutOf(session)
    .links()
    .map((path) => join(session.root, path));
  const isFlat = (path: string): boolean => session.source.lstat(path)?.type === "file";
  return new Set(paths.some(isFlat) && !hasLinks(session) ? paths.filter(isFlat) : []);
}

/** Keeps sync from what git would not commit, and from what the disk has otherwise than `view`. */
function obstacleFinder(session: Session, view: Source, flattened: ReadonlySet<string>) {
  const { source: disk } = session;
  const git = repositoryGit(session);
  return (path: string): string | undefined => {
    if (isInSubmodule(session, path) || isForeign(session, path)) return "is another repository's";
    if (git.isIgnored(path, false) || git.isIgnored(path, true)) return "is ignored by git";
    if (flattened.has(path)) return "is a link that git has checked out as a plain file";
    if (!view.lstat(path) && disk.lstat(path)) return "is ignored by git";
    let present = path;
    while (!view.lstat(present)) present = dirname(present);
    return disk.lstat(present) ? undefined : "is not checked out";
  };
}

/** As deep as any agent looks for skills. */
const SKILL_DEPTH = 6;

/** Whether the disk has a skill in or below `folder` that `view` does not show. */
function hasPrivateSkill(disk: Source, view: Source, folder: string, depth = 0): boolean {
  return (disk.list(folder) ?? []).some(({ name, type }) => {
    const path = join(folder, name);
    if (name === "SKILL.md") return !view.stat(path);
    const goesOn = type !== "file" && name !== "node_modules" && depth < SKILL_DEPTH;
    return goesOn && hasPrivateSkill(disk, view, path, depth + 1);
  });
}

/** `planSync`, with the work of the last plan. A planner holds much, so only one is kept. */
function keptDraft(session: Session, options: PlanSyncOptions & { vetoes: Veto[] }): Draft {
  const { dir, agents, style, only, exclude } = options;
  const question = JSON.stringify([dir, agents, style, only, exclude]);
  return session.follow<{ question: string; planner: SyncPlanner; draft: Draft }>(
    "sync",
    (last, changed) => {
      const isKept = changed && last?.question === question;
      const planner = isKept ? last.planner : new SyncPlanner(options);
      return { question, planner, draft: planner.draft(options, changed) };
    },
  ).draft;
}

/** What the planner must know of the repository, and of the user's wishes. */
export function plannerOptions(session: Session, survey: OpenSurvey, options: SyncOptions) {
  const { root, config } = session;
  const { view, files, listFiles } = survey;
  return {
    ...{ source: view.source, customAgents: view.customAgents, root, files },
    dir: session.folder(options.dir),
    listFiles: () => listFiles() ?? everyFile(view.source, root),
    agents: options.agents ?? config.agents,
    style: options.style ?? styleOf(session),
    only: options.only ?? config.sync?.only,
    exclude: [...(config.sync?.exclude ?? []), ...(options.exclude ?? [])],
    isPrivate: (path) => isInside(path, root) && gitViewOf(session).isIgnored(path, false),
    hasPrivateSkill: (folder) => hasPrivateSkill(session.source, view.source, folder),
    obstacle: obstacleFinder(session, view.source, flattenedLinks(session)),
  } satisfies PlanSyncOptions;
}

/** The plan, and the view that it was made from. */
export async function planFor(session: Session, options: SyncOptions) {
  const dir = session.folder(options.dir);
  const open = () => openSurvey(session, { dir, asRepository: true });
  const { view, files, diagnostics } = await open();
  const plan = await checkedPlan(
    session,
    async () => plannerOptions(session, await open(), options),
    (inputs) => keptDraft(session, inputs),
  );
  const flattened = flattenedLinks(session);
  const flat = files
    .filter((path) => flattened.has(path))
    .map(
      (path): Diagnostic => ({
        rule: "sync-flat-link",
        severity: "warning",
        path,
        message:
          "Git has it as a link, and checked it out as a plain file. Agents get only its target's name.",
        hint: "Remove it with git rm, and run sync again. Or turn core.symlinks on.",
      }),
    );
  return { plan, source: view.source, diagnostics: [...diagnostics, ...flat] };
}

/** Outside git, where there is no index to ask. */
function everyFile(source: Source, root: string, folder = root): string[] {
  return (source.list(folder) ?? []).flatMap(({ name, type }) =>
    type === "directory"
      ? everyFile(source, root, join(folder, name))
      : relativePosix(root, join(folder, name)),
  );
}

export async function sync(session: Session, options: SyncOptions): Promise<SyncResult> {
  const { root } = session;
  // What is written must be planned from the disk as it is now.
  if (!options.dryRun) session.invalidate();
  const { plan, source, diagnostics } = await planFor(session, options);
  const problems = options.dryRun
    ? []
    : undoably(session, "sync", (record) => applySync({ source, root, record }, plan.changes));
  if (!options.dryRun && plan.changes.length > 0) session.invalidate();
  return {
    root,
    ...plan,
    applied: !options.dryRun && problems.every(({ severity }) => severity !== "error"),
    diagnostics: session.report(diagnostics, plan.diagnostics, problems),
  };
}
