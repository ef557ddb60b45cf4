/* What several agents' hook files have in common. */
import { isRecord } from "@lorewalk/core/internal";
import { type KeyPath, valueAt } from "./config-file.ts";
import { respelled, type Unused } from "./unused.ts";

/** Each hook under `hooks`, whether it stands alone or in a group. */
export function* hookEntries(
  value: Record<string, unknown>,
): Iterable<{ keys: KeyPath; hook: Record<string, unknown>; isGrouped: boolean }> {
  for (const [event, items] of Object.entries(isRecord(value.hooks) ? value.hooks : {})) {
    for (const [i, item] of Array.isArray(items) ? items.entries() : []) {
      const members = valueAt(item, ["hooks"]);
      if (!Array.isArray(members) && isRecord(item))
        yield { keys: ["hooks", event, i], hook: item, isGrouped: false };
      for (const [j, hook] of Array.isArray(members) ? members.entries() : [])
        if (isRecord(hook)) yield { keys: ["hooks", event, i, "hooks", j], hook, isGrouped: true };
    }
  }
}

export const deadHook = (
  keys: KeyPath,
  subject: string,
  reason: string,
  remedy: string,
): Unused => ({
  kind: "hook",
  keys,
  subject,
  reason,
  remedy,
});

/** Events that are misspelt, or stand outside `hooks`. One that is merely unknown may be newer. */
export function* lostEvents(
  value: Record<string, unknown>,
  events: readonly string[],
): Iterable<Unused> {
  for (const event of Object.keys(isRecord(value.hooks) ? value.hooks : {})) {
    const right = respelled(event, events);
    if (right)
      yield deadHook(["hooks", event], event, "is not one of its events", `Write "${right}".`);
  }
  for (const event of events.filter((name) => Array.isArray(value[name])))
    yield deadHook([event], event, 'is not inside "hooks"', "Move it there.");
}
