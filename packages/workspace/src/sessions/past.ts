/* The files as they were when a session started, as far as that can be told. */
import { lstatSync } from "node:fs";
import { basename } from "node:path";
import { isInside } from "@lorewalk/core/internal";
import { layerSources, restrictSource, revisionSource, type Source } from "@lorewalk/source";
import { runGit } from "@lorewalk/source/internal";
import type { Session } from "../session.ts";
import type { PlacedLog } from "./logs.ts";

export interface Past {
  source: Source;
  /** The last commit before the session. Without one, `source` is today's disk. */
  commit: string | undefined;
}

/** Whether the file at `path` is still the one that the session saw. */
export function isUnchanged({ started, from, checkout }: PlacedLog, path: string): boolean {
  const stats = from === checkout ? lstatSync(path, { throwIfNoEntry: false }) : undefined;
  return stats !== undefined && stats.mtimeMs <= Date.parse(started);
}

export class History {
  readonly #session: Session;
  readonly #lines = new Map<string, { commit: string; time: number }[]>();
  /** Sessions come in the order of time, so one commit's files are enough to keep. */
  #open: { key: string; source: Source | undefined } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The first parents of `tip`, the newest first. */
  #line(checkout: string, tip: string): { commit: string; time: number }[] {
    const key = `${checkout}\0${tip}`;
    const known = this.#lines.get(key);
    if (known) return known;
    const args = [
      "rev-list",
      "--first-parent",
      "--timestamp",
      "--max-count=20000",
      "--end-of-options",
      tip,
      "--",
    ];
    const run = runGit(checkout, args, { env: this.#session.env });
    const line = [...(run.ok ? String(run.stdout) : "").matchAll(/(\d+) (\w+)/g)].map(
      ([, seconds, commit = ""]) => ({ commit, time: Number(seconds) * 1000 }),
    );
    this.#lines.set(key, line);
    return line;
  }

  #commitOf({ checkout, revision = "HEAD", started }: PlacedLog): string | undefined {
    if (/^[\da-f]{40,64}$/.test(revision) && this.#filesOf(checkout, revision)) return revision;
    const tips = [`refs/heads/${revision}`, "HEAD"];
    for (const tip of /^[\w./-]+$/.test(revision) ? tips : ["HEAD"]) {
      const before = this.#line(checkout, tip).find(({ time }) => time <= Date.parse(started));
      if (before) return before.commit;
    }
    return undefined;
  }

  #filesOf(root: string, commit: string): Source | undefined {
    const { repository, env } = this.#session;
    const key = `${root}\0${commit}`;
    if (this.#open?.key !== key && repository.kind !== "none") {
      const opened = revisionSource({ root, gitDir: repository.gitDir }, commit, { env });
      this.#open = { key, source: opened.ok ? opened.source : undefined };
    }
    return this.#open?.source;
  }

  /** What is unchanged on the disk, then the commit's files, then those that git never had. */
  before(log: PlacedLog): Past {
    const { source: disk, repository } = this.#session;
    const commit = repository.kind === "none" ? undefined : this.#commitOf(log);
    const committed = commit && this.#filesOf(log.checkout, commit);
    if (!committed) return { source: disk, commit: undefined };
    const unchanged = restrictSource(
      disk,
      (path, type) =>
        type === "directory" ||
        basename(path) === ".git" ||
        !isInside(path, log.checkout) ||
        isUnchanged(log, path),
    );
    const wasBorn = (path: string): boolean => {
      const { birthtimeMs = 0 } = lstatSync(path, { throwIfNoEntry: false }) ?? {};
      return birthtimeMs > 0 && birthtimeMs <= Date.parse(log.started);
    };
    const known = layerSources(unchanged, committed, () => true);
    return { source: layerSources(known, disk, wasBorn), commit };
  }
}
