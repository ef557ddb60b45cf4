import { createHash } from "node:crypto";
import { join } from "node:path";
import { resolveSettings } from "@lorewalk/agents";
import { type Diagnostic, UsageError } from "@lorewalk/core";
import { isInside } from "@lorewalk/core/internal";
import type { MemoryLocation } from "@lorewalk/memory";
import type { Session } from "../session.ts";

/** `own`, moved to the auto-memory folder of a Claude Code that starts in `cwd`. */
export function agentLocation(
  session: Session,
  cwd: string,
  own: MemoryLocation,
  problems: Diagnostic[],
): MemoryLocation {
  const { source, home, env, root } = session;
  const {
    memoryOff,
    origins,
    memoryDirectory: directory,
  } = resolveSettings({ source, cwd, home, env });
  if (!directory) throw new UsageError("Claude Code's memory can't be found: HOME is not set.");
  const setBy = origins["/autoMemoryDirectory"];
  if (setBy?.endsWith("settings.json") && isInside(setBy, root) && !isInside(directory, root)) {
    const message = `This repository's "autoMemoryDirectory" puts Claude Code's memory in ${directory}.`;
    problems.push({ rule: "memory-moved", severity: "warning", path: setBy, message });
  }
  if (memoryOff) {
    const message = "Claude Code's auto memory is switched off, so it does not load these notes.";
    problems.push({ rule: "memory-switched-off", severity: "info", path: directory, message });
  }
  // Each folder has its own copies, or a changed setting would look like a vanished store.
  const name = createHash("sha256").update(directory).digest("hex").slice(0, 16);
  const backup = join(own.backup ?? own.directory, ".claude", name);
  return { ...own, directory, base: directory, backup, layout: "agent" };
}
