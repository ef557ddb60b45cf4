import { sep } from "node:path";
import { UsageError } from "@lorewalk/core";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { findRepository } from "@lorewalk/repo-root";
import { readTrackedFiles } from "@lorewalk/source";
import type { NameFilter } from "@lorewalk/source/internal";
import { prefixOf } from "./paths.ts";
import type { Plan } from "./plan.ts";
import { diskReader, PlainEntry, type Reader } from "./reader.ts";

/**
 * Lists folders as git's index has them. With a `filter`, it has only the files that pass, and
 * the folders that lead to one, so that the rules have little to visit.
 */
export function indexReader(plan: Plan, filter: NameFilter | undefined): Reader {
  const repository = findRepository(plan.start, plan.git);
  const { root } = repository;
  if (repository.kind === "none" || root === undefined || !isInside(plan.start, root)) {
    const reason =
      repository.kind === "none" ? repository.reason : `${plan.start} is in no checkout.`;
    throw new UsageError(`Only a git checkout has tracked files. ${reason}`);
  }
  const index = readTrackedFiles(repository, { env: plan.git.env, only: filter });
  if (index.problem) throw new UsageError(`Git's index could not be read: ${index.problem}`);

  const below = plan.start === root ? "" : `${relativePosix(root, plan.start)}/`;
  const start = prefixOf(plan.start);
  const listings = new Map<string, PlainEntry[]>([[start, []]]);
  const sizes = new Map<string, number | "directory">();
  for (const entry of index.select(filter)) {
    if (!entry.path.startsWith(below)) continue;
    let path = start + entry.path.slice(below.length).replaceAll("/", sep);
    sizes.set(path, entry.type === "directory" ? entry.type : entry.size);
    for (let type = entry.type, known = false; !known; type = "directory") {
      const cut = path.lastIndexOf(sep) + 1;
      const listing = listings.get(path.slice(0, cut));
      const own = new PlainEntry(path.slice(cut), type);
      if (listing) listing.push(own);
      else listings.set(path.slice(0, cut), [own]);
      known = listing !== undefined;
      path = path.slice(0, cut - 1);
    }
  }
  return {
    list: (path) => listings.get(prefixOf(path)) ?? [],
    read: diskReader.read,
    // A link's size is its target's. What is not checked out has the size that git recorded.
    sizeOf: (path) =>
      sizes.has(path) ? (diskReader.sizeOf(path) ?? sizes.get(path)) : "directory",
  };
}
