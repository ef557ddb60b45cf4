// What the pool's threads run. The logic is in modules that the main thread uses too.
import { isClosed, through } from "./exit-gate.ts";
import { noFindings } from "./findings.ts";
import { sharedCopyOf } from "./folder-list.ts";
import type { WorkerTasks } from "./messages.ts";
import { nativeReader } from "./native/reader.ts";
import { type DiskReader, diskReader } from "./reader.ts";
import { serve } from "./runtime.ts";
import { checkSlice } from "./snapshot/check-round.ts";
import { Share, VISITED } from "./strategies/share.ts";
import { Visitor } from "./visit.ts";

const readerFor = (native: boolean): DiskReader => (native && nativeReader()) || diskReader;

/** A pool serves one walk, so the rules compiled in one round are good for the next. */
let visitor: Visitor | undefined;

export const walk: WorkerTasks["walk"] = (round) =>
  through(round.gate, () => {
    visitor ??= new Visitor(round.plan, readerFor(round.native));
    visitor.findings = noFindings();
    const share = new Share(round, visitor);
    for (let count = share.step(); count > 0 && !isClosed(round.gate); count = share.step()) {
      Atomics.add(round.counters, VISITED, count);
    }
    const findings = { ...visitor.findings, folders: sharedCopyOf(visitor.findings.folders) };
    return { thread: threadId(), findings, taken: share.taken, stack: share.stack };
  });

export const check: WorkerTasks["check"] = (round) =>
  through(round.gate, () => {
    const holds = readerFor(round.native).stampCheckerOf(round.folders, round.stamps);
    let checked = 0;
    if (round.reserved !== undefined) checked += checkSlice(round, holds, round.reserved);
    for (let count = 1; count > 0 && !isClosed(round.gate); checked += count)
      count = checkSlice(round, holds);
    return { thread: threadId(), checked };
  });

const threadId = serve({ walk, check });
