import type { Task } from "../findings.ts";
import { draftFolder, reserve, textAt } from "../folder-list.ts";
import { mayFitBytes, type SlotSet } from "../ignore/slots.ts";
import type { Sweep, SweepRules } from "../reader.ts";
import { type Libc, OPEN_FOLDER } from "./libc.ts";
import type { Lister, Listing, NameStack } from "./lister.ts";

/** A sweep holds no more descriptors than this, one for each level. */
const MAX_LEVELS = 16;
/** Longer paths are opened whole, so that one past the system's limit fails as it does in Node. */
const MAX_PATH = 1024;
const MAX_NAME = 255;
const SLASH = 47;

/**
 * Nine folders in ten hold nothing but source files and ordinary subfolders. A sweep goes down
 * through those by their descriptors, and makes no object or string of them. It decides nothing:
 * what a rule might apply to goes to the visitor, and what fails or is left over becomes a task.
 */
export function sweeperOf(visitor: SweepRules, libc: Libc, list: Lister): Sweep {
  const { open, openatAddress, close } = libc;
  const { plan, globs } = visitor;
  const names = new Uint8Array(65536);
  const address = libc.addressOf(names);
  const subfolders: NameStack = { bytes: names, size: 0 };
  // These hold for the length of one sweep.
  let { folders } = visitor.findings;
  let listing: Listing;
  let next: Task[];
  let left = 0;
  let deepest = 0;

  /** The folder whose path is at these bytes of `folders`, under the rules of `above`. */
  function taskAt(start: number, end: number, depth: number, above: Task): Task {
    const path = textAt(folders.bytes, start, end);
    const { scope, ignored, globs } = above;
    return { path, depth, scope, ignored, searched: true, partial: undefined, globs };
  }

  /** Hands over the subfolders above `from` that a folder's own rules might apply to. */
  function testAgain(folder: Task, slots: SlotSet | undefined, from: number): void {
    const waiting = names.slice(from, subfolders.size);
    subfolders.size = from;
    for (let end = waiting.length - 2; end > 0; ) {
      const start = end - (waiting[end + 1] as number);
      if (slots && !mayFitBytes(slots, waiting, start, end)) {
        for (let i = start; i < end + 2; i++) names[subfolders.size++] = waiting[i] as number;
      } else visitor.visitSubfolder(folder, textAt(waiting, start, end), next);
      end = start - 2;
    }
  }

  /** Visits an open folder, whose path is drafted up to `end`, and closes it. False if it can't. */
  function visit(folder: number, end: number, depth: number, above: Task, outer: SlotSet): boolean {
    const from = subfolders.size;
    listing.scope = above.scope;
    listing.slots = outer;
    const entries = list(folder, listing);
    if (entries === undefined) {
      close(folder);
      return false;
    }
    const { bytes, starts } = folders;
    const start = starts[folders.count] as number;
    starts[++folders.count] = end + 1;
    left--;
    let own = above;
    let slots = outer;
    if (entries) {
      own = visitor.visitEntries(taskAt(start, end, depth, above), entries, next);
      if (own.scope !== above.scope && subfolders.size > from) {
        const inner = visitor.slotsIn(own);
        testAgain(own, inner, from);
        slots = inner ?? outer;
      }
    }
    const goesDeeper = depth < deepest && end - start < MAX_PATH;
    while (subfolders.size > from) {
      const nameEnd = subfolders.size - 2;
      const name = nameEnd - (names[nameEnd + 1] as number);
      subfolders.size = name;
      const childStart = starts[folders.count] as number;
      bytes.copyWithin(childStart, start, end);
      let childEnd = childStart + end - start;
      bytes[childEnd] = SLASH;
      for (let i = name; i <= nameEnd; i++) bytes[++childEnd] = names[i] as number;
      const child =
        left > 0 && goesDeeper ? openatAddress(folder, address + name, OPEN_FOLDER) : -1;
      if (child < 0 || !visit(child, childEnd, depth + 1, own, slots)) {
        next.push(taskAt(childStart, childEnd, depth + 1, own));
      }
    }
    close(folder);
    return true;
  }

  return (task, into, limit) => {
    const { path, depth } = task;
    const { filter, otherwise } = globs.stateOf(task.globs);
    const isUniform = !task.partial && otherwise === task.globs && depth < plan.maxDepth;
    const slots = isUniform && path !== "/" ? visitor.slotsIn(task) : undefined;
    const folder = slots ? open(path, OPEN_FOLDER) : -1;
    if (!slots || folder < 0) return 0;
    const stamps = plan.stamp ? visitor.findings.stamps : undefined;
    folders = visitor.findings.folders;
    listing = {
      filter,
      subfolders,
      scope: task.scope,
      slots,
      stamps,
      withSizes: !stamps,
    };
    next = into;
    left = limit;
    deepest = Math.min(depth + MAX_LEVELS, plan.maxDepth) - 1;
    // All the room is made now, as each level holds on to the list's arrays.
    reserve(folders, limit + 1, path.length * 6 + (limit + 2) * (MAX_PATH + MAX_NAME + 2));
    visit(folder, draftFolder(folders, path), depth, task, slots);
    return limit - left;
  };
}
