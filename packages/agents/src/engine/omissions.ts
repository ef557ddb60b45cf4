import type { Entry, Listed, Omission, Unlisted } from "../types.ts";

/** These still say something when the file arrives by another route. */
const ALWAYS_TOLD = new Set(["import-cycle", "read-refused", "duplicate"]);

export const omissionKey = ({ cause, path, by }: Omission): string =>
  `${cause}\0${path}\0${by?.path}\0${by?.line}`;

/** `omitted`, without the files that arrive after all as one of `entries`. */
export function stillLost(
  omitted: readonly Omission[],
  entries: readonly Entry[],
  realPath: (path: string) => string,
): Omission[] {
  if (omitted.length === 0) return [];
  const [labels, arrived] = [new Set<string>(), new Set<string>()];
  for (const entry of entries) {
    if (entry.inline) continue;
    labels.add(entry.path);
    arrived.add(entry.realPath);
    for (const file of entry.inlined ?? []) arrived.add(file.realPath);
  }
  // A file that is imported already, or that only a sub-agent lacks, needs no advice to import it.
  const imported = new Set(
    omitted.flatMap(({ path, cause }) =>
      cause === "import-outside" || cause === "subagent" ? path : [],
    ),
  );
  return omitted.filter(({ path, cause }) => {
    if (cause === "hidden" && imported.has(path)) return false;
    if (cause === "duplicate" && labels.has(path)) return false;
    return ALWAYS_TOLD.has(cause) || !arrived.has(realPath(path));
  });
}

/** `unlisted`, without the skills that waited for a read and have had it. */
export function stillUnlisted(
  unlisted: readonly Unlisted[],
  onRead: readonly Listed[],
): Unlisted[] {
  const arrived = new Set(onRead.map(({ path }) => path));
  return unlisted.filter(({ path, cause }) => cause !== "conditional" || !arrived.has(path));
}
