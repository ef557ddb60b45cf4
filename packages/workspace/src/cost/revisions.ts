import { join } from "node:path";
import { UsageError } from "@lorewalk/core";
import { revisionSource, runGit, type Source } from "@lorewalk/source";
import type { Session } from "../session.ts";

/** Names commits and opens their files. Every failure says what to fetch. */
export class Revisions {
  readonly #session: Session;
  readonly #gitDir: string;
  readonly #shallow: boolean;

  constructor(session: Session) {
    const { repository, source } = session;
    if (repository.kind === "none") throw new UsageError(`diff needs git. ${repository.reason}`);
    this.#session = session;
    this.#gitDir = repository.gitDir;
    this.#shallow = source.stat(join(repository.commonDir, "shallow")) !== undefined;
  }

  #ask(...args: string[]): string | undefined {
    const { root, env } = this.#session;
    const run = runGit(root, args, { env, gitDir: this.#gitDir });
    if (!run.ok && run.reason.startsWith("git did not run")) throw new UsageError(run.reason);
    return run.ok ? run.stdout.toString().trim() : undefined;
  }

  #commit(revision: string): string {
    const commit = this.#ask("rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`);
    if (commit && /^[0-9a-f]+$/.test(commit)) return commit;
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

  open(commit: string): Source {
    const { root, env, config } = this.#session;
    const lacking = (what: string): never => {
      const advice = "In a partial clone, run: git fetch --refetch --no-filter";
      throw new UsageError(`Cannot read ${commit.slice(0, 12)}: ${what}. ${advice}`);
    };
    const opened = revisionSource({ root, gitDir: this.#gitDir }, commit, {
      env,
      maxBytes: config.limits?.fileBytes,
      onMissing: (path) => lacking(`${path} has not been fetched`),
    });
    return opened.ok ? opened.source : lacking(opened.reason);
  }
}
