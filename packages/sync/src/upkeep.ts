import { dirname, join, resolve } from "node:path";
import type { Diagnostic } from "@lorewalk/core";
import { isInside } from "@lorewalk/core/internal";
import { originOf, removal } from "./generated.ts";
import { spareNames } from "./guides/keys.ts";
import { isExcluded } from "./intent.ts";
import { generatorOf, obstacleIn } from "./obstacles.ts";
import { isRuleFile, twinsOf } from "./rules/sources.ts";
import { skillLinks } from "./skills/sources.ts";
import { textsBehind } from "./texts.ts";
import type { Tree } from "./tree.ts";
import type { SyncEdit } from "./types.ts";

/** A file that is only hidden from this view, such as an ignored one, may well be there. */
function isGone(tree: Tree, path: string): boolean {
  const { root, obstacle } = tree.job;
  return !tree.source.stat(path) && isInside(path, root) && !obstacle?.(path);
}

/** A path that sync could have written. */
export interface Candidate {
  path: string;
  /** The folder that it serves. */
  folder: string;
}

export function candidates(tree: Tree): readonly Candidate[] {
  const links = skillLinks(tree);
  const list = (): Candidate[] => {
    const spare = spareNames(tree.job.names.catalog.agents);
    const found = new Map<string, string>(links);
    for (const { path, folder, known } of tree.files) {
      if (!known.some(({ kind, personal }) => !personal && ["instructions", "rule"].includes(kind)))
        continue;
      found.set(path, folder);
      for (const name of spare) found.set(join(folder, name), folder);
    }
    return [...found].map(([path, folder]) => ({ path, folder }));
  };
  return tree.kept<Candidate[]>("candidates").get("", list, [...tree.files, ...links.flat()]);
}

/** `always` has the real paths of the rules that apply to all files. */
function removalOf(tree: Tree, { path, folder }: Candidate, always: ReadonlySet<string>) {
  const { source, job } = tree;
  const target = source.readLink(path);
  const origin = originOf(tree, path);
  const generated = origin && !origin.isEdited ? origin.sources : [];
  const sources = target === undefined ? generated : [resolve(dirname(path), target)];
  const gone = sources.find((from) => isGone(tree, from));
  const isUnfit = (from: string): boolean =>
    isExcluded(job, from) ||
    (isRuleFile(tree, from) ? !always.has(from) : textsBehind(source, from).length === 0);
  const imported = generated.length === 0 || isRuleFile(tree, path) ? [] : generated;
  const cause = gone ?? imported.find((from) => source.stat(from) && isUnfit(from));
  if (!cause || obstacleIn(tree, folder, path)) return undefined;
  const change = gone
    ? "is gone"
    : isExcluded(job, cause)
      ? "is left out"
      : "no longer applies to the whole folder";
  return removal(path, `Its source, ${job.names.name(cause)}, ${change}.`);
}

/** Removes the links and generated files whose source is gone. */
export function removeOrphans(tree: Tree): SyncEdit[] {
  const paths = twinsOf(tree)
    .flat()
    .flatMap(({ rule, realPath }) => (rule.applies === "always" ? realPath : []));
  const always = tree.kept<Set<string>>("rules for all").get("", () => new Set(paths), paths);
  const removals = tree.kept<SyncEdit | undefined>("orphans");
  return candidates(tree)
    .map((one) => removals.get(one.path, () => removalOf(tree, one, always), [one.folder, always]))
    .filter((edit) => edit !== undefined);
}

function editedWarning(tree: Tree, path: string): Diagnostic | undefined {
  const origin = originOf(tree, path);
  if (!origin?.isEdited) return undefined;
  const from = origin.sources.map((source) => tree.job.names.name(source)).join(" and ");
  const message = `It was generated from ${from} and has been edited since, so sync leaves it alone.`;
  const hint = "Move the edit to the source and delete this file, or delete its first comment.";
  return { rule: "sync-edited", severity: "warning", path, message, hint };
}

function generatorNote(tree: Tree, path: string): Diagnostic | undefined {
  const generator = generatorOf(tree, path);
  if (!generator) return undefined;
  const message = `${generator} writes the agents' files of this folder, so sync changes none.`;
  return { rule: "sync-other-generator", severity: "info", path, message };
}

/** The generated files that were edited by hand, and the folders that another tool writes. */
export function leftAlone(tree: Tree): Diagnostic[] {
  const found = candidates(tree).filter(({ path }) => isInside(path, tree.job.dir));
  const warnings = tree.kept<Diagnostic | undefined>("edited files");
  return [
    ...found.map(({ path }) => warnings.get(path, () => editedWarning(tree, path))),
    ...[...new Set(found.map(({ folder }) => folder))].map((path) => generatorNote(tree, path)),
  ].filter((diagnostic) => diagnostic !== undefined);
}
