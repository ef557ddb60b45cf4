import type { Task } from "../findings.ts";
import type { Visitor } from "../visit.ts";

/** Folders between two pauses: a few milliseconds of work. */
export const SLICE = 256;

/** Visits up to `limit` folders, depth first. What is left to do stays on `stack`. */
export function visitSlice(visitor: Visitor, stack: Task[], limit = SLICE): number {
  let count = 0;
  while (count < limit && stack.length > 0)
    count += visitor.visitDown(stack.pop() as Task, stack, limit - count);
  return count;
}

/** Visits up to `limit` folders, breadth first, stopping early once `width` are waiting. */
export function widen(visitor: Visitor, start: Task[], limit: number, width: number): Task[] {
  const queue = [...start];
  let done = 0;
  while (done < Math.min(limit, queue.length) && queue.length - done < width) {
    visitor.visit(queue[done++] as Task, queue);
  }
  return queue.slice(done);
}

/** Visits `start` and all below it on this thread, with blocking reads. */
export function* depthFirst(visitor: Visitor, start: readonly Task[]): Generator<void, void> {
  const stack = [...start];
  while (visitSlice(visitor, stack) === SLICE) yield;
}
