/* A plan must give `check` nothing new to report. What does is taken out, and the plan is made again. */
import type { AgentId } from "@lorewalk/agents";
import type { Diagnostic } from "@lorewalk/core";
import type { Job, Veto } from "./job.ts";
import { partOf } from "./obstacles.ts";
import type { SyncChange } from "./types.ts";

/** An error or a warning that `check` would report after a plan's changes. */
export interface Problem extends Diagnostic {
  agents?: readonly AgentId[];
}

/** How many vetoes one problem can bring, each wider than the last. */
export const VETO_STEPS = 4;

/**
 * First the file with the problem is kept from the agents concerned. Then all of its sort in its
 * folder are, then those are kept from every agent, and at last nothing there is passed on.
 */
export function vetoesFor(
  { names }: Pick<Job, "names">,
  changes: readonly SyncChange[],
  { rule, path, line, agents, message, hint }: Problem,
  step: number,
): Veto[] {
  const place = `${names.name(path)}${line && line > 1 ? `:${line}` : ""}`;
  const account = {
    cause: "would-warn",
    reason: `is not passed on, since check would then report ${rule} in ${place}`,
    remedy: [message, hint].filter(Boolean).join(" "),
  } as const;
  const { sources = [] } = changes.find((change) => change.path === path) ?? {};
  if (step === 0)
    return [path, ...sources].map((own) => ({ path: own, isFolder: false, agents, account }));
  const narrow = { ...(step < 3 && { part: partOf(names, path) }), ...(step < 2 && { agents }) };
  return [{ path: names.file(path).folder, isFolder: true, account, ...narrow }];
}
