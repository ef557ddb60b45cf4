import { basename, dirname, join } from "node:path";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { type Environment, findRepository, type Repository } from "@lorewalk/repo-root";
import { diskSource, readTrackedFiles, type Source, type TrackedFiles } from "@lorewalk/source";
import { prefixOf } from "../paths.ts";
import {
  GITIGNORE,
  type GitContext,
  ignoreText,
  keyOfRules,
  repositoryAt,
  repositoryScope,
} from "./files.ts";
import { nestScope, type Scope, ScopeParser } from "./scope.ts";

/** Git's view of single paths, without a walk. Paths are absolute and normalised, and need not exist. */
export interface GitView {
  /** As `git check-ignore`: a rule matches it or a folder above it, and it is not tracked. */
  isIgnored(path: string, isFolder: boolean): boolean;
  /** It is a tracked file, or a folder with one below it. */
  isTracked(path: string): boolean;
  /** Every tracked file of the repository, from its root, with `/`. Empty outside git. */
  trackedFiles(): string[];
  /** A text that changes with the rules that stand in no `.gitignore`, such as the user's own. */
  outerRules(): string;
}

/** How things stand inside one folder. */
export interface Standing {
  scope: Scope | undefined;
  /** A rule matches this folder, or one above it. */
  ignored: boolean;
  repository: Repository | undefined;
}

/** Works out the rules for any folder by going down to it from the root. */
export class RuleTree implements GitView {
  readonly root: string;
  readonly #top: Standing;
  readonly #context: GitContext;
  readonly #source: Source;
  readonly #fileNames: readonly string[];
  readonly #scopes = new ScopeParser();
  readonly #standings = new Map<string, Standing>();
  readonly #repositories = new Map<string, Repository | undefined>();
  readonly #indexes = new Map<string, TrackedFiles>();

  constructor(dir: string, context: GitContext, fileNames: readonly string[], source: Source) {
    const found = findRepository(dir, context);
    const inside = found.kind !== "none" && found.root !== undefined && isInside(dir, found.root);
    const repository = inside ? found : undefined;
    this.root = repository?.root ?? dir;
    this.#context = context;
    this.#source = source;
    this.#fileNames = fileNames;
    const scope = repository && this.#scopeOf(repository, this.root);
    this.#top = { scope, ignored: false, repository };
  }

  /** Git's other rules count only along with its `.gitignore`. */
  #scopeOf(repository: Repository, root: string): Scope | undefined {
    if (!this.#fileNames.includes(GITIGNORE)) return undefined;
    return repositoryScope(repository, root, this.#context);
  }

  #holds(path: string): boolean {
    return path === this.root || path.startsWith(prefixOf(this.root));
  }

  /** On arriving in `folder`, before its own ignore files and `.git` are looked at. */
  arriving(folder: string): Standing {
    if (folder === this.root || !this.#holds(folder)) return this.#top;
    const above = this.#within(dirname(folder));
    const matched =
      above.ignored || this.#scopes.parse(above.scope).ignores(folder, basename(folder), true);
    return { ...above, ignored: matched };
  }

  #nestedAt(folder: string): Repository | undefined {
    return this.#source.lstat(`${prefixOf(folder)}.git`) && repositoryAt(folder);
  }

  #enter(folder: string): Standing {
    const source = this.#source;
    let standing = this.arriving(folder);
    const nested = folder !== this.root && this.#nestedAt(folder);
    if (nested) {
      standing = { scope: this.#scopeOf(nested, folder), ignored: false, repository: nested };
    }
    const text = this.#fileNames
      .map((name) => join(folder, name))
      .filter((path) => source.lstat(path)?.type === "file")
      .map((path) => ignoreText(path, source.read(path)))
      .join("");
    return text ? { ...standing, scope: nestScope(standing.scope, folder, text) } : standing;
  }

  #within(folder: string): Standing {
    if (!this.#standings.has(folder)) {
      if (!this.#holds(folder)) return this.#top;
      // In a loop from the nearest known folder, as a path may have thousands of segments.
      const unknown: string[] = [];
      for (let at = folder; !this.#standings.has(at); at = dirname(at)) {
        unknown.push(at);
        if (at === this.root) break;
      }
      for (const step of unknown.reverse()) this.#standings.set(step, this.#enter(step));
    }
    return this.#standings.get(folder) as Standing;
  }

  #indexOf(repository: Repository): TrackedFiles {
    const index =
      this.#indexes.get(repository.gitDir) ?? readTrackedFiles(repository, this.#context);
    this.#indexes.set(repository.gitDir, index);
    return index;
  }

  /** The nearest repository. It takes no ignore file to know that. */
  #repositoryOf(folder: string): Repository | undefined {
    const unknown: string[] = [];
    let at = folder;
    for (; at !== this.root && this.#holds(at) && !this.#repositories.has(at); at = dirname(at)) {
      unknown.push(at);
    }
    let repository = this.#repositories.get(at) ?? this.#top.repository;
    for (const step of unknown.reverse()) {
      repository = this.#nestedAt(step) ?? repository;
      this.#repositories.set(step, repository);
    }
    return repository;
  }

  isTracked(path: string): boolean {
    const repository = this.#repositoryOf(dirname(path));
    if (!repository?.root) return false;
    return (
      path === repository.root ||
      this.#indexOf(repository).has(relativePosix(repository.root, path))
    );
  }

  isIgnored(path: string, isFolder: boolean): boolean {
    if (path === this.root || !this.#holds(path)) return false;
    const matched = this.#within(dirname(path)).ignored || this.matches(path, isFolder);
    return matched && !this.isTracked(path);
  }

  /** Whether a rule matches the entry itself, tracked or not. */
  matches(path: string, isFolder: boolean): boolean {
    const folder = dirname(path);
    return this.#scopes.parse(this.#within(folder).scope).ignores(path, basename(path), isFolder);
  }

  trackedFiles(): string[] {
    return this.#top.repository ? this.#indexOf(this.#top.repository).list() : [];
  }

  outerRules(): string {
    return keyOfRules(this.#top.scope);
  }
}

/** Opens the repository that holds the real folder `dir`. Outside git, `dir` is the root. */
export function openGitView(
  dir: string,
  {
    home,
    env = {},
    source = diskSource(),
  }: { home?: string; env?: Environment; source?: Source } = {},
): GitView {
  const tree = new RuleTree(dir, { home, env }, [GITIGNORE], source);
  return {
    isIgnored: (path, isFolder) => tree.isIgnored(path, isFolder),
    isTracked: (path) => tree.isTracked(path),
    trackedFiles: () => tree.trackedFiles(),
    outerRules: () => tree.outerRules(),
  };
}
