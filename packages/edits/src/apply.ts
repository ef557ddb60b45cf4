import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { diskSource, writeFileAtomic } from "@lorewalk/source";
import { describeError, makeLink, NoLinksError } from "@lorewalk/source/internal";
import { type Change, contentAt, isSameContent } from "./edit.ts";
import { isWritable } from "./plan.ts";

/** A change to make. */
export interface Write extends Omit<Change, "diff"> {
  /** The permission bits of a file that is put back. */
  mode?: number;
  /** It takes away text that earlier changes put elsewhere, so it is made only if they all were. */
  needsEarlier?: boolean;
}

export interface Failure {
  path: string;
  cause: "changed" | "no-links" | "other";
  /** Completes "It could not be written: ". */
  reason: string;
}

/** Removes what a run that was killed while it wrote `path` has left beside it. */
function sweep(path: string): void {
  const start = `.${basename(path).slice(0, 48)}.`;
  for (const name of readdirSync(dirname(path))) {
    if (name.startsWith(start) && /^[a-z\d]{6,10}\.tmp$/.test(name.slice(start.length)))
      rmSync(join(dirname(path), name));
  }
}

function write({ path, before, after, mode }: Write, mayGo: (folder: string) => boolean): void {
  if (!after) {
    rmSync(path);
    for (let at = dirname(path); mayGo(at) && readdirSync(at).length === 0; at = dirname(at))
      rmdirSync(at);
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  if ("link" in after && !before) {
    makeLink(after.link, path);
    return;
  }
  sweep(path);
  if ("link" in after) {
    const temporary = join(dirname(path), `.${basename(path).slice(0, 48)}.lorewalk.tmp`);
    makeLink(after.link, temporary);
    renameSync(temporary, path);
    return;
  }
  // A crash can cost a new file nothing that a second run would not bring back, so it skips the flush.
  const isRewrite = before instanceof Uint8Array;
  writeFileAtomic(path, after, { mode, keepLinks: isRewrite, durable: isRewrite });
}

/**
 * Makes `changes` in their order, each atomically, and says which it could not make. It replaces
 * only what the plan was made from. A folder that a removal empties goes too, if it `mayGo`.
 */
export function applyChanges(
  root: string,
  changes: readonly Write[],
  mayGo: (folder: string) => boolean = () => true,
): Failure[] {
  const source = diskSource();
  const failures: Failure[] = [];
  let lacksLinks = false;
  for (const change of changes) {
    const { path, before, after } = change;
    const fail = (cause: Failure["cause"], reason: string) =>
      failures.push({ path, cause, reason });
    if (!isWritable({ source, root }, path) || !isSameContent(contentAt(source, path), before))
      fail("changed", "it has changed since it was read");
    else if (change.needsEarlier && failures.length > 0)
      fail("other", "its text would be lost, as another change failed");
    else if (lacksLinks && !after)
      fail("other", "agents may still need it, as a link could not be made");
    else {
      try {
        write(change, (folder) => folder !== root && mayGo(folder));
      } catch (error) {
        lacksLinks ||= error instanceof NoLinksError;
        fail(error instanceof NoLinksError ? "no-links" : "other", describeError(error));
      }
    }
  }
  return failures;
}
