import type { Task } from "../findings.ts";
import type { Job } from "../job.ts";
import { poolSize, WORKER_PAYS_MS } from "../pool.ts";
import { shareOut } from "./parallel.ts";
import { SLICE, visitSlice, widen } from "./sync.ts";

/** Few enough that a wide tree is known for one, and its workers are starting, at once. */
const SAMPLE = 16;
/** With fewer folders waiting, there is too little to share out. */
const MIN_WIDTH = 64;
/** Stands in for the measured cost of a folder while the code is still being compiled. */
const TYPICAL_MS = 0.015;
/** Up to this many folders the walk goes breadth first, to see how wide the tree is. */
const SURVEY = 4096;
const MAX_BRANCHING = 24;

/**
 * Starts on one thread and times itself. It calls in the pool once the folders in sight, at the
 * measured cost and branching, would take longer than a worker needs to earn its start.
 */
export async function walkAuto(job: Job, start: Task[]): Promise<void> {
  const { visitor } = job;
  const began = process.uptime();
  const before = visitor.findings.folders.length;
  let cheapestMs = Infinity;
  let pending = [...start];
  while (pending.length > 0) {
    const sampleBegan = process.uptime();
    const seen = visitor.findings.folders.length;
    if (seen - before < SURVEY) pending = widen(visitor, pending, SAMPLE, Infinity);
    else visitSlice(visitor, pending, SAMPLE);
    const now = process.uptime();
    const visited = visitor.findings.folders.length - before;
    // The cheapest sample so far: one slowed by a busy machine says little.
    cheapestMs = Math.min(cheapestMs, ((now - sampleBegan) * 1000) / (visited + before - seen));
    const branching = Math.min(MAX_BRANCHING, 1 + pending.length / visited);
    const eachMs = visited < SLICE ? TYPICAL_MS : cheapestMs;
    // A narrow frontier can hide a deep tree. Then half the time spent is the guess at the rest.
    const remainingMs = Math.max(pending.length * branching * eachMs, ((now - began) * 1000) / 2);
    if (pending.length >= MIN_WIDTH && remainingMs > WORKER_PAYS_MS && poolSize(job) > 0) {
      return shareOut(job, pending, { waitForWorkers: false });
    }
    if (visited % SLICE === 0) await job.pause();
  }
}
