import { basename, dirname, sep } from "node:path";
import { observedSource, type Source } from "@lorewalk/source";

/** Told of a path before it is looked at. With no name, any entry of the folder counts. */
export type Observer = (folder: string, name?: string) => void;

/**
 * A view of `disk` that reports to `observer`. Inside the repository, a path that is only tested
 * for is reported as its folder: agents test for a dozen names in each.
 */
export function observed(disk: Source, root: string, observer: Observer): Source {
  const prefix = root.endsWith(sep) ? root : root + sep;
  return observedSource(disk, (path, question) => {
    const isNamed = question === "read" || question === "readLink" || !path.startsWith(prefix);
    observer(dirname(path), isNamed ? basename(path) : undefined);
    if (question === "list") observer(disk.realPath(path) ?? path);
  });
}
