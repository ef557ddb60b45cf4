import { sep } from "node:path";
import { comparePaths } from "@lorewalk/core/internal";
import type { Findings, Task } from "./findings.ts";
import { addFolder, noFolders, pathsOf } from "./folder-list.ts";
import type { Visitor } from "./visit.ts";

/** The depth at which there are `maxDirs` folders, so that the walk need go no deeper. */
export function depthThatFills(scout: Visitor, start: Task, maxDirs: number): number {
  let level = [start];
  for (let depth = 0, count = 1; level.length > 0; depth++) {
    if (count >= maxDirs) return depth;
    const below: Task[] = [];
    for (const task of level) scout.visit(task, below);
    level = below.filter(({ searched }) => searched);
    count += level.filter(({ partial }) => !partial).length;
  }
  return Infinity;
}

/**
 * Keeps the files of the `maxDirs` shallowest folders; among equals, the first by path. A folder
 * such as `.claude/rules` counts as part of its owner. Returns whether any folder was dropped.
 */
export function keepShallowest(findings: Findings, maxDirs: number): boolean {
  const owned = new Set(findings.notes.flatMap(({ path, partial }) => (partial ? path : [])));
  const ranked = pathsOf(findings.folders)
    .filter((path) => !owned.has(path))
    .map((path) => ({ path, depth: path.split(sep).filter(Boolean).length }))
    .sort((a, b) => a.depth - b.depth || comparePaths(a.path, b.path));
  if (ranked.length <= maxDirs) return false;
  const kept = new Set(ranked.slice(0, maxDirs).map(({ path }) => path));
  findings.folders = noFolders();
  for (const path of kept) addFolder(findings.folders, path);
  findings.notes = findings.notes.map((note) => ({
    ...note,
    hits: note.hits?.filter(({ owner }) => kept.has(owner)),
  }));
  return true;
}
