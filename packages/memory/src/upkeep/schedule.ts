import { HOUR } from "../limits.ts";
import { readSchedule } from "../sessions.ts";
import type { Store } from "../store/store.ts";
import { readFormat } from "../store/transaction.ts";

/** Both gates count from the last consolidation, or from when the store was made. */
export function whyNotDue(store: Store): string | undefined {
  const { consolidateHours, consolidateSessions } = store.limits;
  const { last, sessions } = readSchedule(store);
  const since = Date.parse(last || readFormat(store).created);
  const hours = Math.floor(Math.max(0, store.now().getTime() - since) / HOUR) || 0;
  const waiting = [
    hours < consolidateHours && `${hours} of ${consolidateHours} hours`,
    sessions.length < consolidateSessions &&
      `${sessions.length} of ${consolidateSessions} sessions`,
  ].filter(Boolean);
  return waiting.length > 0
    ? `Consolidation is not due yet: ${waiting.join(" and ")} have passed.`
    : undefined;
}
