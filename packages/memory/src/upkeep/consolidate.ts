import { HOUR } from "../limits.ts";
import { hasModel } from "../model/ask.ts";
import { readIndex } from "../notes/index-load.ts";
import { loadNotes } from "../notes/shelves.ts";
import { readSchedule, resetSchedule } from "../sessions.ts";
import { acquire } from "../store/lock.ts";
import type { Store } from "../store/store.ts";
import { lookOver, transact } from "../store/transaction.ts";
import { applyWithJournal } from "./journal.ts";
import { askAdvice } from "./placement.ts";
import { type Plan, planConsolidation, readLogs } from "./plan.ts";
import { whyNotDue } from "./schedule.ts";
import { type Flagged, flagStale } from "./stale.ts";

export interface ConsolidateOptions {
  /** Runs it although it is not due. */
  force?: boolean;
  /** Says what it would do now, and writes nothing. */
  dryRun?: boolean;
  /** The session that the model command's failures count against. */
  session?: string;
  /** When it was asked for, if before this call. A run that has ended since then does for it. */
  requested?: Date;
}

export interface Consolidated extends Omit<Plan, "changes"> {
  ran: boolean;
  /** Why it did not run. */
  reason?: string;
  flagged: Flagged[];
}

const LOCK = ".consolidating";
const BUSY = "Another consolidation is running.";

const idle = (reason: string): Consolidated => ({
  ran: false,
  reason,
  folded: [],
  merged: [],
  pruned: [],
  flagged: [],
});

async function run(store: Store, { dryRun, session }: ConsolidateOptions): Promise<Consolidated> {
  // The model is asked without the store's lock, so that others can write meanwhile.
  const asks = hasModel(store, session);
  const entries = asks ? readLogs(store).flatMap((log) => log.entries) : [];
  const advice = asks
    ? await askAdvice(store, loadNotes(store, ["private"]), entries, session)
    : undefined;
  if (asks && !advice) return idle("The model failed, so nothing was changed.");
  const apply = (): Plan => {
    const plan = planConsolidation(store, advice);
    applyWithJournal(store, plan.changes);
    resetSchedule(store);
    return plan;
  };
  const { folded, merged, pruned } = dryRun
    ? planConsolidation(store, advice)
    : await transact(store, apply);
  if (!dryRun) readIndex(store);
  const flagged = flagStale(store, loadNotes(store, ["private", "team"]));
  const outcome = dryRun ? { ran: false, reason: "This is a dry run." } : { ran: true };
  return { ...outcome, folded, merged, pruned, flagged };
}

export async function consolidate(
  store: Store,
  options: ConsolidateOptions = {},
): Promise<Consolidated> {
  if (options.dryRun) return run(store, options);
  const { last } = readSchedule(store);
  await lookOver(store);
  const early = options.force ? undefined : whyNotDue(store);
  if (early) return idle(early);
  const lock = await acquire(store.folder, LOCK, {
    waitMs: 0,
    staleMs: { running: HOUR, unknown: HOUR },
  });
  if (!lock) return idle(BUSY);
  try {
    const latest = readSchedule(store).last;
    const overtaken =
      latest !== last || Date.parse(latest) > (options.requested?.getTime() ?? Infinity);
    // A date in the future comes from a wrong clock, and must not hold up every run.
    if (overtaken && Date.parse(latest) <= store.now().getTime())
      return idle("Another consolidation has just run.");
    return await run(store, options);
  } finally {
    lock.release();
  }
}
