import { dirname, isAbsolute, join, resolve } from "node:path";
import { type Circumstances, conditionHolds } from "./conditions.ts";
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

type Entry = [key: string, value: string];
type Place = Pick<Repository, "gitDir" | "commonDir"> & { root?: string | undefined };

function userAndSystemFiles({ home, env }: ConfigContext): string[] {
  const system = env.GIT_CONFIG_SYSTEM ?? join(env.LOREWALK_SYSTEM_DIR || "/etc", "gitconfig");
  const xdg = env.XDG_CONFIG_HOME || (home && join(home, ".config"));
  const user = [xdg && join(xdg, "git/config"), home && join(home, ".gitconfig")];
  return [
    ...(gitBoolean(env.GIT_CONFIG_NOSYSTEM) ? [] : [system]),
    ...(env.GIT_CONFIG_GLOBAL === undefined ? user : [env.GIT_CONFIG_GLOBAL]),
  ].filter((file): file is string => Boolean(file));
}

function entriesOfEnvironment(env: Environment): Entry[] {
  const entries: Entry[] = [];
  for (let i = 0; i < Number(env.GIT_CONFIG_COUNT ?? 0); i++) {
    const key = env[`GIT_CONFIG_KEY_${i}`];
    if (key === undefined) break;
    const folded = key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase());
    entries.push([folded, env[`GIT_CONFIG_VALUE_${i}`] ?? ""]);
  }
  return entries;
}

/** Every entry, in the order that git reads them. */
function readEntries(
  repository: Place | undefined,
  context: ConfigContext,
  hasRemoteUrl: Circumstances["hasRemoteUrl"],
): Entry[] {
  const { home, env } = context;
  const around = { gitDir: repository?.gitDir, root: repository?.root, home, env, hasRemoteUrl };
  const all: Entry[] = [];
  let filesRead = 0;
  function add(entries: readonly Entry[], file: string | undefined, depth: number): void {
    for (const [key, value] of entries) {
      all.push([key, value]);
      if (!key.startsWith("include")) continue;
      const condition = /^includeif\.(.*)\.path$/.exec(key)?.[1];
      if (key !== "include.path" && !(condition && conditionHolds(condition, file, around)))
        continue;
      if (home && value.startsWith("~/")) load(join(home, value.slice(2)), depth + 1);
      else if (file || isAbsolute(value)) load(resolve(dirname(file ?? value), value), depth + 1);
    }
  }
  function load(file: string, depth = 0): void {
    if (depth > MAX_INCLUDE_DEPTH || ++filesRead > MAX_FILES) return;
    add(parseGitConfig(readSmallFile(file) ?? ""), file, depth);
  }
  for (const file of userAndSystemFiles(context)) load(file);
  if (repository) {
    load(join(repository.commonDir, "config"));
    if (gitBoolean(all.findLast(([key]) => key === "extensions.worktreeconfig")?.[1])) {
      load(join(repository.gitDir, "config.worktree"));
    }
  }
  add(entriesOfEnvironment(env), undefined, 0);
  return all;
}

/**
 * Git's settings for a repository: system, user, repository, worktree, then `GIT_CONFIG_COUNT`,
 * with includes. Each key has its last value. Nothing is run.
 */
export function readGitConfig(
  repository: Place | undefined,
  context: ConfigContext,
): ReadonlyMap<string, string> {
  let urls: string[] | undefined;
  function hasRemoteUrl(matches: (url: string) => boolean): boolean {
    // A remote counts wherever it is set, even in a later file, so that takes a pass of its own.
    urls ??= readEntries(repository, context, () => false).flatMap(([key, value]) =>
      /^remote\..+\.url$/.test(key) ? value : [],
    );
    return urls.some(matches);
  }
  return new Map(readEntries(repository, context, hasRemoteUrl));
}
