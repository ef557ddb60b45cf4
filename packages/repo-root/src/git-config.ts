import { dirname, join, resolve } from "node:path";
import { parseGitConfig } from "./config-syntax.ts";
import type { Repository } from "./find.ts";
import { type Environment, gitBoolean, readSmallFile } from "./git-files.ts";

const MAX_INCLUDE_DEPTH = 10;
/** Includes can name each other many times over; git itself would give up on such a file. */
const MAX_FILES = 200;

interface ConfigContext {
  home: string | undefined;
  env: Environment;
}

const slashes = (path: string): string => path.replaceAll("\\", "/");

/** The wildcards of `includeIf`. Matched piece by piece, as a regular expression could hang. */
function matchesCondition(pattern: string, subject: string): boolean {
  const pieces = (pattern.endsWith("/") ? `${pattern}**` : pattern).match(/\*\*\/?|./gs) ?? [];
  let reached = new Set([0]);
  for (const piece of pieces) {
    const next = new Set<number>();
    for (const from of reached) {
      if (piece[0] !== "*") {
        if (piece === "?" ? subject[from] !== "/" : subject[from] === piece) next.add(from + 1);
        continue;
      }
      for (let to = from; to <= subject.length; to++) {
        if (piece !== "**/" || to === from || subject[to - 1] === "/") next.add(to);
        if (piece === "*" && subject[to] === "/") break;
      }
    }
    reached = next;
  }
  return reached.has(subject.length);
}

function conditionHolds(condition: string, file: string, gitDir: string, home = "~"): boolean {
  const [, kind, text = ""] = /^(gitdir|gitdir\/i|onbranch):(.*)$/.exec(condition) ?? [];
  if (!kind) return false;
  if (kind === "onbranch") {
    const branch = /^ref: refs\/heads\/(.*)/.exec(readSmallFile(join(gitDir, "HEAD")) ?? "")?.[1];
    return branch !== undefined && matchesCondition(text, branch);
  }
  const rooted = text.replace(/^[~.](?=\/)/, (mark) =>
    slashes(mark === "~" ? home : dirname(file)),
  );
  const pattern = /^(?:\/|[A-Za-z]:)/.test(rooted) ? rooted : `**/${rooted}`;
  const fold = (value: string): string => (kind === "gitdir/i" ? value.toLowerCase() : value);
  return matchesCondition(fold(pattern), fold(slashes(gitDir)));
}

function userAndSystemFiles({ home, env }: ConfigContext): string[] {
  const system = env.GIT_CONFIG_SYSTEM ?? join(env.LOREWALK_SYSTEM_DIR || "/etc", "gitconfig");
  const xdg = env.XDG_CONFIG_HOME || (home && join(home, ".config"));
  const user = [xdg && join(xdg, "git/config"), home && join(home, ".gitconfig")];
  return [
    ...(gitBoolean(env.GIT_CONFIG_NOSYSTEM) ? [] : [system]),
    ...(env.GIT_CONFIG_GLOBAL === undefined ? user : [env.GIT_CONFIG_GLOBAL]),
  ].filter((file): file is string => Boolean(file));
}

/**
 * Git's settings for a repository: system, user, repository, worktree, then `GIT_CONFIG_COUNT`,
 * with includes. Each key has its last value. Nothing is run.
 */
export function readGitConfig(
  repository: Pick<Repository, "gitDir" | "commonDir"> | undefined,
  context: ConfigContext,
): ReadonlyMap<string, string> {
  const { home, env } = context;
  const config = new Map<string, string>();
  let filesRead = 0;
  const load = (file: string, depth = 0): void => {
    if (depth > MAX_INCLUDE_DEPTH || ++filesRead > MAX_FILES) return;
    for (const [key, value] of parseGitConfig(readSmallFile(file) ?? "")) {
      config.set(key, value);
      const condition = /^includeif\.(.*)\.path$/.exec(key)?.[1];
      const included =
        key === "include.path" ||
        (condition && repository && conditionHolds(condition, file, repository.gitDir, home));
      if (!included) continue;
      const fromHome = home && value.startsWith("~/");
      load(fromHome ? join(home, value.slice(2)) : resolve(dirname(file), value), depth + 1);
    }
  };
  for (const file of userAndSystemFiles(context)) load(file);
  if (repository) {
    load(join(repository.commonDir, "config"));
    if (gitBoolean(config.get("extensions.worktreeconfig"))) {
      load(join(repository.gitDir, "config.worktree"));
    }
  }
  for (let i = 0; i < Number(env.GIT_CONFIG_COUNT ?? 0); i++) {
    const key = env[`GIT_CONFIG_KEY_${i}`];
    if (key === undefined) break;
    const folded = key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase());
    config.set(folded, env[`GIT_CONFIG_VALUE_${i}`] ?? "");
  }
  return config;
}
