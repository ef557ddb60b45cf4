import { dirname, join, relative } from "node:path";
import { comparePaths, isInside } from "@lorewalk/core";
import type { Source } from "@lorewalk/source";
import { type Deferred, type Findings, type Task, trailsKey } from "./findings.ts";
import { danglingLink, linkLoop } from "./problems.ts";
import type { Reader } from "./reader.ts";
import type { Visitor } from "./visit.ts";

export interface Surroundings {
  source: Source;
  reader: Reader;
  isTracked(path: string): boolean;
  pause(): Promise<void>;
}

const PAUSE_EVERY = 256;

/** Which real folders have been searched, and which trails followed in which. */
class Visited {
  readonly #findings: Findings;
  #keys: Set<string> | undefined;

  constructor(findings: Findings) {
    this.#findings = findings;
  }

  /** Built when the first link to a folder turns up, so until then all folders are real. */
  #known(): Set<string> {
    if (!this.#keys) {
      this.#keys = new Set(this.#findings.folders);
      for (const { path, trails, trailsOnly } of this.#findings.notes) {
        if (trailsOnly) this.#keys.delete(path);
        if (trails) this.#keys.add(`${path}\0${trails}`);
      }
    }
    return this.#keys;
  }

  /** Takes what is left to do in the real folder: the task, a part of it, or nothing. */
  claim(task: Task, real: string): Task | undefined {
    const known = this.#known();
    const isNew = (key: string): boolean => !known.has(key) && Boolean(known.add(key));
    const searched = task.searched && isNew(real);
    const trails =
      task.trails && isNew(`${real}\0${trailsKey(task.trails)}`) ? task.trails : undefined;
    return searched || trails ? { ...task, searched, trails } : undefined;
  }
}

/**
 * Visits the folders that had to wait: first those that count only if tracked, then links, each
 * in path order. So a real path wins over a link, and the result does not depend on timing.
 * None of this is cached, as a link's target or the index can change with no trace in a folder.
 */
export async function visitDeferred(visitor: Visitor, around: Surroundings): Promise<void> {
  const { findings, plan } = visitor;
  const { source } = around;
  const visited = new Visited(findings);
  let behindLinks = false;

  async function walkFrom(top: Task): Promise<void> {
    const realTop = source.realPath(top.path) ?? top.path;
    const stack = [top];
    for (let task: Task | undefined = stack.pop(); task; task = stack.pop()) {
      if (behindLinks) task = visited.claim(task, join(realTop, relative(top.path, task.path)));
      if (!task) continue;
      if (task.searched && task.depth > plan.maxDepth) {
        if (!task.trails) findings.notes.push({ path: dirname(task.path), cut: true });
        task = { ...task, searched: false };
      }
      if (task.searched || task.trails) visitor.visit(task, stack);
      if (findings.folders.length % PAUSE_EVERY === 0) await around.pause();
    }
  }

  function leadsToFolder({ path }: Task): boolean {
    const real = source.realPath(path);
    if (real !== undefined && source.stat(path)?.type !== "directory") return false;
    const holders = [dirname(path), source.realPath(dirname(path)) ?? path];
    if (real !== undefined && !holders.some((holder) => isInside(holder, real))) return true;
    const problem = (real === undefined ? danglingLink : linkLoop)(path, source.readLink(path));
    findings.notes.push({ path, problems: [problem] });
    return false;
  }

  const take = (link: boolean): Deferred[] => {
    const taken = findings.deferred.filter((item) => item.link === link);
    findings.deferred = findings.deferred.filter((item) => item.link !== link);
    return taken.sort((a, b) => comparePaths(a.task.path, b.task.path));
  };
  while (findings.deferred.length > 0) {
    const folders = take(false);
    for (const { task } of folders) if (around.isTracked(task.path)) await walkFrom(task);
    for (const { task } of folders.length > 0 ? [] : take(true)) {
      if (!leadsToFolder(task)) continue;
      behindLinks = true;
      await walkFrom(task);
    }
  }
}
