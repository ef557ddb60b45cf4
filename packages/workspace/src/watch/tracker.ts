import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Workspace } from "../workspace.ts";
import { ANY_ENTRY, Watcher } from "./watcher.ts";

/** macOS takes about 4,000 paths in one stream. On Windows a watch locks the folders above it. */
const WATCHES_BY_PLATFORM: Partial<Record<NodeJS.Platform, number>> = {
  linux: 100_000,
  darwin: 4000,
};
const POLL_MS = 400;

export interface TrackerOptions {
  maxWatches?: number | undefined;
  workspace(): Promise<Workspace>;
  /** A fresh scan's files, as JSON. The walker answers from its snapshot. */
  scan(): Promise<string>;
  onChange(paths: string[] | "all"): void;
  onStatus(): void;
  /** More folders are watched. A walk before now may have missed a change in one. */
  onCovered(): void;
}

/** Learns of changes: from the system's events if it can, else by checking again and again. */
export class Tracker {
  /** `notice` says why it polls. */
  status: { watching: "starting" | "events" | "polling"; notice?: string } = {
    watching: "starting",
  };
  readonly #options: TrackerOptions;
  readonly #maxWatches: number;
  readonly #watcher: Watcher;
  readonly #stop = new AbortController();
  /** Folders whose subtrees are still to be watched. */
  readonly #unvisited = new Set<string>();
  #visiting = false;

  constructor(options: TrackerOptions) {
    this.#options = options;
    this.#maxWatches = options.maxWatches ?? WATCHES_BY_PLATFORM[process.platform] ?? 0;
    this.#watcher = new Watcher({
      maxWatches: this.#maxWatches,
      onChange: (path, isNewFolder) => this.#changed(path, isNewFolder),
      onExhausted: (reason) => this.#fallBack(reason),
    });
  }

  /** How many paths are followed by name. */
  get size(): number {
    return this.#watcher.size;
  }

  /** Starts, or starts again with nothing followed. */
  start({ root, repository }: Workspace, home: string | undefined): void {
    this.#watcher.clear();
    if (this.#maxWatches === 0) this.#fallBack(undefined);
    const git =
      repository.kind === "none"
        ? []
        : [
            join(repository.gitDir, "index"),
            // An amended commit changes no file, and need not change the index.
            join(repository.gitDir, "HEAD"),
            join(repository.gitDir, "logs", "HEAD"),
            join(repository.commonDir, "config"),
            join(repository.commonDir, "info", "exclude"),
          ];
    const user = home ? [join(home, ".gitconfig"), join(home, ".config", "git", "ignore")] : [];
    for (const path of [join(root, "lorewalk.config.json"), ...git, ...user]) {
      this.follow(dirname(path), basename(path));
    }
    this.#visit(root);
  }

  follow(folder: string, name: string | undefined, readSince?: number): void {
    if (!this.#stop.signal.aborted) this.#watcher.follow(folder, name ?? ANY_ENTRY, readSince);
  }

  /** Whether a change anywhere in the scanned part of `folder` would be noticed. */
  covers(folder: string): boolean {
    return (
      this.status.watching === "polling" || (!this.#visiting && this.#watcher.isSearched(folder))
    );
  }

  close(): void {
    this.#stop.abort();
    this.#watcher.clear();
  }

  #changed(path: string, isNewFolder: boolean): void {
    this.#options.onChange([path]);
    if (isNewFolder) this.#visit(path);
    // New rules may bring folders into the scan.
    if (/^(?:\.gitignore|\.lorewalkignore|lorewalk\.config\.json)$/.test(basename(path))) {
      if (this.#watcher.isSearched(dirname(path))) this.#visit(dirname(path));
    }
  }

  async #visit(top: string): Promise<void> {
    this.#unvisited.add(top);
    if (this.#visiting) return;
    this.#visiting = true;
    const { signal } = this.#stop;
    for (const folder of this.#unvisited) {
      this.#unvisited.delete(folder);
      if (signal.aborted || this.status.watching === "polling") continue;
      const enter = (path: string): unknown => signal.aborted || this.#watcher.search(path);
      try {
        await (await this.#options.workspace()).overview.visitFolders(folder, enter, signal);
      } catch {
        // The folder has gone again, and that has had its own event.
      }
    }
    this.#visiting = false;
    if (!signal.aborted) this.#options.onCovered();
    if (this.status.watching === "starting") this.#setStatus({ watching: "events" });
  }

  #setStatus(status: Tracker["status"]): void {
    this.status = status;
    if (!this.#stop.signal.aborted) this.#options.onStatus();
  }

  #fallBack(reason: string | undefined): void {
    if (this.status.watching === "polling") return;
    this.#watcher.startPolling();
    const notice = reason && `${reason}, so changes are found by checking the snapshot instead.`;
    this.#setStatus({ watching: "polling", notice });
    if (reason) this.#options.onChange("all");
    this.#poll();
  }

  async #poll(): Promise<void> {
    const { signal } = this.#stop;
    const { scan, onChange } = this.#options;
    let before: string | undefined;
    let pause = 0;
    while (!signal.aborted) {
      await sleep(pause, undefined, { ref: false });
      const started = Date.now();
      this.#watcher.poll();
      const polled = Date.now() - started;
      const now = await scan().catch(() => before);
      // Every file that was read is followed by name, so only derived values need dropping.
      if (now !== before && !signal.aborted) onChange([]);
      before = now;
      pause = Math.max(POLL_MS, 4 * polled);
    }
  }
}
