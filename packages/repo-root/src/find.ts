import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { parseGitConfig } from "./config-syntax.ts";
import {
  commonDirOf,
  type Environment,
  followGitFile,
  gitBoolean,
  isGitDir,
  nearestFolder,
  readSmallFile,
  realPath,
  stat,
} from "./git-files.ts";

/** All paths are absolute and real. */
export interface Repository {
  /** `worktree` is a linked one. `bare` also covers a path inside a `.git` folder. */
  kind: "checkout" | "worktree" | "submodule" | "bare";
  /** `git rev-parse --show-toplevel`. A bare repository has none. */
  root: string | undefined;
  /** `git rev-parse --git-dir` */
  gitDir: string;
  /** `git rev-parse --git-common-dir` */
  commonDir: string;
  /** The checkout that linked worktrees belong to. Worktrees of a bare repository have none. */
  mainRoot: string | undefined;
}

export interface NoRepository {
  kind: "none";
  root: undefined;
  /** One sentence that says why. */
  reason: string;
}

export type RepositoryLookup = Repository | NoRepository;

const none = (reason: string): NoRepository => ({ kind: "none", root: undefined, reason });

/** `core.bare` and `core.worktree`. Git reads them here without following includes. */
function readLayout(gitDir: string, commonDir: string): { bare: boolean; workTree?: string } {
  const read = (file: string): [string, string][] => parseGitConfig(readSmallFile(file) ?? "");
  let config = new Map(read(join(commonDir, "config")));
  if (gitBoolean(config.get("extensions.worktreeconfig"))) {
    config = new Map([...config, ...read(join(gitDir, "config.worktree"))]);
  } else if (gitDir !== commonDir) {
    return { bare: false };
  }
  const workTree = config.get("core.worktree");
  return {
    bare: gitBoolean(config.get("core.bare")),
    ...(workTree && { workTree: realPath(resolve(gitDir, workTree)) }),
  };
}

function mainRootOf(commonDir: string): string | undefined {
  const { bare, workTree } = readLayout(commonDir, commonDir);
  if (bare) return undefined;
  return workTree ?? (basename(commonDir) === ".git" ? dirname(commonDir) : undefined);
}

function isSubmoduleDir(gitDir: string): boolean {
  for (let dir = dirname(gitDir); dir !== dirname(dir); dir = dirname(dir)) {
    if (basename(dir) === "modules" && isGitDir(dirname(dir))) return true;
  }
  return false;
}

/** Precedence for the work tree: `GIT_WORK_TREE`, `core.bare`, `core.worktree`, `implied`. */
function describe(
  found: string,
  implied: string | undefined,
  start: string,
  env: Environment,
): Repository {
  const gitDir = realPath(found);
  const fromEnv = (path: string | undefined): string | undefined =>
    path ? realPath(resolve(start, path)) : undefined;
  const commonDir = fromEnv(env.GIT_COMMON_DIR) ?? commonDirOf(gitDir);
  const { bare, workTree } = readLayout(gitDir, commonDir);
  const root = fromEnv(env.GIT_WORK_TREE) ?? (bare ? undefined : (workTree ?? implied));
  const linked = gitDir !== commonDir;
  const mainRoot = linked || !root ? mainRootOf(commonDir) : root;
  const checkout = isSubmoduleDir(gitDir) ? "submodule" : "checkout";
  return {
    kind: !root ? "bare" : linked ? "worktree" : checkout,
    root,
    gitDir,
    commonDir,
    mainRoot,
  };
}

/** An empty entry tells git that the entries after it hold no links. */
function ceilingsOf(env: Environment): Set<string> {
  const ceilings = new Set<string>();
  let followLinks = true;
  for (const entry of env.GIT_CEILING_DIRECTORIES?.split(delimiter) ?? []) {
    if (entry === "") followLinks = false;
    else if (isAbsolute(entry)) ceilings.add(followLinks ? realPath(entry) : resolve(entry));
  }
  return ceilings;
}

/**
 * Says which repository `path` is in, as git would if started there, without running git.
 * A file, or a path that doesn't exist, counts as its nearest folder.
 */
export function findRepository(
  path: string,
  { env = {} }: { env?: Environment } = {},
): RepositoryLookup {
  const start = nearestFolder(path);
  if (env.GIT_DIR !== undefined) {
    const named = resolve(start, env.GIT_DIR);
    const gitDir = env.GIT_DIR && (isGitDir(named) ? named : followGitFile(named));
    if (!gitDir) return none(`GIT_DIR names "${env.GIT_DIR}", which is not a git repository.`);
    return describe(gitDir, start, start, env);
  }
  const ceilings = ceilingsOf(env);
  const device = gitBoolean(env.GIT_DISCOVERY_ACROSS_FILESYSTEM) ? undefined : stat(start)?.dev;
  for (let dir = start; ; dir = dirname(dir)) {
    const dotGit = join(dir, ".git");
    const entry = stat(dotGit);
    if (entry?.isFile()) {
      const gitDir = followGitFile(dotGit);
      if (!gitDir) return none(`${dotGit} does not point to a git repository.`);
      return describe(gitDir, dir, start, env);
    }
    if (entry && isGitDir(dotGit)) return describe(dotGit, dir, start, env);
    if (isGitDir(dir)) return describe(dir, undefined, start, env);
    const parent = dirname(dir);
    if (parent === dir || ceilings.has(parent)) break;
    if (device !== undefined && stat(parent)?.dev !== device) break;
  }
  return none(`${start} is not in a git repository.`);
}
