import { dirname } from "node:path";
import { comparePaths, isInside, relativePosix } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import { type Deferred, partialKey, type Task } from "./findings.ts";
import { finderOf } from "./folder-list.ts";
import type { Steps } from "./job.ts";
import type { GlobState } from "./patterns/globs.ts";
import { danglingLink, linkDeclined, linkLoop } from "./problems.ts";
import { SLICE } from "./strategies/slices.ts";
import type { WalkOptions } from "./types.ts";
import type { Visitor } from "./visit.ts";

export interface Surroundings {
  source: Source;
  isTracked(path: string): boolean;
  followLinks: WalkOptions["followLinks"];
}

/** `task` with less to look for. Its fields are in the usual order, or V8 would undo optimised code. */
function narrowed(task: Task, { live, key }: GlobState, partial: Task["partial"]): Task {
  const { path, depth, scope, ignored } = task;
  return { path, depth, scope, ignored, searched: live, partial, globs: key };
}

/** What has been looked for in which real folders. Made when the first link to one is followed. */
class Visited {
  readonly #visitor: Visitor;
  /** Finds the folders that were visited by their real paths. */
  readonly #findReal: (path: string) => number | undefined;
  /** Those of them that were entered only for a partial match. */
  readonly #partialOnly = new Set<string>();
  /** Each folder with the partial matches that were followed in it. */
  readonly #partial = new Set<string>();
  /** The glob steps taken in each folder that a link has led to. */
  readonly #steps = new Map<string, readonly number[]>();

  constructor(visitor: Visitor) {
    this.#visitor = visitor;
    this.#findReal = finderOf(visitor.findings.folders);
    for (const { path, partial, partialOnly } of visitor.findings.notes) {
      if (partialOnly) this.#partialOnly.add(path);
      if (partial) this.#partial.add(`${path}\0${partial}`);
    }
  }

  #wasSearched(real: string): boolean {
    return this.#findReal(real) !== undefined && !this.#partialOnly.has(real);
  }

  #stepsTakenIn(real: string): readonly number[] {
    const { globs, plan } = this.#visitor;
    const taken = this.#steps.get(real);
    if (taken || !this.#wasSearched(real)) return taken ?? [];
    return globs.at(relativePosix(plan.start, real).split("/").filter(Boolean)).steps;
  }

  /** Takes what is left to do in the real folder: the task, a part of it, or nothing. */
  claim(task: Task, real: string): Task | undefined {
    const { globs } = this.#visitor;
    const taken = this.#stepsTakenIn(real);
    const state = globs.without(globs.stateOf(task.globs), taken);
    if (state.live) this.#steps.set(real, [...taken, ...state.steps]);
    const key = task.partial && `${real}\0${partialKey(task.partial)}`;
    const partial = key && !this.#partial.has(key) ? task.partial : undefined;
    if (key) this.#partial.add(key);
    if (!state.live && !partial) return undefined;
    return narrowed(task, state, partial);
  }
}

/**
 * Visits the folders that had to wait: first those that count only if tracked, then links, each
 * in path order. So a real path wins over a link, and the result does not depend on timing.
 * None of this is cached, as a link's target or the index can change with no trace in a folder.
 */
export function* visitDeferred(visitor: Visitor, around: Surroundings): Steps {
  const { findings, plan, globs } = visitor;
  const { source, followLinks } = around;
  let visited: Visited | undefined;

  function* walkFrom(top: Task): Steps {
    const realTop = visited ? (source.realPath(top.path) ?? top.path) : top.path;
    const stack = [top];
    for (let task: Task | undefined = stack.pop(); task; task = stack.pop()) {
      if (visited) task = visited.claim(task, realTop + task.path.slice(top.path.length));
      if (!task) continue;
      if (task.searched && task.depth > plan.maxDepth) {
        if (!task.partial) findings.notes.push({ path: dirname(task.path), cut: true });
        task = narrowed(task, globs.without(globs.stateOf(task.globs)), task.partial);
      }
      if (task.searched || task.partial) visitor.visit(task, stack);
      if (findings.folders.count % SLICE === 0) yield;
    }
  }

  function isFollowed({ path }: Task): boolean {
    const size = visitor.reader.sizeOf(path);
    if (typeof size === "number") return false;
    const target = source.realPath(path);
    if (target !== undefined && size !== "directory") return false;
    const holders = [dirname(path), source.realPath(dirname(path)) ?? path];
    const problem =
      target === undefined
        ? danglingLink(path, source.readLink(path))
        : holders.some((holder) => isInside(holder, target))
          ? linkLoop(path, source.readLink(path))
          : typeof followLinks === "function" && !followLinks({ path, target })
            ? linkDeclined(path, target)
            : undefined;
    if (problem) findings.notes.push({ path, problems: [problem] });
    return !problem;
  }

  const take = (link: boolean): Deferred[] => {
    const taken = findings.deferred.filter((item) => item.link === link);
    findings.deferred = findings.deferred.filter((item) => item.link !== link);
    return taken.sort((a, b) => comparePaths(a.task.path, b.task.path));
  };
  while (findings.deferred.length > 0) {
    const folders = take(false);
    for (const { task } of folders) if (around.isTracked(task.path)) yield* walkFrom(task);
    for (const { task } of folders.length > 0 ? [] : take(true)) {
      if (!isFollowed(task)) continue;
      visited ??= new Visited(visitor);
      yield* walkFrom(task);
    }
  }
}
