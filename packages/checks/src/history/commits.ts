/* What `git log` is asked, and how its answer is read. */
import { StringDecoder } from "node:string_decoder";

/** What one commit did to one file. An age counts the first parents between it and the head. */
export interface Change {
  age: number;
  path: string;
  /** Its blob before, unless it was added. */
  before: string | undefined;
  /** Its blob afterwards, unless it was removed. */
  after: string | undefined;
}

/** Each flag after the first line undoes what a configuration could change, or make git run. */
export const LOG = [
  ...[
    "-c",
    "log.diffMerges=first-parent",
    "log",
    "--first-parent",
    "-m",
    "--raw",
    "-z",
    "--format=%H",
  ],
  ...[
    "--root",
    "--no-renames",
    "--no-abbrev",
    "--no-color",
    "--no-show-signature",
    "--encoding=none",
  ],
];

export interface Commit {
  id: string;
  changes: Change[];
}

/**
 * Takes the output piece by piece, from the commit of the age `first` on. A commit is whole once
 * the next begins, or at `end`. `write` passes it on when `visit` has had enough.
 */
export function commitReader(first: number, visit: (commit: Commit) => boolean) {
  const decoder = new StringDecoder();
  let [rest, age] = ["", first - 1];
  let commit: Commit | undefined;
  const end = (): boolean => commit !== undefined && visit(commit);
  // Git names each commit, and then gives two fields for each file.
  const write = (chunk: Buffer): boolean => {
    const text = rest + decoder.write(chunk);
    let at = 0;
    for (let stop = text.indexOf("\0"); stop >= 0; stop = text.indexOf("\0", at)) {
      const length = commit?.id.length ?? Infinity;
      if (commit && stop - at > 2 * length) {
        const pathEnd = text.indexOf("\0", stop + 1);
        if (pathEnd < 0) break;
        // ":MODE MODE BEFORE AFTER STATUS"
        const [status, split] = [text[stop - 1], stop - 3 - length];
        commit.changes.push({
          age,
          path: text.slice(stop + 1, pathEnd),
          before: status === "A" ? undefined : text.slice(split - length, split),
          after: status === "D" ? undefined : text.slice(split + 1, stop - 2),
        });
        stop = pathEnd;
      } else if (end()) return true;
      else [commit, age] = [{ id: text.slice(at, stop), changes: [] }, age + 1];
      at = stop + 1;
    }
    rest = text.slice(at);
    return false;
  };
  return { write, end };
}
