import { dirname } from "node:path";
import type { SurveyedFile, Surveyor } from "@lorewalk/agents/internal";
import { comparePaths, isInside } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import type { Table } from "@lorewalk/source/internal";
import type { Edit, Edits, Sessions, Stages } from "./stages.ts";
import type { PlanSyncOptions, SyncStyle } from "./types.ts";

/** What stays the same while a plan is made. */
export interface Job extends PlanSyncOptions {
  dir: string;
  style: SyncStyle;
  /** What each path's spelling says. */
  names: Pick<Surveyor, "file" | "name" | "catalog">;
  stages: Stages;
}

/** The repository as it would be after some edits. It lasts for one plan, and never changes. */
export class Tree {
  readonly job: Job;
  readonly edits: Edits;
  readonly source: Source;
  readonly sessions: Sessions;
  #files: SurveyedFile[] | undefined;

  constructor(job: Job, edits: Edits = new Map()) {
    this.job = job;
    this.edits = edits;
    this.sessions = job.stages.next(edits);
    this.source = this.sessions.surveyor.source;
  }

  with(more: readonly Edit[]): Tree {
    if (more.length === 0) return this;
    const edits = new Map(this.edits);
    for (const edit of more) edits.set(edit.path, edit);
    return new Tree(this.job, edits);
  }

  /** Results that the next plan takes over. See `Sessions.kept`. */
  kept<T>(name: string): Table<T> {
    return this.sessions.kept(name);
  }

  /** The files that have an agent's name, by path. */
  get files(): readonly SurveyedFile[] {
    const { files, names } = this.job;
    const named = (): SurveyedFile[] =>
      [...new Set([...files, ...this.edits.keys()])]
        .sort(comparePaths)
        .map((path) => names.file(path))
        .filter(({ known }) => known.length > 0);
    this.#files ??= this.kept<SurveyedFile[]>("files")
      .get("", named, [files, ...this.edits.keys()])
      .filter(({ path }) => this.source.lstat(path));
    return this.#files;
  }

  /** `path`, or the nearest above it at which there is something. */
  nearestEntry(path: string): string {
    return this.source.lstat(path) ? path : this.nearestEntry(dirname(path));
  }

  /** Why nothing may be written at `path`, to follow its name. */
  obstacle(path: string): string | undefined {
    const { dir, names, obstacle } = this.job;
    if (!isInside(path, dir)) return `is outside ${names.name(dir)}, the folder that is synced`;
    // The planner counts a path as changed when its obstacle has, so the answer must read it.
    this.source.lstat(path);
    const folder = this.nearestEntry(dirname(path));
    if (this.source.realPath(folder) !== folder || this.source.stat(folder)?.type !== "directory")
      return `would be written through ${names.name(folder)}, which is not a plain folder`;
    return obstacle?.(path);
  }
}
