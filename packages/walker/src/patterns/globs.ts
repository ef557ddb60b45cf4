import { isAbsolute, sep } from "node:path";
import { NameFilter } from "@lorewalk/source/internal";
import type { Plan } from "../plan.ts";
import { compileSegment, type Segment } from "./segment.ts";
import { ANY_FOLDERS, alternativesOf, isNegated, isPlainText, refuse } from "./syntax.ts";

/** One segment of one glob. A glob's steps follow each other in one list. */
interface Step {
  /** Undefined for `**`. */
  segment: Segment | undefined;
  /** Its index in `globs`. */
  glob: number;
  last: boolean;
  /** It leaves out what it matches. */
  negated: boolean;
  foldersOnly: boolean;
}

/** The step of a folder in which `names` are looked for. It is a `**` that nothing follows. */
const NAMES = 0;
const DOT = 46;

/**
 * What is still looked for in a folder: the steps that its entries may match. Most folders share
 * a few states. A task carries only the `key`, which means the same on every thread.
 */
export interface GlobState {
  key: string;
  steps: readonly number[];
  /** `names` are looked for here. */
  names: boolean;
  /** A glob may leave out an entry here. */
  leavesOut: boolean;
  /** Something can be found here or below. */
  live: boolean;
  /** Passes every name that a step, a name's start or the walker itself may take an interest in. */
  filter: NameFilter;
  /** The key inside a visible folder that `filter` does not pass, or undefined to stay out. */
  otherwise: string | undefined;
}

/** An entry of `exclude` that is more than a folder's name, as a glob that leaves out. */
function asGlob(entry: string, start: string): string {
  if (!entry.slice(0, -1).includes("/")) return `!**/${entry}`;
  // A leading slash stands for the start folder, as in an ignore file, unless it leads toward that.
  const isWhole =
    entry.startsWith("/") && entry.split("/")[1]?.replaceAll("\\", "") === start.split(sep)[1];
  return isWhole ? `!${entry}` : `!./${entry}`;
}

/** The globs, compiled to match a path one folder at a time, so that a walk can stop early. */
export class Globs {
  readonly start: GlobState;
  /** What a wanted path can end with. */
  readonly lastSegments: Segment[] = [];
  readonly #plan: Plan;
  readonly #always: readonly Segment[];
  readonly #nameStarts: readonly Segment[];
  readonly #steps: Step[] = [
    { segment: undefined, glob: -1, last: false, negated: false, foldersOnly: false },
  ];
  readonly #states = new Map<string, GlobState>();

  /** Every filter passes `always`, and where names are looked for, `nameStarts`. */
  constructor(plan: Plan, always: readonly Segment[], nameStarts: readonly Segment[]) {
    this.#plan = plan;
    this.#always = always;
    this.#nameStarts = nameStarts;
    const starts = [
      ...plan.globs.flatMap((glob, index) => this.#add(glob, glob, index)),
      ...plan.exclude.flatMap((entry) =>
        isPlainText(entry) && !entry.includes("/")
          ? []
          : this.#add(entry, asGlob(entry, plan.start), -1),
      ),
    ];
    const searchesNames = plan.names.length > 0 || plan.globs.length === 0;
    this.start = this.#stateAt(searchesNames ? [NAMES, ...starts] : starts);
    if (!this.start.live) {
      refuse(plan.globs.join(), 'only leaves files out. Add a glob that finds some, such as "**"');
    }
  }

  /** Adds a glob's steps, and returns those that apply in the start folder. */
  #add(written: string, glob: string, index: number): number[] {
    const negated = isNegated(glob);
    const alternatives = alternativesOf(written, glob.slice(negated ? 1 : 0));
    let barrier: string | undefined;
    const starts = alternatives.flatMap((segments) => {
      const foldersOnly = segments.length > 1 && segments.at(-1) === "";
      const absolute = isAbsolute(segments.join("/"));
      const path = segments.filter((text) => text !== "" && text !== ".");
      if (path.length === 0) refuse(written, "names nothing below the start folder");
      if (path.includes("..")) refuse(written, 'has a "..". Start the walk in a folder above');
      if (foldersOnly && !negated && this.#plan.type === "file") {
        refuse(written, 'ends in "/", so it matches no file. Drop that, or ask for folders');
      }
      const above = absolute ? this.#plan.start.split(sep).filter(Boolean) : [];
      const excluded = path
        .slice(above.length, -1)
        .find((text) => this.#plan.exclude.includes(text));
      if (excluded !== undefined && !negated) {
        barrier = excluded;
        return [];
      }
      let steps = this.#addPath(path, { glob: index, negated, foldersOnly });
      for (const name of above) steps = this.#advance(this.#closed(steps), name, true);
      return steps;
    });
    // An entry of `exclude` may be meant for a wider walk than this one.
    if (starts.length > 0 || index < 0) return starts;
    return refuse(
      written,
      barrier === undefined
        ? `is not below ${this.#plan.start}. A glob is relative to that folder`
        : `can match nothing, as folders named "${barrier}" are excluded`,
    );
  }

  #addPath(path: readonly string[], kind: Omit<Step, "segment" | "last">): number[] {
    const stem = path.slice(0, path.findLastIndex((text) => text !== ANY_FOLDERS) + 1);
    if (stem.length < path.length) {
      // To leave out all in a folder is to stay out of it.
      if (kind.negated && stem.length > 0 && !kind.foldersOnly) {
        return this.#addPath(stem, { ...kind, foldersOnly: true });
      }
      // In picomatch `src/**` matches `src` too, and `*/**` only what is below.
      const itself = stem.length > 0 && !kind.negated && !stem.at(-1)?.endsWith("*");
      const below = this.#addPath([...stem, ANY_FOLDERS, "*"], kind);
      return itself ? [...this.#addPath(stem, kind), ...below] : below;
    }
    const start = this.#steps.length;
    path.forEach((text, i) => {
      const segment = text === ANY_FOLDERS ? undefined : compileSegment(text);
      this.#steps.push({ ...kind, segment, last: i === path.length - 1 });
    });
    if (!kind.negated) this.lastSegments.push(this.#steps.at(-1)?.segment as Segment);
    return [start];
  }

  #step(index: number): Step {
    return this.#steps[index] as Step;
  }

  /** Adds the step after each `**`, which may stand for no folder at all. */
  #closed(steps: readonly number[]): number[] {
    const all = new Set(steps);
    for (const index of all) if (index !== NAMES && !this.#step(index).segment) all.add(index + 1);
    return [...all].sort((a, b) => a - b);
  }

  #advance(steps: readonly number[], name: string, dot: boolean): number[] {
    const next: number[] = [];
    for (const index of steps) {
      const { segment, last, negated } = this.#step(index);
      if (!segment) {
        if (dot || negated) next.push(index);
      } else if (!last && segment.matches(name, dot || negated)) next.push(index + 1);
    }
    return next;
  }

  #stateAt(steps: readonly number[]): GlobState {
    return this.stateOf(steps.join());
  }

  stateOf(key: string): GlobState {
    return this.#states.get(key) ?? this.#build(key);
  }

  #build(key: string): GlobState {
    const steps = this.#closed(key ? key.split(",").map(Number) : []);
    const names = steps[0] === NAMES;
    const finds = (index: number): boolean => !this.#step(index).negated;
    const segments = steps.flatMap((index) => this.#step(index).segment ?? []);
    const loops = steps.filter((index) => !this.#step(index).segment);
    const state = {
      key,
      steps,
      names,
      leavesOut: !steps.every(finds),
      live: steps.some(finds),
      filter: new NameFilter([...this.#always, ...(names ? this.#nameStarts : []), ...segments]),
      otherwise: loops.some(finds) ? loops.join() : undefined,
    };
    this.#states.set(key, state);
    return state;
  }

  /** Whether a wildcard can stand for the name. */
  shows(name: string, isFolder: boolean): boolean {
    const { hidden } = this.#plan;
    return name.charCodeAt(0) !== DOT || hidden === true || (isFolder && hidden.includes(name));
  }

  /** The state inside the subfolder `name`. */
  inside(state: GlobState, name: string): GlobState {
    const dot = this.shows(name, true);
    if (dot && state.otherwise !== undefined && !state.filter.passes(name)) {
      return this.stateOf(state.otherwise);
    }
    return this.#stateAt([...new Set(this.#advance(state.steps, name, dot))]);
  }

  /** The state in the folder at these segments from the start. */
  at(path: readonly string[]): GlobState {
    return path.reduce((state, name) => this.inside(state, name), this.start);
  }

  /** `state`, less the steps that are `done`. With all of them done, it only leaves out. */
  without(state: GlobState, done: readonly number[] = state.steps): GlobState {
    return this.#stateAt(
      state.steps.filter((index) => this.#step(index).negated || !done.includes(index)),
    );
  }

  /** Whether a glob asks for the entry by its very name. */
  spellsOut({ steps }: GlobState, name: string): boolean {
    return steps.some((index) => {
      const { segment, negated } = this.#step(index);
      return !negated && segment?.literal === name;
    });
  }

  /** The index of the first glob, of those that find or those that leave out, to match an entry. */
  match(state: GlobState, name: string, isFolder: boolean, negated: boolean): number | undefined {
    const { steps } = state;
    for (let i = 0; i < steps.length; i++) {
      const step = this.#step(steps[i] as number);
      if (!step.last || step.negated !== negated || (step.foldersOnly && !isFolder)) continue;
      if (step.segment?.matches(name, negated || this.shows(name, isFolder))) return step.glob;
    }
    return undefined;
  }
}
