import type { Job } from "../job.ts";
import { poolOf, poolSize, WORKER_PAYS_MS } from "../pool.ts";
import { CHECK_SLICE, type CheckRound, checkSlice, SAME, UNCHECKED } from "./check-round.ts";
import type { Snapshot } from "./file.ts";

/** Timed before deciding on the pool. The first ones are slowed by compilation. */
const SAMPLE_SLICES = 16;

/** Calls in the pool. The promises settle when the workers have finished. */
function callWorkers(job: Job, round: CheckRound, reserve: boolean): Promise<void>[] {
  const pool = poolOf(job);
  job.strategy = "parallel";
  return Array.from({ length: pool.size }, async () => {
    const reserved = reserve ? Atomics.add(round.next, 0, 1) : undefined;
    const reply = await pool.run("check", { ...round, reserved });
    if (reply?.checked) pool.credit(reply.thread);
  });
}

/** The snapshot's folders whose stamps no longer hold. The pool helps where that pays. */
export async function findChanged(job: Job, snapshot: Snapshot): Promise<string[]> {
  const { folders, paths, stamps } = snapshot;
  const { strategy = "auto" } = job.options;
  const verdicts = new Uint8Array(new SharedArrayBuffer(folders.length));
  const round = { paths, stamps, verdicts, next: new Int32Array(new SharedArrayBuffer(4)) };
  let replies: Promise<void>[] | undefined;
  const forced = strategy === "parallel";
  let cheapestMs = Infinity;
  for (let slices = 1, count = 1; count > 0; slices++) {
    const began = process.uptime();
    count = checkSlice(round, folders);
    cheapestMs = Math.min(cheapestMs, ((process.uptime() - began) * 1000) / count);
    if (slices === (forced ? 1 : SAMPLE_SLICES) && slices * CHECK_SLICE < folders.length) {
      const pays = strategy === "auto" && cheapestMs * folders.length > WORKER_PAYS_MS;
      if ((pays || forced) && poolSize(job) > 0) replies = callWorkers(job, round, forced);
    }
    if (slices % SAMPLE_SLICES === 0) await job.pause();
  }
  if (replies && (forced || verdicts.includes(UNCHECKED))) {
    await Promise.all(replies);
    // A worker that died has left its slice undone.
    for (let at = verdicts.indexOf(UNCHECKED); at >= 0; at = verdicts.indexOf(UNCHECKED, at)) {
      checkSlice(round, folders, Math.floor(at / CHECK_SLICE));
    }
  }
  return folders.filter((_, i) => verdicts[i] !== SAME);
}
