import { closeSync, constants, existsSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { once } from "@lorewalk/core/internal";
import type { Environment, RepositoryLookup } from "@lorewalk/repo-root";
import { createSource } from "./cached.ts";
import { type GitRun, runGit } from "./git.ts";
import { readTrackedFiles, type TrackedFiles } from "./git-index.ts";
import { Blobs, type GitEntry, gitTreeBackend } from "./git-tree.ts";
import { exactCaseSource, foldsCase } from "./letter-case.ts";
import type { EntryType, ReadOptions, Source } from "./source.ts";
import { layerSources } from "./views.ts";

/** A working tree as a full checkout on a case-sensitive disk would have it. */
export interface Checkout {
  source: Source;
  foldsCase: boolean;
  /** What git tracks. Nothing outside git. */
  tracked(): TrackedFiles | undefined;
  /** The tracked links and submodules, from the root, with `/`. */
  links(): readonly string[];
  submodules(): ReadonlySet<string>;
}

interface IndexEntry extends GitEntry {
  /** Git does not expect it on the disk. A file that is missing without this mark was deleted. */
  skipped: boolean;
}

const NOT_FETCHED =
  "is not checked out, and this partial clone has not fetched it. " +
  "Add its folder with `git sparse-checkout add`";

/** Version 2 of the index has no room for the mark, so most checkouts need no git process. */
function maySkipFiles(gitDir: string): boolean {
  if (existsSync(join(gitDir, "info", "sparse-checkout"))) return true;
  const header = Buffer.alloc(8);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(join(gitDir, "index"), constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    readSync(descriptor, header);
  } catch {
    // With no index, nothing is tracked.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  return header.readUInt32BE(4) > 2;
}

function readIndex(git: (args: string[]) => GitRun): IndexEntry[] {
  const listed = git(["ls-files", "-stz"]);
  const lines = listed.ok ? String(listed.stdout).matchAll(/(\S) (\d+) (\w+) \d\t([^\0]+)/g) : [];
  return Array.from(lines, ([, tag, mode = "", object = "", path = ""]) => ({
    skipped: tag === "S",
    mode,
    object,
    path,
  }));
}

/** `disk`, with the files that git left out of `root` read from git. Nothing is fetched. */
export function openCheckout(
  disk: Source,
  root: string,
  repository: RepositoryLookup,
  { env, maxBytes }: ReadOptions & { env: Environment },
): Checkout {
  const own = repository.kind !== "none" && repository.root ? repository : undefined;
  const git = (args: string[], input?: string): GitRun =>
    runGit(root, args, { env, gitDir: own?.gitDir, input });
  const tracked = once(() => own && readTrackedFiles(own, { env }));
  const special = once(() => tracked()?.special() ?? []);
  const pathsWith = (wanted: EntryType): string[] =>
    special().flatMap(({ path, type }) => (type === wanted ? path : []));

  const exact = foldsCase(disk, root)
    ? exactCaseSource(disk, root, tracked()?.list() ?? [], { maxBytes })
    : undefined;
  let source = exact?.source ?? disk;
  if (own && (exact?.clashes.size || maySkipFiles(own.gitDir))) {
    const absent = readIndex(git).filter(
      ({ skipped, path }) => skipped || exact?.clashes.has(path),
    );
    const fromGit = createSource(
      gitTreeBackend(root, absent, new Blobs(git), () => NOT_FETCHED),
      maxBytes,
    );
    if (absent.length > 0) source = layerSources(source, fromGit, () => true, { maxBytes });
  }
  return {
    source,
    foldsCase: exact !== undefined,
    tracked,
    links: once(() => pathsWith("link")),
    submodules: once(() => new Set(pathsWith("directory"))),
  };
}
