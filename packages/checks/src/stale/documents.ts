import { isOnDemand } from "@lorewalk/agents/internal/kinds";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { linesOf } from "@lorewalk/syntax/markdown";
import type { WrittenLine } from "../history/question.ts";
import { type Document, documentKinds } from "../project.ts";
import type { Repository } from "../repository.ts";

/** The kinds of document that tell an agent about the repository. */
export const PROSE_KINDS = documentKinds((traits) => traits.sent === "whole" || traits.isOnDemand);

export const isProse = ({ root }: Repository, { path }: Document): boolean =>
  /\.(?:md[cx]?|txt|cursorrules)$/i.test(path) && isInside(path, root);

/** Skills and their like are often copied in, and may then speak of any project. */
export const mayBeFromElsewhere = (document: Document): boolean => isOnDemand(document);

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

export const writtenLine = (
  { root }: Repository,
  document: Document,
  line: number,
): WrittenLine => ({
  file: relativePosix(root, document.path),
  text: linesOf(document)[line - 1]?.text.trim() ?? "",
});
