/* The test that nobody loses text by a change. */

/** A file that an agent sends, as `resolveContext` describes it. */
export interface Sent {
  realPath: string;
  /** It is a value in a settings file. */
  inline?: true;
  /** It waits for a file that matches. */
  globs?: readonly string[];
  cut?: { keptBytes: number; totalBytes: number };
  importedBy?: string;
  inlined?: readonly { realPath: string; importedBy?: string }[];
}

/** A file's arrival: on its own, or pasted into `entry`. */
export interface Arrival<Entry> {
  realPath: string;
  entry: Entry;
  importedBy: string | undefined;
  /** How much of it arrives, from 0 to 1. */
  share: number;
}

/** The files that a session gets whatever file it works on, in order and with repeats. */
export function arrivalsOf<Entry extends Sent>(session: {
  launch: readonly Entry[];
  onRead: readonly Entry[];
}): Arrival<Entry>[] {
  const arrivals: Arrival<Entry>[] = [];
  for (const entry of [...session.launch, ...session.onRead]) {
    const { realPath, importedBy, inline, globs, cut, inlined = [] } = entry;
    if (inline || globs) continue;
    arrivals.push({ realPath, entry, importedBy, share: cut ? cut.keptBytes / cut.totalBytes : 1 });
    for (const file of inlined)
      arrivals.push({ realPath: file.realPath, entry, importedBy: file.importedBy, share: 1 });
  }
  return arrivals;
}

/** How much of each text a session gets. The caller says what a text is known by. */
export type Shares<Id> = ReadonlyMap<Id, number>;

/** `idsOf` names the texts in a file, so that copies of one, or one that has moved, count as the same. */
export function sharesOf<Id>(
  arrivals: readonly Arrival<unknown>[],
  idsOf: (realPath: string) => Iterable<Id>,
): Shares<Id> {
  const shares = new Map<Id, number>();
  for (const { realPath, share } of arrivals)
    for (const id of idsOf(realPath)) shares.set(id, Math.max(shares.get(id) ?? 0, share));
  return shares;
}

/** The texts of which a session gets less than it did. */
export function textsLost<Id>(before: Shares<Id>, after: Shares<Id>): Id[] {
  return [...before].flatMap(([id, share]) => ((after.get(id) ?? 0) < share ? [id] : []));
}
