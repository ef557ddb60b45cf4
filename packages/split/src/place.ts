/* Where a set of clues points. */
import type { Clue } from "./clues.ts";
import type { Layout } from "./layout.ts";
import type { Place, SplitEvidence } from "./types.ts";

export const keyOf = (place: Place): string =>
  ("folders" in place ? place.folders.map((folder) => `${folder}/`) : place.globs).join(", ");

export interface Verdict {
  place: Place;
  /** Of several folders, the one that most points at, for a repository that can have no rule. */
  main?: Place;
  evidence: SplitEvidence[];
}

/** How the clues' weight is spread over the areas of the repository. */
export class Tally {
  readonly clues: readonly Clue[];
  readonly total: number;
  /** The heaviest first, without the base. */
  readonly areas: readonly string[];
  readonly #layout: Layout;
  readonly #byArea = new Map<string, number>();
  readonly #byHome = new Map<string, number>();

  constructor(layout: Layout, clues: readonly Clue[]) {
    this.#layout = layout;
    this.clues = clues;
    this.total = clues.reduce((sum, { weight }) => sum + weight, 0);
    const add = (sums: Map<string, number>, key: string, amount: number): unknown =>
      sums.set(key, (sums.get(key) ?? 0) + amount);
    for (const { weight, homes } of clues) {
      for (const [home, share] of homes) {
        add(this.#byHome, home, weight * share);
        add(this.#byArea, layout.areaOf(home), weight * share);
      }
    }
    this.areas = [...this.#byArea]
      .filter(([area]) => area !== layout.base)
      .sort((a, b) => b[1] - a[1])
      .map(([area]) => area);
  }

  weightIn(areas: readonly string[]): number {
    return areas.reduce((sum, area) => sum + (this.#byArea.get(area) ?? 0), 0);
  }

  shareIn(areas: readonly string[]): number {
    return this.total > 0 ? this.weightIn(areas) / this.total : 0;
  }

  /** For these areas. Within one, a folder with instructions of its own is taken if all points there. */
  verdictFor(areas: readonly string[]): Verdict {
    const layout = this.#layout;
    const within = (home: string): boolean => areas.includes(layout.areaOf(home));
    const [deeper] = [...this.#byHome].find(
      ([home, weight]) => within(home) && weight >= 0.8 * this.weightIn(areas),
    ) ?? [undefined];
    const weightOf = ({ weight, homes }: Clue): number =>
      weight * [...homes].reduce((sum, [home, share]) => sum + (within(home) ? share : 0), 0);
    const evidence = this.clues
      .filter((clue) => weightOf(clue) >= clue.weight / 2)
      .sort((a, b) => weightOf(b) - weightOf(a))
      .map(({ kind, text }) => ({ kind, text }));
    const [first = ""] = areas;
    return {
      ...(areas.length > 1 && this.shareIn([first]) >= 0.5 && { main: { folders: [first] } }),
      place: { folders: areas.length === 1 && deeper ? [deeper] : areas.toSorted() },
      evidence,
    };
  }
}
