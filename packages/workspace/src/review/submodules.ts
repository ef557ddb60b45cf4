import { join } from "node:path";
import type { SensitiveItem } from "@lorewalk/checks";
import type { Audited } from "@lorewalk/checks/internal";
import { isInside } from "@lorewalk/core/internal";
import { runGit } from "@lorewalk/source/internal";
import type { Session } from "../session.ts";

/** The submodules that agents read or run from, and that now stand at another commit. Their files are not here. */
export function movedSubmodules(
  { root, env }: Session,
  audited: Audited,
  base: string,
  head: string | null,
): SensitiveItem[] {
  const { repository, files, effects } = audited;
  if (!repository.source.lstat(join(root, ".gitmodules"))) return [];
  // Neither command reads the working tree, so neither runs a filter.
  const range = head ? ["diff-tree", "-r", base, head] : ["diff-index", "--cached", base];
  const listing = runGit(
    root,
    [...range, "--raw", "-z", "--no-renames", "--ignore-submodules=none"],
    { env },
  );
  const entries = listing.ok
    ? [...String(listing.stdout).matchAll(/:(\d+) 160000 [^\0]*\0([^\0]+)/g)]
    : [];
  return entries.flatMap(([, oldMode, route = ""]): SensitiveItem[] => {
    const path = join(root, route);
    const users = [
      ...files.filter((file) => file.isLink && isInside(repository.linkTarget(file.path), path)),
      ...effects.flatMap(({ file, effect }) => (effect.value.includes(route) ? file : [])),
    ];
    const home = repository.allFiles.homeOf(route);
    if (!home && users.length === 0) return [];
    const agents = [...new Set([...(home?.agents ?? []), ...users.flatMap((file) => file.agents)])];
    const [label, note] = ["Submodule", "its files were not read"];
    const change = oldMode === "160000" ? "changed" : "added";
    return [
      {
        kind: "runs",
        path,
        line: 1,
        agents,
        label,
        note,
        value: route,
        detail: `${label} (${note}): ${route}`,
        change,
      },
    ];
  });
}
