import { realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { UsageError } from "@lorewalk/core";
import { type Environment, findRepository } from "@lorewalk/repo-root";
import { fingerprint } from "./text.ts";

/** The folders of the working tree that hold notes for people to review. */
export type TrackedScope = "team" | "patterns" | "mistakes" | "decisions";

/** Where a store keeps its files. Only `directory` is needed. All paths are absolute. */
export interface MemoryLocation {
  /** The notes and MEMORY.md. */
  directory: string;
  /** No link is followed on the way from this folder down to `directory`. */
  base?: string;
  /** Copies and earlier versions of notes. Default: `.backup` in `directory`. */
  backup?: string;
  /** `agent` is an agent's own folder of notes, which gets none of the store's own records. */
  layout?: "lorewalk" | "agent";
  /** The name under which work state is kept. Default: `main`. */
  worktree?: string;
  /** Git's own folder for a linked worktree. It tells the worktree from an earlier one of its name. */
  worktreeGitDir?: string;
  /** The working tree that the notes are about. */
  root?: string;
  /** Folders inside `root`. Default: `docs/lorewalk/SCOPE`. */
  folders?: Partial<Record<TrackedScope, string>>;
  /** Where `share` puts patterns for the user's other repositories. */
  shared?: string;
}

/** The store of the repository that `dir` is in, or the user's global one outside git. */
export function locateMemory(
  dir: string,
  { home, env }: { home?: string; env?: Environment } = {},
): MemoryLocation {
  const repository = findRepository(dir, { env });
  const global = home && join(home, ".lorewalk", "global");
  const shared = global ? { shared: join(global, "patterns") } : {};
  if (repository.kind === "none") {
    if (!global) throw new UsageError(`${repository.reason} Memory outside git needs HOME.`);
    const root = realpathSync(resolve(dir));
    return { directory: global, worktree: `folder-${fingerprint(root)}`, root, ...shared };
  }
  const { mainRoot, commonDir, gitDir, root } = repository;
  const ours = join(commonDir, "lorewalk");
  return {
    // The worktrees of a bare repository have no main checkout to share.
    directory: mainRoot ? join(mainRoot, ".lorewalk", "memory") : join(ours, "memory"),
    base: mainRoot ?? commonDir,
    backup: join(ours, "backup"),
    worktree: gitDir === commonDir ? "main" : `worktree-${basename(gitDir)}`,
    ...(gitDir !== commonDir && { worktreeGitDir: gitDir }),
    root,
    ...shared,
  };
}
