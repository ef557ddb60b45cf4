import type { Task } from "../findings.ts";
import type { Job, Steps } from "../job.ts";
import { poolSize } from "../pool.ts";
import { diskReader } from "../reader.ts";
import { PAYS } from "../runtime.ts";
import { shareOut, walkParallel } from "./parallel.ts";
import { SLICE, visitSlice, widen } from "./slices.ts";

/** Few enough that a wide tree is known for one, and its workers are starting, at once. */
const SAMPLE = 32;
/** A walk that has taken so long is likely to go on for as long again. */
const LONG_MS = 600;
/** With fewer folders waiting, there is too little to share out. */
const MIN_WIDTH = 64;
/** With no index to go by, the walk goes breadth first for so long, to see how wide the tree is. */
const SURVEY = 1024;
const MAX_BRANCHING = 24;
/** In real repositories, an index has about so many bytes for each folder. */
const INDEX_BYTES_PER_FOLDER = 600;

/** Guesses how many folders there are from the size of git's index, in those that are checkouts. */
function foldersByIndex(tasks: readonly Task[]): number {
  const sizeOf = ({ path }: Task): number => Number(diskReader.sizeOf(`${path}/.git/index`)) || 0;
  return tasks.reduce((sum, task) => sum + sizeOf(task), 0) / INDEX_BYTES_PER_FOLDER;
}

/** A first guess at the size of the walk, with the folders to start from. */
function firstLook({ visitor }: Job, start: Task[]): [guess: number, pending: Task[]] {
  const { plan, globs } = visitor;
  const isWhole = start[0]?.path === plan.start && globs.start.otherwise !== undefined;
  if (!isWhole || plan.maxDepth < Infinity) return [0, start];
  const own = foldersByIndex(start);
  if (own > 0 || start[0]?.scope) return [own, start];
  // Outside git, it may hold clones side by side.
  const below = widen(visitor, start, 1, Infinity);
  return [foldersByIndex(below.slice(0, MIN_WIDTH)), below];
}

/**
 * Walks on this thread, and changes to the native reader once that pays. If it `mayShare`, it
 * stops once enough folders are in sight for the pool to pay, and returns those that are waiting.
 */
export function* walkAlone(job: Job, start: Task[], mayShare: boolean): Steps<Task[]> {
  const { visitor } = job;
  const began = process.uptime();
  const before = visitor.findings.folders.count;
  let [guess, pending] = firstLook(job, start);
  for (let samples = 1; pending.length > 0; samples++) {
    const visited = visitor.findings.folders.count - before;
    // A worker needs longest to start, so it is called first.
    if (guess > PAYS.poolWalk && mayShare && poolSize(job.options) > 0) job.startPool();
    if (Math.max(guess, visited + pending.length) >= PAYS.nativeWalk) job.goNative();
    // With an index to go by, a wide level is no sign of much more below it.
    const most = guess > 0 ? 3 : MAX_BRANCHING;
    const branching = Math.min(most, 1 + pending.length / Math.max(visited, SAMPLE));
    const toCome = Math.max(guess - visited, pending.length * branching);
    // A narrow frontier can hide a deep tree, and a slow disk makes a few folders long work.
    const isOpen = pending.length >= MIN_WIDTH || visited > guess * 2;
    const isLong = isOpen && (process.uptime() - began) * 1000 > LONG_MS;
    const pays = isLong || toCome > (job.native ? PAYS.poolWalk : PAYS.portablePoolWalk);
    if (pays && mayShare && poolSize(job.options) > 0) {
      // The workers boot while this thread finds enough to share.
      job.startPool();
      if (pending.length >= MIN_WIDTH) return pending;
    }
    const surveys = job.pool !== undefined || (guess === 0 && visited < SURVEY);
    if (surveys) pending = widen(visitor, pending, SAMPLE, Infinity);
    else visitSlice(visitor, pending, SLICE);
    if (!surveys || samples % (SLICE / SAMPLE) === 0) yield;
  }
  return [];
}

export async function walkAuto(job: Job, start: Task[]): Promise<void> {
  const left = await job.run(walkAlone(job, start, true));
  if (left.length > 0) await shareOut(job, left, { waitForWorkers: false });
}

/** The native reader from the first folder on. The pool helps if asked for, or where it pays. */
export function walkNative(job: Job, start: Task[]): Promise<void> {
  job.goNative();
  return (job.options.workers === undefined ? walkAuto : walkParallel)(job, start);
}
