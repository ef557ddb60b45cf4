import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Diagnostic } from "@lorewalk/core";
import { diskSource, type Source, writeFileAtomic } from "@lorewalk/source";
import { describeError, makeLink, NoLinksError } from "@lorewalk/source/internal";
import type { SyncChange } from "./types.ts";

const USE_IMPORTS =
  'Run sync with --style import, or set "sync": {"style": "import"} in lorewalk.config.json.';

/** Whether the disk has at `path` what the plan was made from. */
function isAsPlanned(planned: Source, disk: Source, path: string): boolean {
  const type = planned.lstat(path)?.type;
  if (type !== disk.lstat(path)?.type) return false;
  if (type !== "file") return planned.readLink(path) === disk.readLink(path);
  const [was, is] = [planned.read(path), disk.read(path)];
  return was.ok && is.ok && Buffer.compare(was.bytes, is.bytes) === 0;
}

/** Removes what a run that was killed while it wrote `path` has left beside it. */
function sweep(path: string): void {
  const start = `.${basename(path).slice(0, 48)}.`;
  for (const name of readdirSync(dirname(path))) {
    if (name.startsWith(start) && /^[a-z\d]{6,10}\.tmp$/.test(name.slice(start.length)))
      rmSync(join(dirname(path), name));
  }
}

function removeEmptyFolders(folder: string, root: string): void {
  for (let at = folder; at !== root && readdirSync(at).length === 0; at = dirname(at))
    rmdirSync(at);
}

function write({ path, target, text, replaces, action }: SyncChange, root: string): void {
  if (action === "remove") {
    rmSync(path);
    removeEmptyFolders(dirname(path), root);
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  if (target !== undefined && !replaces) {
    makeLink(target, path);
    return;
  }
  sweep(path);
  if (target === undefined) {
    // Only a settings file is the user's. The others can be made again, so they skip the flush.
    const isUsers = action === "set";
    writeFileAtomic(path, text ?? "", { keepLinks: isUsers, durable: isUsers });
    return;
  }
  const temporary = join(dirname(path), `.${basename(path).slice(0, 48)}.lorewalk.tmp`);
  makeLink(target, temporary);
  renameSync(temporary, path);
}

const stageOf = ({ action, replaces }: SyncChange): number =>
  action === "set" ? 0 : Number(action === "remove") + Number(replaces) + 1;

/**
 * Makes the changes of a plan that was made from `source`, and says which it could not make. Each
 * is atomic. Settings come first and removals last, so that a run that is stopped takes least away.
 */
export function applySync(
  { source, root }: { source: Source; root: string },
  changes: readonly SyncChange[],
): Diagnostic[] {
  const disk = diskSource();
  const failures: Diagnostic[] = [];
  let lacksLinks = false;
  for (const change of changes.toSorted((a, b) => stageOf(a) - stageOf(b))) {
    const { path, action } = change;
    try {
      if (!isAsPlanned(source, disk, path)) throw new Error("it has changed since it was read");
      if (lacksLinks && action === "remove")
        throw new Error("agents may still need it, as a link could not be made");
      write(change, root);
    } catch (error) {
      const verb = action === "remove" ? "removed" : "written";
      const message = `It could not be ${verb}: ${describeError(error)}.`;
      const hint = error instanceof NoLinksError ? USE_IMPORTS : undefined;
      lacksLinks ||= hint !== undefined;
      failures.push({
        rule: "sync-failed",
        severity: "error",
        path,
        message,
        ...(hint && { hint }),
      });
    }
  }
  return failures;
}
