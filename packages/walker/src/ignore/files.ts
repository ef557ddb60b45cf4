import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Diagnostic, decodeText } from "@lorewalk/core";
import {
  type Environment,
  findRepository,
  gitBoolean,
  type Repository,
  readGitConfig,
} from "@lorewalk/repo-root";
import { type ReadResult, readFailureDiagnostic } from "@lorewalk/source";
import { textAt } from "../folder-list.ts";
import { prefixOf } from "../paths.ts";
import { diskReader } from "../reader.ts";
import type { Scope } from "./scope.ts";

export const GITIGNORE = ".gitignore";
export const OWN_IGNORE = ".lorewalkignore";
/** In order of precedence, the weaker first. */
export const IGNORE_FILES: readonly string[] = [GITIGNORE, OWN_IGNORE];

export interface GitContext {
  home: string | undefined;
  env: Environment;
}

/** Git reads its own files as UTF-8 whatever they are; ours may be saved in any way. */
export function ignoreText(path: string, file: ReadResult, problems?: Diagnostic[]): string {
  if (!file.ok) {
    if (file.problem !== "missing") problems?.push(readFailureDiagnostic(path, file));
    return "";
  }
  if (path.endsWith(OWN_IGNORE)) return `${decodeText(file.bytes).text}\n`;
  const text = textAt(file.bytes, 0, file.bytes.length);
  // Git drops a byte order mark.
  return `${text.startsWith("\ufeff") ? text.slice(1) : text}\n`;
}

/** The repository whose root is exactly `folder`. */
export function repositoryAt(folder: string): Repository | undefined {
  const found = findRepository(folder, { env: { GIT_DIR: join(folder, ".git") } });
  return found.kind === "none" || found.kind === "bare" ? undefined : found;
}

function globalExcludesFile(named: string | undefined, root: string, { home, env }: GitContext) {
  if (named?.startsWith("~/")) return home && join(home, named.slice(2));
  if (named !== undefined) return named && resolve(root, named);
  const xdg = env.XDG_CONFIG_HOME || (home && join(home, ".config"));
  return xdg && join(xdg, "git", "ignore");
}

/** Where a repository's rules start: the global excludes file, then `.git/info/exclude`. */
export function repositoryScope(repository: Repository, root: string, context: GitContext): Scope {
  const config = readGitConfig(repository, context);
  const files = [
    globalExcludesFile(config.get("core.excludesfile"), root, context),
    join(repository.commonDir, "info", "exclude"),
  ];
  return {
    base: prefixOf(root),
    text: files
      .map((path) => (path && existsSync(path) ? ignoreText(path, diskReader.read(path)) : ""))
      .join(""),
    ignoreCase: gitBoolean(config.get("core.ignorecase")),
    parent: undefined,
  };
}

/** The rules that start at `folder`, if it is the root of a repository. */
export function nestedScope(folder: string, context: GitContext): Scope | undefined {
  const repository = repositoryAt(folder);
  return repository && repositoryScope(repository, folder, context);
}

/** Equal for two such scopes of one folder only if their rules are. */
export const keyOfRules = (scope: Scope | undefined): string =>
  scope ? `${scope.ignoreCase} ${scope.text}` : "";
