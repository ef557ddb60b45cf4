import { existsSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@lorewalk/core";
import type { Environment, RepositoryLookup } from "@lorewalk/repo-root";
import { revisionSource, type Source } from "@lorewalk/source";
import { runGit } from "@lorewalk/source/internal";

/** Names commits and opens their files. Every failure says what to fetch. */
export class Revisions {
  readonly #root: string;
  readonly #options: { env: Environment; maxBytes?: number };
  readonly #gitDir: string;
  readonly #shallow: boolean;
  #last: Source | undefined;

  constructor(
    root: string,
    repository: RepositoryLookup,
    options: { env: Environment; maxBytes?: number },
  ) {
    if (repository.kind === "none")
      throw new UsageError(`Comparing revisions needs git. ${repository.reason}`);
    this.#root = root;
    this.#options = options;
    this.#gitDir = repository.gitDir;
    this.#shallow = existsSync(join(repository.commonDir, "shallow"));
  }

  #ask(...args: string[]): string | undefined {
    const run = runGit(this.#root, args, { env: this.#options.env, gitDir: this.#gitDir });
    if (!run.ok && run.notRun) throw new UsageError(run.reason);
    return run.ok ? run.stdout.toString().trim() : undefined;
  }

  #commit(revision: string): string {
    const commit = this.#ask("rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`);
    if (commit && /^[0-9a-f]+$/.test(commit)) return commit;
    // Before the first commit, all files are new.
    const nothing = this.#ask("hash-object", "-t", "tree", "--stdin");
    const isUnborn = revision === "HEAD" && this.#ask("symbolic-ref", "-q", "HEAD");
    if (nothing && (isUnborn || revision === nothing)) return nothing;
    const name = revision.replace(/[~^].*/, "").replace(/^origin\//, "");
    const local = revision.startsWith("origin/") ? `refs/remotes/origin/${name}` : name;
    const target = /^[0-9a-f]{7,}$/.test(name) ? name : `${name}:${local}`;
    const fetch = name === "HEAD" || /[~^]/.test(revision) ? "" : ` origin ${target}`;
    const advice = this.#shallow
      ? `This clone is shallow. Run: git fetch --unshallow${fetch}`
      : `Check its spelling, or run: git fetch${fetch}`;
    throw new UsageError(`Unknown revision "${revision}". ${advice}`);
  }

  /** The commits that `base` and `head` stand for. No head means the working tree. */
  resolve(base: string, head: string | undefined): { base: string; head: string | undefined } {
    const [, from, dots, to] = (head === undefined && /^(.*?)(\.\.\.?)(.*)$/.exec(base)) || [];
    if (!dots)
      return { base: this.#commit(base), head: head === undefined ? head : this.#commit(head) };
    const ends = { base: this.#commit(from || "HEAD"), head: this.#commit(to || "HEAD") };
    if (dots === "..") return ends;
    const fork = this.#ask("merge-base", ends.base, ends.head);
    if (fork) return { ...ends, base: fork };
    const advice = this.#shallow ? " This clone is shallow. Run: git fetch --unshallow" : "";
    throw new UsageError(`The two ends of "${base}" have no common commit here.${advice}`);
  }

  /** The same, but from where the two parted: what `base` has gained since is not the change's. */
  resolveFork(base: string, head: string | undefined): { base: string; head: string | undefined } {
    const ends = this.resolve(base, head);
    const fork = base.includes("..")
      ? undefined
      : this.#ask("merge-base", ends.base, ends.head ?? "HEAD");
    const goesBack = fork === ends.head;
    return fork && !goesBack ? { ...ends, base: fork } : ends;
  }

  open(commit: string): Source {
    const lacking = (what: string): never => {
      const advice = "In a partial clone, run: git fetch --refetch --no-filter";
      throw new UsageError(`Cannot read ${commit.slice(0, 12)}: ${what}. ${advice}`);
    };
    const opened = revisionSource({ root: this.#root, gitDir: this.#gitDir }, commit, {
      ...this.#options,
      sharesWith: this.#last,
      onMissing: (path) => lacking(`${path} has not been fetched`),
    });
    this.#last = opened.ok ? opened.source : lacking(opened.reason);
    return this.#last;
  }
}
