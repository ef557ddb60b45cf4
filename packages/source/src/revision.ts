import type { Environment, Repository } from "@lorewalk/repo-root";
import { createSource } from "./cached.ts";
import { runGit } from "./git.ts";
import { Blobs, type GitEntry, gitTreeBackend } from "./git-tree.ts";
import type { ReadOptions, Source } from "./source.ts";

export interface RevisionOptions extends ReadOptions {
  env?: Environment;
  /** Told of a file whose content a partial clone has not fetched. Reading it fails. */
  onMissing?: (path: string) => void;
  /** Another revision of this repository. What both hold is then read, kept and parsed once. */
  sharesWith?: Source;
}

const blobsOf = new WeakMap<Source, Blobs>();

/**
 * A commit's files, at the paths that they would have in the checkout, with nothing around them.
 * A submodule is an empty folder. Nothing is checked out, fetched or filtered.
 */
export function revisionSource(
  { root, gitDir }: Pick<Repository, "gitDir"> & { root: string },
  revision: string,
  { env = {}, maxBytes, onMissing, sharesWith }: RevisionOptions = {},
): { ok: true; source: Source } | { ok: false; reason: string } {
  const git = (args: string[], input?: string) => runGit(root, args, { env, gitDir, input });
  const listed = git(["ls-tree", "-r", "-z", "--full-tree", "--end-of-options", revision]);
  if (!listed.ok) return listed;
  const entries = Array.from(
    String(listed.stdout).matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g),
    ([, mode = "", object = "", path = ""]): GitEntry => ({ mode, object, path }),
  );
  const blobs = (sharesWith && blobsOf.get(sharesWith)) ?? new Blobs(git);
  const backend = gitTreeBackend(root, entries, blobs, (path) => {
    onMissing?.(path);
    return "has not been fetched";
  });
  const source = createSource(backend, maxBytes);
  blobsOf.set(source, blobs);
  return { ok: true, source };
}
