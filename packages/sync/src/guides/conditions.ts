/* What no layout may do. A plan keeps to these in every folder, whatever gaps that leaves. */
import { extname } from "node:path";
import type { AgentId } from "@lorewalk/agents";
import { isInside } from "@lorewalk/core/internal";
import { barFor, nearCopy, switchedOff } from "../intent.ts";
import type { Job } from "../job.ts";
import { MOST, sharedWith } from "../passages.ts";
import type { Text } from "../texts.ts";
import type { Account } from "../types.ts";
import type { Bars } from "./bars.ts";
import { chainOf, type Folder } from "./folders.ts";
import type { Got, Outcome, Sought } from "./outcome.ts";

/** One agent in one folder, as it is before any change. */
export interface Standing {
  agent: AgentId;
  folder: Folder;
  bars: Bars;
  before: readonly Outcome[];
}

/**
 * Whether `outcome` has most of `text` in other files. A package's guide may well repeat the
 * root's, and is still needed, so only the files that are for the same folder count.
 */
export function asNearCopy(job: Job, folder: Folder, text: Text, { files }: Outcome) {
  const chain = chainOf(folder);
  const homeOf = ({ body }: Text) =>
    chain.find(({ guides }) => guides.some(({ id }) => id === body));
  const home = homeOf(text);
  const others = files.filter(
    (file) => file.text.body !== text.body && (homeOf(file.text) ?? home) === home,
  );
  const shared = sharedWith(text, others);
  return shared && shared.share >= MOST ? nearCopy(job, shared) : undefined;
}

const privately = (job: Job, agent: AgentId, path: string): Account => ({
  cause: "private",
  reason: `would give ${job.names.catalog.agent(agent).name} the private file ${job.names.name(path)}`,
  remedy: "Import that from a personal file instead.",
});

function objectionToNew(job: Job, { agent, folder, bars }: Standing, file: Got, is: Outcome) {
  const { path, text } = file;
  const isImported = file.importedBy !== undefined;
  const { names } = job;
  if (names.file(path).known.some(({ personal }) => personal)) return privately(job, agent, path);
  const guide = chainOf(folder)
    .flatMap(({ guides }) => guides)
    .find(({ id }) => id === text.body);
  const bar = barFor(bars.get(text.body), agent);
  // A guide cannot be given without what it imports.
  const isBrought = isImported && guide?.kind === "import";
  if (bar && !(isBrought && bar.cause === "left-out")) return bar;
  if (!guide && !isImported) {
    const reason = `would bring ${names.name(path)} with it, which is no instruction file`;
    return { cause: "other", reason, remedy: "Rename one of the two." } satisfies Account;
  }
  return guide && !isBrought ? asNearCopy(job, folder, text, is) : undefined;
}

function objectionToImport(
  job: Job,
  agent: AgentId,
  { path, written, isMislaid }: Sought,
): Account | undefined {
  if (extname(path) && job.isPrivate?.(path)) return privately(job, agent, path);
  if (!isMislaid || !isInside(path, job.root)) return undefined;
  return {
    cause: "would-warn",
    reason: `imports "${written}", which ${job.names.catalog.agent(agent).name} would not find through a link`,
    remedy: "Move it to the top of the folder that it is about, and run sync again.",
  };
}

function objectionsIn(job: Job, standing: Standing, was: Outcome, is: Outcome): Account[] {
  const { agent } = standing;
  const objections = was.off
    .filter(({ id }) => !is.off.some((still) => still.id === id))
    .map(({ by }) => switchedOff(by.reason));
  for (const file of is.files) {
    const objection = !was.got.has(file.text.body) && objectionToNew(job, standing, file, is);
    if (objection) objections.push(objection);
  }
  for (const sought of is.sought) {
    const objection =
      !was.sought.some(({ path }) => path === sought.path) && objectionToImport(job, agent, sought);
    if (objection) objections.push(objection);
  }
  // Without links, a repeat is the only way to some texts.
  const repeats = job.style === "link" && is.visit !== "read" ? is.twice : [];
  const repeat =
    repeats.find(({ path, by }) => !was.twice.some((old) => old.path === path && old.by === by)) ??
    repeats[was.twice.length];
  if (repeat) {
    objections.push({
      cause: "would-warn",
      reason: `would make ${job.names.catalog.agent(agent).name} load ${job.names.name(repeat.path)} twice`,
      remedy: "Merge the instruction files of that folder into one, and run sync again.",
    });
  }
  return objections;
}

/** Why the sessions of `standing` must not come to be as `after`, apart from what they would lose. */
export function objectionsTo(job: Job, standing: Standing, after: readonly Outcome[]): Account[] {
  return standing.before.flatMap((was, i) => objectionsIn(job, standing, was, after[i] as Outcome));
}
