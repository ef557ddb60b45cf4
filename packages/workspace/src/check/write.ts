import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { applyBaseline, type Change, type Finding, formatBaseline } from "@lorewalk/checks";
import { type Diagnostic, UsageError } from "@lorewalk/core";
import { isInside } from "@lorewalk/core/internal";
import { applyChanges, nearestAbove } from "@lorewalk/edits";
import { diskSource, readText, type Source, writeFileAtomic } from "@lorewalk/source";
import { describeError } from "@lorewalk/source/internal";
import { checkoutOf } from "../repo-view.ts";
import type { Session } from "../session.ts";
import type { CheckOptions, CheckResult } from "./types.ts";

const DEFAULT_BASELINE = "lorewalk.baseline.json";

/** Makes the changes of `--fix`, and says which it could not make. */
export function applyFixes(root: string, view: Source, changes: readonly Change[]): Diagnostic[] {
  const hint =
    'For imports in place of links, set "sync": {"style": "import"} in the configuration.';
  // A sparse checkout lacks folders that the repository has.
  const isAbsent = ({ path }: Change): boolean => !existsSync(nearestAbove(view, path));
  const absent = changes
    .filter(isAbsent)
    .map(({ path }) => ({ path, cause: undefined, reason: "its folder is not checked out" }));
  return [
    ...absent,
    ...applyChanges(
      root,
      changes.filter((change) => !isAbsent(change)),
    ),
  ].map(({ path, cause, reason }) => ({
    rule: "fix-failed",
    severity: "warning",
    path,
    message: `It could not be fixed: ${reason}.`,
    ...(cause === "no-links" && { hint }),
  }));
}

export function baselinePath(
  { dir, root, config, source }: Session,
  named: string | undefined,
): string {
  if (named) return resolve(dir, named);
  const path = join(root, config.check?.baseline ?? DEFAULT_BASELINE);
  // The repository's own configuration must not choose a file elsewhere to be written.
  const real = source.realPath(path) ?? source.realPath(resolve(path, "..")) ?? path;
  if (isInside(real, root)) return path;
  throw new UsageError(
    `The baseline ${path} is outside the repository, or a link to a file there.`,
  );
}

/** The findings that the baseline does not accept. With `write`, it first accepts them all. */
export function withBaseline(
  session: Session,
  findings: Finding[],
  { baseline }: CheckOptions,
  write = false,
  /** The commit that holds the baseline, if the disk does not. */
  commit?: Source,
): { findings: Finding[] } & Pick<CheckResult, "baseline"> {
  if (baseline === false) return { findings };
  const path = baselinePath(session, baseline);
  const old = readText((!baseline && commit) || diskSource(), path);
  if (!old.ok && (old.problem !== "missing" || (baseline && !write))) {
    throw new UsageError(`The baseline ${path} ${old.reason}. --update-baseline writes one.`);
  }
  const text = write ? formatBaseline(findings, session.root) : old.ok && old.text;
  if (text === false) return { findings };
  try {
    // Reading the old one first keeps a slip of the name from replacing some other file.
    if (write && old.ok && old.text.trim() && !old.text.includes('"findings"'))
      applyBaseline([], old.text, session.root);
    if (write) writeFileAtomic(path, text, { keepLinks: true });
    const left = applyBaseline(findings, text, session.root, (route) => {
      const file = readText(commit ?? checkoutOf(session).source, join(session.root, route));
      return file.ok ? file.text : "";
    });
    return {
      findings: left,
      baseline: { path, accepted: findings.length - left.length, written: write },
    };
  } catch (error) {
    throw new UsageError(`${path}: ${describeError(error)}`);
  }
}
