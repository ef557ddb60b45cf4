import { isAbsolute, join } from "node:path";
import type { Environment } from "@lorewalk/repo-root";

const DEFAULTS = { CACHE: ".cache", CONFIG: ".config", DATA: ".local/share" };

/** lorewalk's own folder under an XDG base folder. A relative one counts as not set. */
export function userFolder(
  kind: keyof typeof DEFAULTS,
  { home, env }: { home: string | undefined; env: Environment },
): string | undefined {
  const named = env[`XDG_${kind}_HOME`];
  const base = named && isAbsolute(named) ? named : home && join(home, DEFAULTS[kind]);
  return base ? join(base, "lorewalk") : undefined;
}
