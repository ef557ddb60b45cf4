import { compileSegment, type Segment } from "./segment.ts";
import { ANY_FOLDERS, alternativesOf, refuse } from "./syntax.ts";

/** A name partly matched on the way down the tree: `.claude/rules/*.md` after `.claude`, say. */
export interface PartialMatch {
  /** The step that the next entry must match. */
  step: number;
  /** The folder where the name began. */
  owner: string;
}

/** One segment of one name. A name's steps follow each other in one list. */
interface Step {
  /** Undefined for `**`. */
  segment: Segment | undefined;
  /** Its index in `names`. */
  name: number;
  last: boolean;
}

export interface NameMatch {
  name: number;
  owner: string;
  /** The name ends in plain text, so a folder called so is a mistake. */
  exact: boolean;
}

function pathsOf(name: string): string[][] {
  if (name.startsWith("!") && name.includes("*") && !name.startsWith("!(")) {
    refuse(name, "is not a name. To leave files out, give it as a glob");
  }
  return alternativesOf(name).map((written) => {
    if (written.some((segment) => segment === "" || segment === "." || segment === "..")) {
      refuse(name, "is not a file name, or a path below a folder");
    }
    const segments = written.at(-1) === ANY_FOLDERS ? [...written, "*"] : written;
    // Every folder is searched, so a leading `**/` adds nothing.
    return segments.slice(segments.findIndex((segment) => segment !== ANY_FOLDERS));
  });
}

/** The hidden folders that `names` start in. */
export const hiddenFoldersOf = (names: readonly string[]): string[] =>
  names.flatMap(pathsOf).flatMap(([first, second]) => (second && first?.[0] === "." ? first : []));

const NONE: readonly number[] = [];

/** The wanted names, compiled. */
export class Names {
  /** What a name can start with, and end with. */
  readonly firstSegments: Segment[] = [];
  readonly lastSegments: Segment[] = [];
  readonly #steps: Step[] = [];
  /** First steps: those that are plain text by that text, and the rest. */
  readonly #plainStarts = new Map<string, number[]>();
  readonly #wildStarts: number[] = [];

  constructor(names: readonly string[]) {
    names.forEach((pattern, name) => {
      for (const path of pathsOf(pattern)) this.#add(name, path);
    });
  }

  #add(name: number, path: readonly string[]): void {
    const start = this.#steps.length;
    path.forEach((text, i) => {
      const segment = text === ANY_FOLDERS ? undefined : compileSegment(text);
      this.#steps.push({ segment, name, last: i === path.length - 1 });
    });
    const first = this.#steps[start]?.segment as Segment;
    this.firstSegments.push(first);
    this.lastSegments.push(this.#steps.at(-1)?.segment as Segment);
    const { literal } = first;
    if (literal === undefined) this.#wildStarts.push(start);
    else this.#plainStarts.set(literal, [...(this.#plainStarts.get(literal) ?? NONE), start]);
  }

  /** `matches`, and after them one for every name whose first segment is `entry`. */
  begin(
    matches: readonly PartialMatch[] | undefined,
    owner: string,
    entry: string,
  ): readonly PartialMatch[] | undefined {
    let starts = this.#plainStarts.get(entry) ?? NONE;
    for (const step of this.#wildStarts) {
      if (!this.#steps[step]?.segment?.matches(entry, true)) continue;
      starts = [...starts, step].sort((a, b) => a - b);
    }
    if (starts.length === 0) return matches;
    const all = matches ? matches.slice() : [];
    for (let i = 0; i < starts.length; i++) all.push({ step: starts[i] as number, owner });
    return all;
  }

  /** The first name that an entry called `entry` completes. */
  completedBy(matches: readonly PartialMatch[], entry: string): NameMatch | undefined {
    for (let i = 0; i < matches.length; i++) {
      let { step, owner } = matches[i] as PartialMatch;
      while (!this.#steps[step]?.segment) step++;
      const { segment, name, last } = this.#steps[step] as Step;
      if (last && segment?.matches(entry, true)) {
        return { name, owner, exact: segment.literal !== undefined };
      }
    }
    return undefined;
  }

  /** The matches that go on inside a folder called `entry`, if any do. */
  continuedBy(matches: readonly PartialMatch[], entry: string): PartialMatch[] | undefined {
    const next: PartialMatch[] = [];
    const add = (step: number, owner: string): void => {
      if (!next.some((match) => match.step === step)) next.push({ step, owner });
    };
    for (let i = 0; i < matches.length; i++) {
      let { step, owner } = matches[i] as PartialMatch;
      for (; !this.#steps[step]?.segment; step++) add(step, owner);
      const { segment, last } = this.#steps[step] as Step;
      if (!last && segment?.matches(entry, true)) add(step + 1, owner);
    }
    return next.length > 0 ? next : undefined;
  }
}
