import { addFindings, type Task } from "../findings.ts";
import type { Job } from "../job.ts";
import { poolSize } from "../pool.ts";
import { NEXT, type Round, Share, SOMEONE_IDLE, VISITED } from "./share.ts";
import { depthFirst, widen } from "./slices.ts";

/** A tree with fewer folders than this never starts a worker. */
const SMALL_TREE = 200;
/** Enough subtrees for the threads to finish at about the same time. */
const WIDTH = 512;

/** Runs one round, and returns what is left to do. A dead worker's tasks are left whole. */
async function runRound(job: Job, tasks: Task[], waitForWorkers: boolean): Promise<Task[]> {
  const { visitor } = job;
  const pool = job.startPool();
  const counters = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
  const round: Round = { plan: visitor.plan, tasks, counters, native: job.native !== undefined };
  const open = new Set(tasks.keys());
  let left: Task[] = [];
  let allIn = (): void => {};
  const handIn = (taken: readonly number[], stack: readonly Task[]): void => {
    for (const index of taken) open.delete(index);
    left = left.concat(stack);
    if (open.size === 0) allIn();
  };
  const workers = Math.min(pool.size, tasks.length);
  if (waitForWorkers) counters[NEXT] = workers;
  job.visitedElsewhere = () => Atomics.load(counters, VISITED);
  const replies = Array.from({ length: workers }, async (_, worker) => {
    const reply = await pool.run("walk", {
      ...round,
      reserved: waitForWorkers ? worker : undefined,
    });
    if (!reply?.taken.length) return;
    pool.credit(reply.thread);
    addFindings(visitor.findings, reply.findings);
    Atomics.sub(counters, VISITED, reply.findings.folders.count);
    handIn(reply.taken, reply.stack);
  });
  try {
    // This thread walks too, and so has a head start while the workers boot.
    const share = new Share(round, visitor);
    while (share.step() > 0) await job.pause();
    const everyTask = new Promise<void>((resolve) => {
      allIn = resolve;
    });
    handIn(share.taken, share.stack);
    await Promise.race([everyTask, Promise.all(replies)]);
  } finally {
    Atomics.store(counters, NEXT, tasks.length);
    Atomics.store(counters, SOMEONE_IDLE, 1);
    job.visitedElsewhere = () => 0;
  }
  return left.concat(tasks.filter((_, index) => open.has(index)));
}

/**
 * Shares `start` between this thread and the pool. With `waitForWorkers`, each worker is kept one
 * subtree, so all take part even if this thread could have finished before they were up.
 */
export async function shareOut(
  job: Job,
  start: Task[],
  { waitForWorkers }: { waitForWorkers: boolean },
): Promise<void> {
  job.strategy = "parallel";
  let pending = start;
  for (let first = true; pending.length > 0 && !job.pool?.failed; first = false) {
    const left = await runRound(job, pending, first && waitForWorkers);
    pending = widen(job.visitor, left, SMALL_TREE, WIDTH);
  }
  await job.run(depthFirst(job.visitor, pending));
}

export async function walkParallel(job: Job, start: Task[]): Promise<void> {
  job.strategy = "parallel";
  if (poolSize(job.options) === 0) return job.run(depthFirst(job.visitor, start));
  await shareOut(job, widen(job.visitor, start, SMALL_TREE, WIDTH), { waitForWorkers: true });
}
