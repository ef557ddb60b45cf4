import { oncePer } from "@lorewalk/core/internal";
import type { PlanSyncOptions, SyncPlan } from "@lorewalk/sync";
import { SyncPlanner } from "@lorewalk/sync/internal";
import type { Session } from "../session.ts";

/** A planner holds much, so a workspace keeps only the one for its last question. */
interface Slot {
  kept?: { question: string; planner: SyncPlanner; changed: Set<string> };
}

const slotOf = oncePer((session: Session): Slot => {
  const slot: Slot = {};
  session.onChange((paths) => {
    if (!paths) slot.kept = undefined;
    for (const path of paths ?? []) slot.kept?.changed.add(path);
  });
  return slot;
});

/** `planSync`, with the work of the last plan that no change has touched since. */
export function keptPlan(session: Session, options: PlanSyncOptions): SyncPlan {
  const slot = slotOf(session);
  const question = JSON.stringify([options.dir, options.agents, options.style]);
  if (slot.kept?.question !== question)
    slot.kept = { question, planner: new SyncPlanner(options), changed: new Set() };
  const { planner, changed } = slot.kept;
  slot.kept.changed = new Set();
  return planner.plan(options, changed);
}
