import { basename } from "node:path";
import type { Surveyor } from "@lorewalk/agents/internal";
import { isInside } from "@lorewalk/core/internal";
import type { WholeEdit } from "@lorewalk/edits";
import type { Destination } from "@lorewalk/split";
import { type PlanSyncOptions, planSync } from "@lorewalk/sync";
import { editOf } from "@lorewalk/sync/internal";

const stemOf = (path: string): string => basename(path).replace(/\..*/, "");

/** What sync would write to give `destinations` to every agent, and nothing else that it would. */
export function sharingEdits(
  options: PlanSyncOptions,
  names: Surveyor,
  destinations: readonly Destination[],
): WholeEdit[] {
  const paths = destinations.map(({ path }) => path);
  const folders = destinations.flatMap(({ folder, globs }) => (globs ? [] : folder));
  const stems = destinations.flatMap(({ path, globs }) => (globs ? stemOf(path) : []));
  const isRule = (path: string): boolean => names.file(path).known[0]?.kind === "rule";
  const mayWrite = (path: string): boolean =>
    isRule(path) ? stems.includes(stemOf(path)) : folders.includes(names.file(path).folder);
  const matters = (path: string): boolean => {
    const { folder, known } = names.file(path);
    if (isRule(path)) return stems.includes(stemOf(path));
    return known[0]?.kind === "instructions" && folders.some((own) => isInside(own, folder));
  };
  const { changes } = planSync({
    ...options,
    files: [...new Set([...options.files.filter(matters), ...paths])],
    only: ["links", "rules"],
    obstacle: (path) =>
      !mayWrite(path) || paths.includes(path)
        ? "is no part of the split"
        : options.obstacle?.(path),
  });
  return changes.filter(({ sources }) => sources.some((path) => paths.includes(path))).map(editOf);
}
