import type { Session } from "./session.ts";

/** A walk that is kept while only the text of its files changes. Any sizes in it go stale. */
export function keptWalk<Found extends { files: readonly (string | { path: string })[] }>(
  session: Session,
  key: string,
  walk: () => Promise<Found>,
): Promise<Found> {
  const listed = new Set<string>();
  const noted = async (): Promise<Found> => {
    const found = await walk();
    for (const file of found.files) listed.add(typeof file === "string" ? file : file.path);
    return found;
  };
  return session.keep(key, noted, { lists: (_, path) => listed.has(path) });
}
