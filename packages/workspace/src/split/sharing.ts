import { basename, dirname, join } from "node:path";
import type { Surveyor } from "@lorewalk/agents/internal";
import { isInside } from "@lorewalk/core/internal";
import type { WholeEdit } from "@lorewalk/edits";
import type { Destination } from "@lorewalk/split";
import { type PlanSyncOptions, planSync } from "@lorewalk/sync";
import { editOf } from "@lorewalk/sync/internal";

const stemOf = (path: string): string => basename(path).replace(/\..*/, "");

/**
 * What sync would write to give `destinations` to every agent, and nothing else that it would.
 * With `raisesCaps`, that includes a setting which gives an agent more room.
 */
export function sharingEdits(
  options: PlanSyncOptions,
  names: Surveyor,
  destinations: readonly Destination[],
  raisesCaps: boolean,
): WholeEdit[] {
  const paths = destinations.map(({ path }) => path);
  const folders = destinations.flatMap(({ folder, globs }) => (globs ? [] : folder));
  const stems = destinations.flatMap(({ path, globs }) => (globs ? stemOf(path) : []));
  const isRule = (path: string): boolean => names.file(path).known[0]?.kind === "rule";
  const caps = names.catalog.agents
    .flatMap(({ syncKeys = [] }) => syncKeys.filter(({ takes }) => raisesCaps && takes === "cap"))
    .flatMap(({ files }) => files.map((name) => join(names.root, name)));
  const mayWrite = (path: string): boolean =>
    isRule(path)
      ? stems.includes(stemOf(path))
      : caps.includes(path) || folders.includes(names.file(path).folder);
  const matters = (path: string): boolean => {
    const { folder, known } = names.file(path);
    if (isRule(path)) return stems.includes(stemOf(path));
    // The planner also starts a session in a plain folder just below each, and must know which is plain.
    const isNear = (own: string): boolean =>
      isInside(own, folder) || isInside(folder, own) || isInside(own, dirname(folder));
    return known[0]?.kind === "instructions" && folders.some(isNear);
  };
  const { changes } = planSync({
    ...options,
    files: [...new Set([...options.files.filter(matters), ...paths])],
    only: ["links", "rules", "settings"],
    obstacle: (path) =>
      !mayWrite(path) || paths.includes(path)
        ? "is no part of the split"
        : options.obstacle?.(path),
  });
  return changes
    .filter(
      ({ action, sources }) => action === "set" || sources.some((path) => paths.includes(path)),
    )
    .map(editOf);
}
