import { join } from "node:path";
import { runGit } from "@lorewalk/source/internal";
import type { Session } from "../session.ts";

/** Each file's mode in a commit, or else in the index. */
function modesAt({ root, env }: Session, commit: string | null): Map<string, string> {
  const args = commit ? ["ls-tree", "-rz", commit] : ["ls-files", "-sz"];
  const listing = runGit(root, args, { env });
  const rows = listing.ok ? String(listing.stdout).split("\0") : [];
  return new Map(rows.map((row) => [row.slice(row.indexOf("\t") + 1), row.slice(0, 6)]));
}

/** The files whose mode differs. A guard that is no longer executable lets every call through. */
export function changedModes(session: Session, base: string, head: string | null): string[] {
  const before = modesAt(session, base);
  return [...modesAt(session, head)].flatMap(([route, mode]) =>
    (before.get(route) ?? mode) === mode ? [] : join(session.root, route),
  );
}
