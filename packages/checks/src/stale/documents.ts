import { basename, dirname, join } from "node:path";
import { isOnDemand } from "@lorewalk/agents/internal/kinds";
import { splitFrontMatter } from "@lorewalk/core";
import { ancestorsOf, isInside, isRecord, relativePosix } from "@lorewalk/core/internal";
import { jsonIn } from "../manifests/readers.ts";
import { type Document, documentKinds } from "../project.ts";
import type { Repository } from "../repository.ts";

/** The kinds of document that tell an agent about the repository. */
export const PROSE_KINDS = documentKinds((traits) => traits.sent === "whole" || traits.isOnDemand);

export const isProse = ({ root }: Repository, { path }: Document): boolean =>
  /\.(?:md[cx]?|txt|cursorrules)$/i.test(path) && isInside(path, root);

/** Skills and their like are often copied in, and may then speak of any project. */
export const mayBeFromElsewhere = (document: Document): boolean => isOnDemand(document);

/** Whether a lock file in `folder` or above it lists a skill as another project's. */
export const isLocked = (repository: Repository, folder: string, skill: string): boolean =>
  ancestorsOf(folder)
    .filter((above) => isInside(above, repository.root))
    .flatMap((above) => ["skills-lock.json", ".skill-lock.json"].map((name) => join(above, name)))
    .some((path) => {
      const { skills } = jsonIn(repository.read(path)?.text ?? "{}");
      const entry = isRecord(skills) && skills[skill];
      return isRecord(entry) && entry.sourceType !== "local";
    });

/** A lock file lists it, or it says where it is from, as a text written for this repository does not. */
export function isInstalled(repository: Repository, document: Document): boolean {
  // A plug-in's own file may import a part of the skills that it publishes.
  if (document.kind === "import")
    return /^(?:[^.][^/]*\/)*skills\//.test(repository.name(document.path));
  if (!isOnDemand(document)) return false;
  const folder = dirname(document.path);
  return (
    /^(?: {2})?(?:source|origin|upstream|github-repo): *\S/m.test(
      splitFrontMatter(document.text).yaml ?? "",
    ) ||
    ["LICENSE", "LICENSE.txt", "LICENSE.md"].some((name) =>
      repository.source.lstat(join(folder, name)),
    ) ||
    isLocked(repository, folder, basename(folder))
  );
}

/** A file in another tool's hidden folder is that tool's guide, and names what its users may have. */
export function isToolsGuide(repository: Repository, { path, folders: guided }: Document): boolean {
  // One that is linked to from elsewhere is the repository's own.
  if (guided.length > 1) return false;
  const [, hidden, name = ""] = /(?:^|\/)(\.[^/]+)\/([^/]+)$/.exec(repository.name(path)) ?? [];
  const { folders, guides } = repository.surveyor.catalog;
  return hidden !== undefined && !folders.includes(hidden) && guides.includes(name);
}

/** The one folder that a document guides, from the root and with a `/` at its end, or else "". */
export function guidedFolder({ root }: Repository, { folders }: Document): string {
  const [folder = root, another] = folders;
  return another || folder === root || !isInside(folder, root)
    ? ""
    : `${relativePosix(root, folder)}/`;
}
