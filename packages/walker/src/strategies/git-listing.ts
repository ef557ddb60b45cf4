import { type Environment, gitBoolean, type Repository } from "@lorewalk/repo-root";
import type { EntryType } from "@lorewalk/source";
import { runGit, withoutFilters } from "@lorewalk/source/internal";

/** Folders by their path from the root, with `/`; the root is "". */
export type GitListing = Map<string, Map<string, EntryType>>;

const TYPE_OF_MODE: Record<string, EntryType> = { "120000": "link", "160000": "directory" };

const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

function addEntry(listing: GitListing, path: string, type: EntryType): void {
  for (let at = path, own = type; at !== ""; at = parentOf(at), own = "directory") {
    const known = listing.get(parentOf(at));
    const entries = known ?? new Map<string, EntryType>();
    entries.set(at.slice(at.lastIndexOf("/") + 1), own);
    if (known) return;
    listing.set(parentOf(at), entries);
  }
}

/**
 * The folders that hold exactly what the index says, with their entries. `status`, which git
 * answers from its untracked cache where it keeps one, names the folders with new, removed or
 * retyped entries; `ls-files` names those with ignored ones. Undefined if git can't be relied on.
 */
export function listWithGit(repository: Repository, env: Environment): GitListing | undefined {
  const { root, gitDir } = repository;
  const ask = (...args: string[]): string[] | undefined => {
    const run = root === undefined ? undefined : runGit(root, args, { env, gitDir });
    // A warning means that git passed over something, such as a folder that it can't open.
    return run?.ok && run.stderr === ""
      ? run.stdout.toString().split("\0").slice(0, -1)
      : undefined;
  };
  const config = ask("config", "--list", "-z");
  const guards = config && withoutFilters(config);
  const ignoreCase = config?.findLast((entry) => /^core\.ignorecase(?:\n|$)/.test(entry));
  // Where letter case is ignored, the index may spell a name differently from the disk.
  if (!guards || (ignoreCase && gitBoolean(ignoreCase.split("\n")[1] ?? "true"))) return undefined;
  const tracked = ask("ls-files", "-z", "--stage", "-v");
  const changes = ask(
    ...guards,
    "status",
    "--porcelain",
    "-z",
    "-unormal",
    "--no-renames",
    "--ignore-submodules=all",
  );
  const ignored = ask(
    "ls-files",
    "-z",
    "--others",
    "--ignored",
    "--directory",
    "--exclude-standard",
  );
  if (!tracked || !changes || !ignored) return undefined;

  const listing: GitListing = new Map();
  const inDoubt = [
    ...ignored,
    ...changes.filter((line) => !" M".includes(line.charAt(1))).map((line) => line.slice(3)),
  ];
  for (const line of tracked) {
    const path = line.slice(line.indexOf("\t") + 1);
    addEntry(listing, path, TYPE_OF_MODE[line.slice(2, 8)] ?? "file");
    // Git does not look at an entry that is marked as unchanged or left out of the checkout.
    if (line[0] !== "H") inDoubt.push(path);
  }
  const doubted = new Set<string>();
  for (const path of inDoubt) {
    let folder = path.replace(/\/$/, "");
    for (; !doubted.has(folder); folder = parentOf(folder)) doubted.add(folder);
  }
  for (const folder of doubted) listing.delete(folder);
  return listing;
}
