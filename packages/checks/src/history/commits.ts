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
  let [rest, raw, age] = ["", "", first - 1];
  let commit: Commit | undefined;
  const end = (): boolean => commit !== undefined && visit(commit);
  // Git names each commit, and then gives two fields for each file.
  const write = (chunk: Buffer): boolean => {
    const fields = (rest + decoder.write(chunk)).split("\0");
    rest = fields.pop() as string;
    for (const field of fields) {
      if (raw) {
        // ":MODE MODE BEFORE AFTER STATUS"
        const [length, last] = [(commit as Commit).id.length, raw.length - 2];
        const before = raw.endsWith("A")
          ? undefined
          : raw.slice(last - 2 * length - 1, last - length - 1);
        const after = raw.endsWith("D") ? undefined : raw.slice(last - length, last);
        commit?.changes.push({ age, path: field, before, after });
        raw = "";
      } else if (field.includes(":")) raw = field;
      else if (end()) return true;
      else [commit, age] = [{ id: field, changes: [] }, age + 1];
    }
    return false;
  };
  return { write, end };
}
