import { isAbsolute, join, resolve } from "node:path";
import { resolveSettings } from "@lorewalk/agents";
import { type Diagnostic, isInside, UsageError } from "@lorewalk/core";
import type { MemoryLocation } from "@lorewalk/memory";
import type { Session } from "../session.ts";

const MAX_SLUG = 200;

/** Claude Code's name for a project's folder. */
function slugOf(path: string): string {
  const slug = path.replace(/[^A-Za-z0-9]/g, "-");
  const hash = path.split("").reduce((sum, unit) => (sum * 31 + unit.charCodeAt(0)) | 0, 0);
  return slug.length > MAX_SLUG
    ? `${slug.slice(0, MAX_SLUG)}-${Math.abs(hash).toString(36)}`
    : slug;
}

function folderOf({ home, env, repository }: Session, cwd: string, named: unknown): string {
  if (typeof named === "string" && isAbsolute(named)) return resolve(named);
  if (typeof named === "string" && named.startsWith("~/") && home)
    return join(home, named.slice(2));
  const { CLAUDE_CONFIG_DIR: moved, CLAUDE_CODE_PROJECT_DIR_NAME: name } = env;
  const config = moved ? resolve(cwd, moved) : home && join(home, ".claude");
  if (!config) throw new UsageError("Claude Code's memory can't be found: HOME is not set.");
  const project = (repository.kind !== "none" && (repository.mainRoot ?? repository.root)) || cwd;
  return join(config, "projects", (moved && name) || slugOf(project), "memory");
}

/** `own`, moved to the auto-memory folder of a Claude Code that starts in `cwd`. */
export function claudeLocation(
  session: Session,
  cwd: string,
  own: MemoryLocation,
  problems: Diagnostic[],
): MemoryLocation {
  const { source, home, env, root } = session;
  const { settings, origins } = resolveSettings({ source, cwd, home, env, showSecrets: true });
  const directory = folderOf(session, cwd, settings.autoMemoryDirectory);
  const setBy = origins["/autoMemoryDirectory"];
  if (setBy?.endsWith("settings.json") && isInside(setBy, root) && !isInside(directory, root)) {
    const message = `This repository's "autoMemoryDirectory" puts Claude Code's memory in ${directory}.`;
    problems.push({ rule: "memory-moved", severity: "warning", path: setBy, message });
  }
  const disabled = env.CLAUDE_CODE_DISABLE_AUTO_MEMORY;
  if (disabled ? disabled === "1" : settings.autoMemoryEnabled === false) {
    const message = "Claude Code's auto memory is switched off, so it does not load these notes.";
    problems.push({ rule: "memory-switched-off", severity: "info", path: directory, message });
  }
  // Each folder has its own copies, or a changed setting would look like a vanished store.
  const backup = join(own.backup ?? own.directory, ".claude", slugOf(directory));
  return { ...own, directory, base: directory, backup, layout: "claude" };
}
