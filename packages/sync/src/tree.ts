import type { SurveyedFile, Surveyor } from "@lorewalk/agents/internal";
import { comparePaths } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import type { Table } from "@lorewalk/source/internal";
import type { Job } from "./job.ts";
import type { SyncEdit } from "./types.ts";

/** The repository as it would be after some edits. It lasts for one plan, and never changes. */
export class Tree {
  readonly job: Job;
  readonly edits: ReadonlyMap<string, SyncEdit>;
  readonly source: Source;
  readonly surveyor: Surveyor;
  #files: SurveyedFile[] | undefined;

  constructor(job: Job, edits: Tree["edits"] = new Map()) {
    this.job = job;
    this.edits = edits;
    this.surveyor = job.views.of(edits);
    this.source = this.surveyor.source;
  }

  with(more: readonly SyncEdit[]): Tree {
    if (more.length === 0) return this;
    const edits = new Map(this.edits);
    for (const edit of more) edits.set(edit.path, edit);
    return new Tree(this.job, edits);
  }

  /**
   * Results that last until a path that they read in this tree changes. All else that one is built
   * from must be in its variant, or stay the same for the planner's life.
   */
  kept<T>(name: string): Table<T> {
    return this.surveyor.memo.table(`sync's ${name}`);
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
}
