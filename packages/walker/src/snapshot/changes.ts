import { pathAt, sharedCopyOf } from "../folder-list.ts";
import type { Job, Steps } from "../job.ts";
import { poolSize } from "../pool.ts";
import { diskReader } from "../reader.ts";
import { PAYS } from "../runtime.ts";
import { shared } from "../shared.ts";
import { CHANGED, CHECK_SLICE, type CheckRound, checkSlice, UNCHECKED } from "./check-round.ts";
import type { Snapshot } from "./file.ts";

/** Timed before deciding on the pool. The first ones are slowed by compilation. */
const SAMPLE_SLICES = 16;

function startRound(job: Job, { folders, stamps }: Snapshot): CheckRound {
  const { strategy = "auto" } = job.options;
  if (strategy === "native" || (strategy === "auto" && folders.count >= PAYS.nativeCheck))
    job.goNative();
  const verdicts = new Uint8Array(new SharedArrayBuffer(folders.count));
  const next = new Int32Array(new SharedArrayBuffer(4));
  return { folders, stamps, verdicts, next, native: job.native !== undefined };
}

const checkerOf = (
  { native }: Job,
  { folders, stamps }: CheckRound,
): ((index: number) => boolean) => (native ?? diskReader).stampCheckerOf(folders, stamps);

/** Checks slices until none is free. After each, `onSlice` hears the least that a folder has cost. */
function* checkSlices(
  job: Job,
  round: CheckRound,
  onSlice?: (slices: number, cheapestMs: number) => void,
): Steps {
  const hasStamp = checkerOf(job, round);
  let cheapestMs = Infinity;
  for (let slices = 1, count = 1; count > 0; slices++) {
    const began = process.uptime();
    count = checkSlice(round, hasStamp);
    cheapestMs = Math.min(cheapestMs, ((process.uptime() - began) * 1000) / count);
    onSlice?.(slices, cheapestMs);
    if (slices % SAMPLE_SLICES === 0) yield;
  }
}

const changedOf = ({ folders, verdicts }: CheckRound): string[] => {
  const changed: string[] = [];
  for (let at = verdicts.indexOf(CHANGED); at >= 0; at = verdicts.indexOf(CHANGED, at + 1)) {
    changed.push(pathAt(folders, at));
  }
  return changed;
};

/** The snapshot's folders whose stamps no longer hold. */
export function* findChangedAlone(job: Job, snapshot: Snapshot): Steps<string[]> {
  const round = startRound(job, snapshot);
  yield* checkSlices(job, round);
  return changedOf(round);
}

/** Calls in the pool. The promises settle when the workers have finished. */
function callWorkers(job: Job, round: CheckRound, reserve: boolean): Promise<void>[] {
  const pool = job.startPool();
  job.strategy = "parallel";
  const folders = sharedCopyOf(round.folders);
  const stamps = shared(round.stamps);
  return Array.from({ length: pool.size }, async () => {
    const reserved = reserve ? Atomics.add(round.next, 0, 1) : undefined;
    const reply = await pool.run("check", { ...round, folders, stamps, reserved });
    if (reply?.checked) pool.credit(reply.thread);
  });
}

/** `findChangedAlone`, with the pool's help where that pays or is asked for. */
export async function findChanged(job: Job, snapshot: Snapshot): Promise<string[]> {
  const { folders } = snapshot;
  const { strategy = "auto", workers } = job.options;
  const round = startRound(job, snapshot);
  const { verdicts } = round;
  const forced = strategy === "parallel" || (strategy === "native" && workers !== undefined);
  const mayShare = strategy === "auto" || strategy === "native";
  let replies: Promise<void>[] | undefined;
  await job.run(
    checkSlices(job, round, (slices, cheapestMs) => {
      if (slices !== (forced ? 1 : SAMPLE_SLICES) || slices * CHECK_SLICE >= folders.count) return;
      const pays = mayShare && cheapestMs * folders.count > PAYS.poolCheckMs;
      if ((pays || forced) && poolSize(job.options) > 0) replies = callWorkers(job, round, forced);
    }),
  );
  if (replies && (forced || verdicts.includes(UNCHECKED))) {
    await Promise.all(replies);
    // A worker that died has left its slice undone.
    for (let at = verdicts.indexOf(UNCHECKED); at >= 0; at = verdicts.indexOf(UNCHECKED, at)) {
      checkSlice(round, checkerOf(job, round), Math.floor(at / CHECK_SLICE));
    }
  }
  return changedOf(round);
}
