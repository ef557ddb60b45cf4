import { dirname, join } from "node:path";
import { ancestorsOf, isInside, relativePosix } from "@lorewalk/core/internal";
import { restrictSource, type Source } from "@lorewalk/source";
import { type Checkout, openCheckout } from "@lorewalk/source/internal";
import { type GitView, openGitView } from "@lorewalk/walker";
import type { Session } from "./session.ts";

/** The working tree as it would be with every file checked out, on a case-sensitive disk. */
export function checkoutOf(session: Session): Checkout {
  const { source, root, repository, env, config } = session;
  return session.keep(
    "checkout",
    () => openCheckout(source, root, repository, { env, maxBytes: config.limits?.fileBytes }),
    { view: (checkout) => checkout.source },
  );
}

/** What git ignores and tracks in the workspace's repository. */
export function gitViewOf(session: Session): GitView {
  const { root, home, env } = session;
  return session.keep("git-view", () =>
    openGitView(root, { home, env, source: checkoutOf(session).source }),
  );
}

/**
 * `gitViewOf` for judging a path that a text names, so that the answer is the same on every
 * machine. A submodule and all in it count as ignored: a clone need not have them.
 */
export function repositoryGit(session: Session): GitView {
  return session.keep("repository-git", () => {
    const { root, home, env } = session;
    const { source, foldsCase } = checkoutOf(session);
    const git = gitViewOf(session);
    // Where the disk folds case, so do git's patterns. That only decides which files it would add.
    const next = Number(env.GIT_CONFIG_COUNT ?? 0);
    const exactly = {
      ...env,
      GIT_CONFIG_COUNT: String(next + 1),
      [`GIT_CONFIG_KEY_${next}`]: "core.ignoreCase",
      [`GIT_CONFIG_VALUE_${next}`]: "false",
    };
    const exact = foldsCase ? openGitView(root, { home, env: exactly, source }) : git;
    return {
      ...git,
      isIgnored: (path, isFolder) =>
        isInSubmodule(session, join(path, ".git")) ||
        (foldsCase && source.lstat(path) ? git : exact).isIgnored(path, isFolder),
    };
  });
}

/** Whether `path` lies below a submodule, where this repository cannot tell what exists. */
export function isInSubmodule(session: Session, path: string): boolean {
  const submodules = checkoutOf(session).submodules();
  return (
    submodules.size > 0 &&
    ancestorsOf(dirname(path)).some((folder) => submodules.has(relativePosix(session.root, folder)))
  );
}

/** Whether `path` is, or lies in, a submodule or a nested worktree, and is not tracked here. */
export function isForeign(session: Session, path: string, isFolder = false): boolean {
  const { root, repository } = session;
  if (!repository.root) return false;
  const { source, tracked } = checkoutOf(session);
  const nested = session.keep("repository-nested-folders", () => new Map<string, boolean>());
  const unknown: string[] = [];
  let folder = isFolder ? path : dirname(path);
  for (; folder.length > root.length && !nested.has(folder); folder = dirname(folder)) {
    unknown.push(folder);
  }
  let isNested = nested.get(folder) ?? false;
  for (const below of unknown.reverse()) {
    isNested ||= source.lstat(join(below, ".git")) !== undefined;
    nested.set(below, isNested);
  }
  return isNested && !tracked()?.has(relativePosix(root, path));
}

/** `base` without anything outside `root`, or that `isPrivate`. The folders above stay, empty. */
export function confineTo(
  base: Source,
  session: Session,
  isPrivate: (path: string, isFolder: boolean) => boolean,
): Source {
  const { root, config } = session;
  const above = new Set(ancestorsOf(root));
  const dotGit = join(root, ".git");
  const keep = (path: string, type: string): boolean =>
    above.has(path) ||
    path === dotGit ||
    (isInside(path, root) && !isPrivate(path, type === "directory"));
  return restrictSource(base, keep, { maxBytes: config.limits?.fileBytes });
}

/**
 * The files that every clone has, or would have after `git add -A`: nothing above or outside the
 * repository, and nothing that is untracked and ignored. A submodule is an empty folder.
 * So a laptop and CI agree.
 */
export async function repositoryView(session: Session): Promise<Source> {
  return session.keep(
    "repository-view",
    () => {
      const git = gitViewOf(session);
      const isPrivate = (path: string, isFolder: boolean): boolean =>
        isForeign(session, path, isFolder) || git.isIgnored(path, isFolder);
      return confineTo(checkoutOf(session).source, session, isPrivate);
    },
    { view: (source) => source },
  );
}
