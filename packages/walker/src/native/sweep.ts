import type { Task } from "../findings.ts";
import { draftFolder, reserve, textAt } from "../folder-list.ts";
import type { ParsedScope } from "../ignore/scope.ts";
import type { Sweep, SweepRules } from "../reader.ts";
import { isAllOnExt4 } from "./file-system.ts";
import { AT_FDCWD, type Libc, OPEN_FOLDER } from "./libc.ts";
import type { Lister, Listing, NameStack } from "./lister.ts";

/** A sweep holds no more descriptors than this, one for each level. */
const MAX_LEVELS = 16;
/** Longer paths are opened whole, so that one past the system's limit fails as it does in Node. */
const MAX_PATH = 1024;
const MAX_NAME = 255;
const SLASH = 47;

/**
 * Nine folders in ten hold nothing but source files and ordinary subfolders. A sweep goes down
 * through those by their descriptors, and asks only the ignore rules about them. All else goes to
 * the visitor, and what fails or is left over becomes a task.
 */
export function sweeperOf(visitor: SweepRules, libc: Libc, list: Lister): Sweep {
  const { openat, close, pathAddress } = libc;
  const { plan, globs } = visitor;
  const names = new Uint8Array(65536);
  const address = libc.addressOf(names);
  const subfolders: NameStack = { bytes: names, size: 0 };
  const onExt4 = isAllOnExt4(plan.start);
  // These hold for the length of one sweep.
  let { folders } = visitor.findings;
  let listing: Listing;
  let next: Task[];
  let left = 0;
  let deepest = 0;

  function taskAt(path: string, depth: number, { scope, ignored, globs }: Task): Task {
    return { path, depth, scope, ignored, searched: true, partial: undefined, globs };
  }

  /** Visits an open folder, whose path is drafted up to `end`, and closes it. False if it can't. */
  function visit(
    folder: number,
    path: string,
    end: number,
    depth: number,
    above: Task,
    outer: ParsedScope,
    covered: boolean,
  ): boolean {
    const from = subfolders.size;
    const entries = list(folder, listing);
    if (entries === undefined) {
      close(folder);
      return false;
    }
    const { bytes, starts } = folders;
    const start = starts[folders.count] as number;
    starts[++folders.count] = end + 1;
    left--;
    const own = entries ? visitor.visitEntries(taskAt(path, depth, above), entries, next) : above;
    const rules = own.scope === above.scope ? outer : visitor.rulesOf(own);
    const goesDeeper = depth < deepest && end - start < MAX_PATH;
    while (subfolders.size > from) {
      const nameEnd = subfolders.size - 2;
      const name = nameEnd - (names[nameEnd + 1] as number);
      subfolders.size = name;
      const text = textAt(names, name, nameEnd);
      const childPath = `${path}/${text}`;
      const mayMatch = covered || rules.singlesOut(text);
      if (mayMatch && rules.ignores(childPath, text, true)) continue;
      const childStart = starts[folders.count] as number;
      bytes.copyWithin(childStart, start, end);
      let childEnd = childStart + end - start;
      bytes[childEnd] = SLASH;
      for (let i = name; i <= nameEnd; i++) bytes[++childEnd] = names[i] as number;
      const child = left > 0 && goesDeeper ? openat(folder, address + name, OPEN_FOLDER) : -1;
      if (
        child < 0 ||
        !visit(
          child,
          childPath,
          childEnd,
          depth + 1,
          own,
          rules,
          mayMatch && rules.covers(childPath),
        )
      ) {
        next.push(taskAt(childPath, depth + 1, own));
      }
    }
    close(folder);
    return true;
  }

  return (task, into, limit) => {
    const { path, depth } = task;
    const { filter, otherwise } = globs.stateOf(task.globs);
    const isUniform = !task.partial && otherwise === task.globs && depth < plan.maxDepth;
    const folder =
      isUniform && path !== "/" ? openat(AT_FDCWD, pathAddress(path), OPEN_FOLDER) : -1;
    if (folder < 0) return 0;
    const stamps = plan.stamp ? visitor.findings.stamps : undefined;
    folders = visitor.findings.folders;
    listing = { filter, subfolders, stamps, withSizes: !stamps, onExt4 };
    next = into;
    left = limit;
    deepest = Math.min(depth + MAX_LEVELS, plan.maxDepth) - 1;
    // All the room is made now, as each level holds on to the list's arrays.
    reserve(folders, limit + 1, path.length * 6 + (limit + 2) * (MAX_PATH + MAX_NAME + 2));
    const rules = visitor.rulesOf(task);
    visit(folder, path, draftFolder(folders, path), depth, task, rules, rules.covers(path));
    return limit - left;
  };
}
