import { relativePosix } from "@lorewalk/core/internal";
import { readTrackedFiles } from "@lorewalk/source";
import { runGit } from "@lorewalk/source/internal";
import type { Host } from "../host.ts";

const COMMITS = 100;

/** For each folder, how many of `groups` have a file in it. */
function countByFolder(groups: Iterable<readonly string[]>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const paths of groups) {
    const folders = new Set<string>();
    for (const path of paths) {
      for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1))
        folders.add(path.slice(0, end));
    }
    for (const folder of folders) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  return counts;
}

/**
 * Orders folders by how likely the next task is to be there: by recent commits, then by tracked
 * files. A folder so comes before all below it. Clones differ in history, so a host with no home,
 * which stands for any clone, goes by files alone.
 */
export function busiestFirst({
  root,
  repository,
  env,
  home,
}: Host): (a: string, b: string) => number {
  if (repository.kind === "none") return () => 0;
  const args = [
    "log",
    `-n${COMMITS}`,
    "--no-merges",
    "--no-renames",
    "--no-show-signature",
    "--name-only",
    "-z",
    "--format=%x01",
  ];
  const log = home ? runGit(root, args, { env }) : undefined;
  const commits = (log?.ok ? log.stdout.toString() : "").split("\x01");
  const byCommits = countByFolder(
    commits.map((names) => names.split("\0").map((name) => name.replace(/^\n/, ""))),
  );
  const byFiles = countByFolder(
    readTrackedFiles(repository, { env })
      .list()
      .map((path) => [path]),
  );
  const gap = (counts: Map<string, number>, a: string, b: string): number =>
    (counts.get(relativePosix(root, b)) ?? 0) - (counts.get(relativePosix(root, a)) ?? 0);
  return (a, b) => gap(byCommits, a, b) || gap(byFiles, a, b);
}
