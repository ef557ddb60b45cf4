import { join, posix } from "node:path";
import type { Finding } from "@lorewalk/checks";
import { findingsSince, provenByChange } from "@lorewalk/checks/internal";
import { UsageError } from "@lorewalk/core";
import { comparePaths } from "@lorewalk/core/internal";
import { Revisions, type Tree, TreeChange } from "@lorewalk/cost/internal";
import type { Source } from "@lorewalk/source";
import { runGit } from "@lorewalk/source/internal";
import { CONFIG_NAME } from "../config/load.ts";
import { repositoryPaths } from "../repo-files.ts";
import type { Session } from "../session.ts";
import { type Commit, type Judged, judgeCommit, judgeWorkingTree } from "./judge.ts";
import type { CheckOptions } from "./types.ts";

function openCommit(root: string, revisions: Revisions, commit: string): Commit {
  const source = revisions.open(commit);
  const [paths, folders]: [string[], string[]] = [[], [root]];
  for (const folder of folders) {
    for (const { name, type } of source.list(folder) ?? [])
      (type === "directory" ? folders : paths).push(join(folder, name));
  }
  return { commit, source, paths };
}

function workingTree(session: Session, source: Source): Tree {
  const { root, env } = session;
  const listing = runGit(root, ["ls-files", "-dz"], { env });
  const deleted = new Set(listing.ok ? listing.stdout.toString().split("\0") : []);
  const routes = repositoryPaths(session)?.filter((route) => !deleted.has(route)) ?? [];
  return { source, paths: routes.map((route) => join(root, route)) };
}

/** What the finding's agents read in its folder, on either side. What grew most comes first. */
function inputsOf(finding: Finding, sides: readonly Judged[], change: TreeChange): string[] {
  const growth = (path: string): number =>
    (change.textAfter(path)?.length ?? 0) - (change.textBefore(path)?.length ?? 0);
  const { root } = (sides[0] as Judged).surveyor;
  const contexts = sides.flatMap(({ surveyor, agents }) => {
    const { folder } = surveyor.file(finding.path);
    if (!surveyor.source.stat(folder)) return [];
    return (finding.agents ?? agents).map((agent) => surveyor.reach(agent, folder));
  });
  const blamed = contexts.flatMap(({ omitted, unlisted }) =>
    [...omitted, ...unlisted].flatMap(({ path, by }) => (path === finding.path && by?.path) || []),
  );
  const read = contexts.flatMap(({ launch, onRead, listed, settingsFiles }) => [
    ...[...launch, ...onRead, ...listed].map(({ realPath }) => realPath),
    ...settingsFiles,
  ]);
  const inputs = [...new Set(read)].sort((a, b) => growth(b) - growth(a));
  return [...blamed, ...inputs, join(root, CONFIG_NAME)].map((path) => change.pathAfter(path));
}

/**
 * The findings, with the paths that the change itself shows to be stale: they were there, with
 * their lines, before it. History cannot say that of a shallow clone.
 */
function withProven(change: TreeChange, { suspects, findings }: Judged, root: string): Finding[] {
  const placeOf = ({ rule, path, line, column }: Finding): string =>
    `${rule} ${path}:${line}:${column}`;
  const known = new Set(findings.filter(({ severity }) => severity !== "info").map(placeOf));
  const hasGone = (route: string): boolean =>
    change.before.source.lstat(join(root, route)) !== undefined &&
    !change.after.source.lstat(join(root, route));
  const proven = provenByChange(
    suspects.filter((suspect) => !known.has(placeOf(suspect))),
    ({ file, words, routes, bases }) =>
      change.textBefore(join(root, file))?.includes(words)
        ? routes.flatMap((route) => bases.map((base) => posix.join(base, route))).find(hasGone)
        : undefined,
  );
  const replaced = new Set(proven.map(placeOf));
  return [...findings.filter((finding) => !replaced.has(placeOf(finding))), ...proven];
}

export interface Since {
  /** Commit ids. Without a head, `after` is the working tree. */
  base: string;
  head: string | undefined;
  before: Judged;
  after: Judged;
  change: TreeChange;
  /** Those of `findings`, which are `after`'s, that the change brings. */
  brought(findings: readonly Finding[]): Finding[];
}

/** Judges both ends of a change. With `toWorkingTree`, a range gives only its start. */
export async function judgeChange(
  session: Session,
  options: CheckOptions,
  range: { base: string; head?: string; toWorkingTree?: boolean },
): Promise<Since> {
  if (options.withPrivate)
    throw new UsageError("A commit holds no private files, so they cannot be compared with one.");
  const { root, repository, env, config } = session;
  const revisions = new Revisions(root, repository, { env, maxBytes: config.limits?.fileBytes });
  const { base, head: last } = revisions.resolveFork(range.base, range.head);
  const head = range.toWorkingTree ? undefined : last;
  const first = openCommit(root, revisions, base);
  const second = head === undefined ? undefined : openCommit(root, revisions, head);
  const before = await judgeCommit(session, first, options);
  const judged = await (second
    ? judgeCommit(session, second, options)
    : judgeWorkingTree(session, options));
  const change = new TreeChange(first, second ?? workingTree(session, judged.inputs.source));
  const findings = withProven(change, judged, root);
  const after = {
    ...judged,
    findings: findings.sort(
      (a, b) => comparePaths(a.path, b.path) || (a.line ?? 0) - (b.line ?? 0),
    ),
  };
  for (const path of before.inputs.files) change.renamedTo(path);
  const brought = (findings: readonly Finding[]): Finding[] =>
    findingsSince(before.session.report(before.walked, before.findings), findings, {
      root,
      change,
      filesWith(word) {
        const hits = runGit(root, ["grep", "-lzwFI", "-e", word, base], { env });
        const names = hits.ok ? hits.stdout.toString().split("\0").filter(Boolean) : [];
        return names.map((name) => join(root, name.slice(base.length + 1)));
      },
      inputsOf: (finding) => inputsOf(finding, [after, before], change),
    });
  return { base, head, before, after, change, brought };
}
