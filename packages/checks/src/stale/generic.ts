/* A skill, sub-agent or command may be written for any project. Its paths show whether it is. */
import { dirname } from "node:path";
import { splitFrontMatter } from "@lorewalk/core";
import { lastSegment } from "../file-index.ts";
import { isCommonName } from "../paths.ts";
import type { Document } from "../project.ts";
import type { Repository } from "../repository.ts";
import { mayBeFromElsewhere } from "./documents.ts";
import { PathLookup, routeOf } from "./lookup.ts";
import { mentionsIn } from "./mentions.ts";

/** So many of the project's own paths are no coincidence. */
const ENOUGH = 2;

function namesThisProject(repository: Repository, document: Document): boolean {
  const lookup = new PathLookup(repository, document);
  const found = new Set<string>();
  return mentionsIn(document).some((mention) => {
    const route = routeOf(mention);
    // A tool brings its own hidden folder along, and any project has `src/index.ts`.
    const isTelling =
      /^\w.*\//.test(route) &&
      (!isCommonName(lastSegment(route)) || route.split("/").length > 2) &&
      lookup.anchorOf(route).base !== dirname(document.path);
    return isTelling && lookup.exists(mention) && found.add(route).size >= ENOUGH;
  });
}

/** Whether a generic text credits an author or has a licence, as one that is published does. */
export const isPublished = (repository: Repository, document: Document): boolean =>
  /^(?: {2})?(?:author|license): *\S/m.test(splitFrontMatter(document.text).yaml ?? "") &&
  isGeneric(repository, document);

/** Whether nothing shows that a text which is often copied in was written for this repository. */
export function isGeneric(repository: Repository, document: Document): boolean {
  if (!mayBeFromElsewhere(document)) return false;
  return repository.remember("generic-texts", document.path, () => {
    // The answer lasts only as long as the text.
    repository.read(document.path);
    return !namesThisProject(repository, document);
  });
}
