import { dirname, resolve, sep } from "node:path";
import { globMatcher } from "@lorewalk/agents/internal";
import { ancestorsOf, groupBy, isInside, relativePosix } from "@lorewalk/core/internal";
import { fingerprintOf, grownFrom } from "./baseline.ts";
import type { Finding } from "./finding.ts";

/** Two states of a repository. All paths are absolute. */
export interface ChangeView {
  removed: readonly string[];
  textBefore(path: string): string | undefined;
  textAfter(path: string): string | undefined;
  /** Where a file or folder is after the change. */
  pathAfter(path: string): string;
  renamedFrom(path: string): string | undefined;
}

export interface SinceOptions {
  root: string;
  change: ChangeView;
  /** The files that held `word` before the change. */
  filesWith(word: string): readonly string[];
  /** The files that decide what an agent gets where `finding` is, the most likely cause first. */
  inputsOf(finding: Finding): readonly string[];
}

const RANK = { error: 0, warning: 1, info: 2 };

/** Errors first, and among those the largest overrun. */
export const worstFirst = (a: Finding, b: Finding): number =>
  RANK[a.severity] - RANK[b.severity] || (b.size?.amount ?? 0) - (a.size?.amount ?? 0);

/** The fingerprints that an old finding may have now. Its subject may name a folder that moved. */
function fingerprintsAfter(finding: Finding, { root, change }: SinceOptions): string[] {
  const path = change.pathAfter(finding.path);
  const { subject } = finding;
  const moved = subject?.replace(/\S+/g, (word) => {
    const steps = ancestorsOf(resolve(root, word)).filter((step) => isInside(step, root));
    const step = steps.findLast((one) => one !== root && change.pathAfter(one) !== one);
    return step
      ? word.replace(relativePosix(root, step), () => relativePosix(root, change.pathAfter(step)))
      : word;
  });
  return [...new Set([subject, moved])].map((one) =>
    fingerprintOf({ ...finding, path, subject: one }, root),
  );
}

/** The first line of `path` that the change wrote, if it changed the file at all. */
function firstEdit(path: string, change: ChangeView): number | undefined {
  const [before, after] = [
    change.textBefore(change.renamedFrom(path) ?? path),
    change.textAfter(path),
  ];
  if (before === after) return change.renamedFrom(path) ? 1 : undefined;
  const [was = [], is = []] = [before, after].map((text) => text?.replace(/\n$/, "").split("\n"));
  const at = is.findIndex((line, i) => line !== was[i]);
  return at < 0 ? Math.max(1, is.length) : at + 1;
}

/** A removed file that the finding's subject names: as a path, a folder or a glob. */
function removedSubject({ rule, path, subject = "" }: Finding, { root, change }: SinceOptions) {
  const route = subject.replace(/^@|#.*$/g, "").replace(/^\.?\/|\/$/g, "");
  if (!route) return undefined;
  const bases = ancestorsOf(dirname(path))
    .filter((folder) => isInside(folder, root))
    .reverse();
  if (rule === "glob-matches-nothing") {
    const matches = globMatcher(route);
    return change.removed.find((file) => bases.some((base) => matches(relativePosix(base, file))));
  }
  const tail = sep + route.replaceAll("/", sep);
  for (const named of bases.map((base) => resolve(base, route))) {
    const gone = change.removed.find((file) => isInside(file, named));
    if (gone) return gone;
  }
  const isNamed = (file: string): boolean =>
    [sep, "."].some((next) => `${file.slice(root.length)}${sep}`.includes(tail + next));
  return rule === "stale-path" ? change.removed.find(isNamed) : undefined;
}

function causeOf(finding: Finding, options: SinceOptions): Finding["causedBy"] {
  const { change, inputsOf, filesWith } = options;
  const { path, line = 1, rule, subject = "" } = finding;
  const oldText = change.textBefore(change.renamedFrom(path) ?? path);
  const written = change.textAfter(path)?.split("\n")[line - 1] ?? "";
  if (written.trim() && !oldText?.split("\n").includes(written)) return undefined;
  const gone = removedSubject(finding, options);
  if (gone) return { path: change.pathAfter(gone), line: 1 };
  const mentions = (text = ""): number => text.split(subject).length;
  const hasLostIt = (file: string): boolean =>
    mentions(change.textAfter(change.pathAfter(file))) < mentions(change.textBefore(file));
  const isName = rule === "stale-script" || rule === "stale-symbol";
  const suspects = isName
    ? [...filesWith(subject).filter(hasLostIt), path]
    : [path, ...inputsOf(finding)];
  for (const suspect of suspects) {
    const edit = firstEdit(suspect, change);
    if (edit) return suspect === path ? undefined : { path: suspect, line: edit };
  }
  return undefined;
}

/** The findings of `after` that `before` lacks, or has in a milder form, each with its cause. */
export function findingsSince(
  before: readonly Finding[],
  after: readonly Finding[],
  options: SinceOptions,
): Finding[] {
  const { root, change } = options;
  const keyed = before.flatMap((old) =>
    fingerprintsAfter(old, options).map((key) => ({ key, old })),
  );
  const known = groupBy(keyed, ({ key }) => key);
  const used = new Set<Finding>();
  const lineOf = ({ line = 1 }: Finding, text = ""): string | undefined =>
    text.split("\n", line)[line - 1];
  const wordsOf = (finding: Finding, text?: string): string =>
    JSON.stringify([finding.rule, finding.subject, lineOf(finding, text)?.trim()]);
  const pairs = new Map<Finding, Finding>();
  // Where a file has several alike, the new one is that whose line is new.
  for (const isExact of [true, false]) {
    for (const finding of after.filter((one) => !pairs.has(one))) {
      const match = known
        .get(fingerprintOf(finding, root))
        ?.find(
          ({ old }) =>
            !used.has(old) &&
            RANK[old.severity] <= RANK[finding.severity] &&
            (!isExact ||
              lineOf(old, change.textBefore(old.path)) ===
                lineOf(finding, change.textAfter(finding.path))),
        );
      if (!match) continue;
      used.add(match.old);
      pairs.set(finding, match.old);
    }
  }
  // A line that moves to another file takes its findings with it.
  const unmatched = before.filter((old) => !used.has(old) && old.signal);
  const left = groupBy(unmatched, (old) => wordsOf(old, change.textBefore(old.path)));
  for (const finding of after.filter((one) => left.size > 0 && !pairs.has(one))) {
    const old = left.get(wordsOf(finding, change.textAfter(finding.path)))?.pop();
    if (old && RANK[old.severity] <= RANK[finding.severity]) pairs.set(finding, old);
  }
  return after.flatMap((finding) => {
    const old = pairs.get(finding);
    const fresh = old ? grownFrom(old.size?.amount, finding) : finding;
    const causedBy = fresh && causeOf(fresh, options);
    return fresh ? { ...fresh, ...(causedBy && { causedBy }) } : [];
  });
}
