import type { Diagnostic } from "@lorewalk/core";
import { locateMemory, type Memory, openMemory } from "@lorewalk/memory";
import type { Session } from "../session.ts";
import { trackedFolders } from "./folders.ts";
import { modelCommand } from "./model.ts";
import type { MemoryTarget } from "./target.ts";

const USE_A_MODEL: readonly string[] = ["recall", "extract", "consolidate", "summarize"];

type AnyMethod = (options: object) => Promise<{ diagnostics: Diagnostic[] }>;

/** Opens the store that `target` means, with the configuration, and calls one method of it. */
export async function callMemory(
  session: Session,
  name: keyof Memory,
  target: MemoryTarget,
): Promise<{ diagnostics: Diagnostic[] }> {
  const { home, env, now } = session;
  const dir = session.folder(target.dir);
  const { folders: _, ...limits } = session.config.memory ?? {};
  const problems: Diagnostic[] = [];
  const own = locateMemory(dir, { home, env });
  const location = session.catalog.agents.some(
    ({ id, hasMemory }) => hasMemory && id === target.store,
  )
    ? (await import("./agent-store.ts")).agentLocation(session, dir, own, problems)
    : own;
  const memory = openMemory({
    ...location,
    folders: trackedFolders(session, location.root, problems),
    limits,
    model: USE_A_MODEL.includes(name) ? modelCommand(session, target, problems) : undefined,
    env,
    now,
  });
  const result = await (memory[name] as AnyMethod)(target);
  return { ...result, diagnostics: session.report(problems, result.diagnostics) };
}
