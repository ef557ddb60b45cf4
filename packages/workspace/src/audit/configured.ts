import { resolve } from "node:path";
import type { CheckOptions } from "@lorewalk/checks";
import { isInside } from "@lorewalk/core/internal";
import type { Session } from "../session.ts";

/** lorewalk's own files that the configuration puts somewhere else. */
export function configuredFiles({ root, config }: Session): CheckOptions["configured"] {
  const notes = Object.values(config.memory?.folders ?? {}).map(
    (route) => [route, "note"] as const,
  );
  return [[config.check?.baseline, "settings"] as const, ...notes].flatMap(([route, kind]) => {
    const path = route && !route.includes("\0") ? resolve(root, route) : root;
    return path !== root && isInside(path, root) ? { path, kind } : [];
  });
}
