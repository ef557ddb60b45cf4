import { Surveyor } from "@lorewalk/agents/internal";
import { previewOf, type WholeEdit } from "@lorewalk/edits";
import type { PlanSyncOptions } from "./types.ts";

type Repository = Pick<PlanSyncOptions, "root" | "source" | "customAgents">;
type Edits = ReadonlyMap<string, WholeEdit>;

/** A path that comes or goes is looked for in all that is kept. Past this many, starting anew is faster. */
const MAX_CHANGES = 100;

/** The same for two edits of one path that leave the same there. */
export const contentKey = (edit: WholeEdit): string =>
  edit.kind === "link" ? `>${edit.target}` : edit.kind === "create" ? `=${edit.text}` : "";

/** The paths at which two sets of edits differ, unless they are more than `most`. */
function differences(was: Edits, is: Edits, most: number): string[] | undefined {
  if (Math.abs(was.size - is.size) > most) return undefined;
  const paths: string[] = [];
  for (const [path, edit] of is) {
    const old = was.get(path);
    const isSame = old === edit || (old && contentKey(old) === contentKey(edit));
    if (!isSame && paths.push(path) > most) return undefined;
  }
  for (const path of was.keys()) if (!is.has(path)) paths.push(path);
  return paths.length > most ? undefined : paths;
}

/**
 * The views of the repository that one plan goes through: one for each set of edits, with a memo
 * of the work that was done on it. After a small change the next plan needs nearly the same sets.
 * So a new view takes over the memo of the one that is most like it, less what read a difference.
 */
export class Views {
  readonly #repository: Repository;
  readonly #changed: readonly string[];
  readonly #earlier: Map<Edits, Surveyor>;
  readonly #own = new Map<Edits, Surveyor>();

  /** The repository differs at `changed` from that of `earlier`, which is used up. */
  constructor(repository: Repository, earlier: Views | undefined, changed: readonly string[]) {
    this.#repository = repository;
    this.#changed = changed;
    this.#earlier = earlier ? earlier.#own : new Map();
  }

  of(edits: Edits): Surveyor {
    for (const [other, view] of this.#own) if (differences(other, edits, 0)) return view;
    let nearest: { other: Edits; view: Surveyor; paths: string[] } | undefined;
    for (const [other, view] of this.#earlier) {
      const most = nearest ? nearest.paths.length - 1 : MAX_CHANGES - this.#changed.length;
      const paths = differences(other, edits, most);
      if (paths) nearest = { other, view, paths };
    }
    const { root, customAgents } = this.#repository;
    const source = previewOf(this.#repository.source, edits.values());
    const view = nearest?.view ?? new Surveyor(root, { source, root, customAgents });
    if (nearest) {
      view.memo.update(source, [...this.#changed, ...nearest.paths]);
      this.#earlier.delete(nearest.other);
    }
    this.#own.set(edits, view);
    return view;
  }
}
