/* The reasons for which a text is not passed on, in the words of a gap. */
import type { AgentId } from "@lorewalk/agents";
import { oncePer } from "@lorewalk/core/internal";
import { globMatcher } from "@lorewalk/syntax/glob";
import type { Bar, Job } from "./job.ts";
import type { Shared } from "./passages.ts";
import type { Account, SyncPart } from "./types.ts";

export const barFor = (bars: readonly Bar[] | undefined, agent: AgentId): Account | undefined =>
  bars?.find(({ agents }) => agents?.includes(agent) ?? true)?.account;

const matchersOf = oncePer((globs: readonly string[]) => globs.map(globMatcher));

export const isExcluded = ({ exclude, names }: Job, path: string): boolean =>
  exclude !== undefined && matchersOf(exclude).some((matches) => matches(names.name(path)));

export const isChosen = ({ only }: Job, part: SyncPart): boolean => only?.includes(part) ?? true;

/** The same while the vetoes on `folder` and its files are, for the variant of a kept result. */
export const vetoesIn = ({ vetoes, names }: Job, folder: string): string =>
  JSON.stringify(
    vetoes.filter(({ path }) => path === folder || names.file(path).folder === folder),
  );

/** What the user, and `check`, have against passing on the files `paths` of `folder`. */
export function barsOn(job: Job, folder: string, paths: readonly string[], part?: SyncPart): Bar[] {
  const by = paths.some((path) => isExcluded(job, path))
    ? "exclude"
    : part && !isChosen(job, part) && "only";
  const remedy = `Change that flag, or sync.${by} in the configuration.`;
  const account: Account = { cause: "left-out", reason: `is left out by --${by}`, remedy };
  const vetoes = job.vetoes.filter((veto) =>
    veto.isFolder
      ? veto.path === folder && [undefined, part ?? "links"].includes(veto.part)
      : paths.includes(veto.path),
  );
  return [...(by ? [{ account }] : []), ...vetoes];
}

export const isSwitchedOff = ({ cause }: { cause: string }): boolean =>
  cause === "excluded" || cause === "switched-off";

/** `reason` is that of the agent which passes it over. */
export const switchedOff = (reason: string): Account => ({
  cause: "switched-off",
  reason: `${reason}, so sync leaves it off`,
  remedy: "Switch it on again, if agents should have it.",
});

export const agentSpecific = (reason: string): Account => ({
  cause: "agent-specific",
  reason,
  remedy: "If some of it is for every agent, move that to a shared instruction file.",
});

export function nearCopy({ names }: Job, { share, most }: Shared<{ path: string }>): Account {
  return {
    cause: "near-copy",
    reason: `would repeat ${names.name(most.path)}: the agent has ${Math.floor(share * 100)}% of it already`,
    remedy: "Merge the two into one file, and run sync again.",
  };
}
