import { UsageError } from "@lorewalk/core";
import { agentsOf, type Connected } from "./agents.ts";
import type { Host } from "./host.ts";
import { install } from "./install.ts";
import { lenderOf } from "./lender.ts";
import type { InstallOptions, InstallResult } from "./types.ts";

type Shared = Omit<InstallOptions, "agent">;

/** The options as far as this agent has them. */
function optionsFor(
  { id, connect: { hooks } }: Connected,
  given: Shared,
  hasHooks: boolean,
): InstallOptions {
  const { without = [] } = given;
  const guards =
    hooks && !without.includes("guards") && (hasHooks || given.with?.includes("guards"));
  return {
    ...given,
    agent: id,
    scope: given.scope === "local" && !hooks?.files.local ? undefined : given.scope,
    with: guards ? ["guards"] : [],
    without: without.filter((part) => hooks?.byDefault || (guards && part === "recall")),
  };
}

export async function installAll(
  host: Host,
  used: readonly string[],
  options: Shared,
): Promise<InstallResult[]> {
  const hasHooks = (await host.hooks.check()).totalHooks > 0;
  const wanted = agentsOf(host)
    .filter(({ id }) => used.includes(id))
    .map((agent) => (lenderOf(host, agent) ?? agent).id);
  const jobs = agentsOf(host)
    .filter((agent): agent is Connected => wanted.includes(agent.id) && agent.connect !== undefined)
    .map((agent) => optionsFor(agent, options, hasHooks));
  if (jobs.length === 0)
    throw new UsageError("This repository uses no agent that lorewalk can connect. Name one.");
  // A file that must be left alone stops them all, before any is changed.
  for (const job of jobs) install(host, { ...job, dryRun: true });
  return jobs.map((job) => install(host, job));
}
