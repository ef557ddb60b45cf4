import { basename, dirname, resolve } from "node:path";
import { formatCount, oncePer, remembered } from "@lorewalk/core/internal";
import { overlaySource } from "@lorewalk/source";
import { child, within } from "../engine/folders.ts";
import { quoteAll } from "../engine/rule.ts";
import type { Run } from "../engine/run.ts";
import { isSentWhole } from "../kinds.ts";
import { openRun, resolveContext, type WithCustomAgents } from "../registry.ts";
import type {
  AgentContext,
  AgentId,
  Entry,
  Omission,
  Place,
  ResolveOptions,
  Verdict,
} from "../types.ts";

import { lostLines, type Span, unlistedLines } from "./lines.ts";
import {
  elsewhereVerdict,
  listedAs,
  listedVerdict,
  settingsVerdict,
  skillFileVerdict,
  unlistedAs,
} from "./listed.ts";
import { quotedImportVerdict } from "./quoted-import.ts";
import { omittedVerdict } from "./verdicts.ts";

export interface ExplainOptions extends Omit<ResolveOptions, "explore">, WithCustomAgents {
  /** The file to explain. */
  file: string;
  /** Only this part of it. */
  span?: Span;
  /** Other folders with instructions. One of those may import `file`. */
  folders?: readonly string[];
}

/** Whether any agent takes this name, or one that is nearly it, for instructions. */
function isMeantForAgents({ catalog }: Run, file: string): boolean {
  const name = basename(file);
  const isLike = (known: string): boolean => {
    const [stem = "", ...rest] = basename(known).toLowerCase().split(".");
    // Any Markdown file would match `*.md`.
    if (stem === "*") return rest.join() !== "md" && name.endsWith(basename(known).slice(1));
    return name.toLowerCase().replace(/(?<=.)\.\w+(?=\.md$)/, "") === [stem, ...rest].join(".");
  };
  const texts = [...catalog.files.values()].filter(isSentWhole);
  const names = [...texts.map((known) => known.name), ...catalog.nearNames];
  return catalog.treeAt(file) >= 0 || names.some(isLike);
}

/** The session of one agent that starts in `cwd`, and reads in each of the folders `explore`. */
type Sessions = (cwd: string, explore: readonly string[]) => AgentContext;

function firstBy<T>(pairs: readonly (readonly [string, T])[]): Map<string, T> {
  return new Map(pairs.toReversed());
}

/** A report asks one session about thousands of files. */
const entriesOf = oncePer(({ launch, onRead }: AgentContext) => {
  const entries = [...launch, ...onRead];
  const pasted = entries.flatMap((entry) =>
    (entry.inlined ?? []).map(({ realPath }) => [realPath, entry] as const),
  );
  return {
    byPath: new Map(entries.map((entry) => [entry.path, entry])),
    byRealPath: firstBy([...entries.map((entry) => [entry.realPath, entry] as const), ...pasted]),
  };
});

const omissionIndexes = new WeakMap<
  AgentContext,
  (file: string, real: string) => Omission | undefined
>();

function omissionIn({ source }: Run, context: AgentContext, file: string, realPath: string) {
  if (!omissionIndexes.has(context)) {
    const lost = context.omitted.filter(
      ({ cause }) => cause !== "conditional" && cause !== "read-refused",
    );
    const byPath = firstBy(lost.map((one) => [one.path, one]));
    const byRealPath = firstBy(lost.map((one) => [source.realPath(one.path) ?? "", one]));
    omissionIndexes.set(context, (path, real) => byPath.get(path) ?? byRealPath.get(real));
  }
  return omissionIndexes.get(context)?.(file, realPath);
}

/** The imports that lead to `entry`, the outermost first. */
function chainTo(entry: Entry, realPath: string, context: AgentContext): Place[] {
  const chain: Place[] = [];
  const pasted = entry.inlined ?? [];
  let at =
    entry.realPath === realPath ? -1 : pasted.findIndex((file) => file.realPath === realPath);
  for (let link = pasted[at]; link; link = pasted[at]) {
    const { importedBy: path, line } = link;
    chain.unshift({ path, line });
    at = pasted.slice(0, at).findLastIndex((file) => file.path === path);
  }
  const { byPath } = entriesOf(context);
  const seen = new Set<Entry>();
  for (let link = entry as Entry | undefined; link?.importedBy && !seen.has(link); ) {
    chain.unshift(link.by?.path === link.importedBy ? link.by : { path: link.importedBy });
    seen.add(link);
    link = byPath.get(link.importedBy);
  }
  return chain;
}

/** A sub-agent gets what a read brings, but may start without the files of the launch. */
function subagentsWithout(run: Run, { listed }: AgentContext, entry: Entry): string[] {
  if (entry.trigger || run.options.subagent || !run.agent.subagents) return [];
  const gets = new Map(Object.entries(run.agent.subagents));
  for (const { kind, name, omitsFiles } of listed)
    if (kind === "subagent") gets.set(name, !omitsFiles || entry.scope === "managed");
  return [...gets.keys()].filter((name) => !gets.get(name));
}

function loadedVerdict(run: Run, context: AgentContext, entry: Entry, file: string): Verdict {
  const chain = chainTo(entry, run.source.realPath(file) ?? file, context);
  const { trigger, globs, cut } = entry;
  const by = entry.globs ? entry.by : (chain.at(-1) ?? entry.by);
  const folder = run.catalog.folderOf(chain[0]?.path ?? entry.path, run.gitRoot);
  let when = trigger
    ? `when it reads a file in ${run.name(within(trigger, folder) ? folder : dirname(trigger))}`
    : "at launch";
  if (globs && by)
    when = `when it reads a file that matches the globs ${quoteAll(globs)} (${run.at(by)})`;
  const route =
    chain.length > 0 ? `, imported by ${chain.map((place) => run.at(place)).join(" → ")}` : "";
  const detail = route || trigger ? route : ` (${entry.reason}${by ? `; ${run.at(by)}` : ""})`;
  const alias = chain.length === 0 && entry.path !== file ? ` as ${run.name(entry.path)}` : "";
  const loss = cut
    ? `, but cuts it at line ${cut.line}, so only ${formatCount(cut.keptBytes)} of ${formatCount(cut.totalBytes)} bytes arrive: ${cut.reason}`
    : "";
  const without = subagentsWithout(run, context, entry);
  return {
    agent: context.agent,
    loaded: trigger ? "on-read" : "launch",
    reason: `${run.agent.name} loads it${alias} ${when}${detail}${loss}.`,
    chain,
    ...(by && { by }),
    ...(globs && { globs }),
    ...(cut && { cut, remedy: cut.remedy }),
    ...(without.length > 0 && { subagentsWithout: without }),
  };
}

function findIn(
  run: Run,
  context: AgentContext,
  file: string,
): { entry?: Entry; omission?: Omission } {
  const realPath = run.source.realPath(file) ?? file;
  const entry = entriesOf(context).byRealPath.get(realPath);
  return entry ? { entry } : { omission: omissionIn(run, context, file, realPath) };
}

function sourceVerdict(run: Run, file: string): Verdict {
  const { launch, onRead } = resolveContext(run.agent.id, { ...run.options, read: [file] });
  const instructions = [...launch, ...onRead].map(({ path, reason, tokens, trigger }) => ({
    path,
    reason,
    tokens,
    loaded: trigger ? ("on-read" as const) : ("launch" as const),
  }));
  const { length } = instructions;
  const applying =
    length === 1 ? "1 instruction file applies" : `${length || "no"} instruction files apply`;
  return {
    agent: run.agent.id,
    loaded: "never",
    reason: `It is not an instruction file, and nothing that ${run.agent.name} loads imports it; ${applying} to it.`,
    chain: [],
    cause: "not-instructions",
    instructions,
  };
}

/** The file may be imported by one that a start at the root would load, and this one drops. */
function lostWithImporter(
  run: Run,
  sessions: Sessions,
  file: string,
  here: AgentContext,
  folders: readonly string[],
): Verdict | undefined {
  const cwd = run.gitRoot ?? run.cwd;
  const fromRoot = sessions(cwd, folders);
  const { entry } = findIn(run, fromRoot, file);
  const chain = entry ? chainTo(entry, run.source.realPath(file) ?? file, fromRoot) : [];
  const lost = chain.find(({ path }) => !findIn(run, here, path).entry);
  if (!lost) return undefined;
  const why = findIn(run, here, lost.path).omission ?? {
    cause: "not-read",
    reason: `is not reached from ${run.name(run.cwd)}`,
    remedy: `Start ${run.agent.name} in ${run.name(cwd)}.`,
  };
  return {
    ...omittedVerdict(run, {
      ...why,
      reason: `is imported through ${run.at(lost)}, a file that ${why.reason}`,
    }),
    chain,
  };
}

const refusalsOf = oncePer(({ omitted }: AgentContext) =>
  firstBy(
    omitted.flatMap((one) => (one.cause === "read-refused" ? [[dirname(one.path), one]] : [])),
  ),
);

/** Whether the agent would get `file` if the nearest `.git` were not there. */
function stopsAtMarker(run: Run, file: string, folder: string): boolean {
  const source = overlaySource(run.source, new Map([[child(run.gitRoot ?? "", ".git"), null]]));
  const root = run.root && within(folder, run.root) ? run.root : undefined;
  const context = resolveContext(run.agent.id, { ...run.options, source, root, read: [] });
  return Boolean(findIn(run, context, file).entry ?? listedAs(run, context, file));
}

/** Nothing on the agent's way mentions the file, so see what a start beside it would do. */
function unreachedVerdict(
  run: Run,
  sessions: Sessions,
  file: string,
  folder: string,
  here: AgentContext,
): Verdict {
  const { agent, cwd } = run;
  const there = sessions(folder, [folder]);
  const { entry, omission } = findIn(run, there, file);
  const refused = entry && within(folder, cwd) && refusalsOf(here).get(folder);
  if (refused)
    return omittedVerdict(run, {
      ...refused,
      reason: `is in a folder where every file ${refused.reason}`,
    });
  const isReadThere = entry || listedAs(run, there, file) || settingsVerdict(run, there, file);
  if (
    isReadThere &&
    run.gitRoot &&
    folder !== run.gitRoot &&
    within(run.gitRoot, folder) &&
    stopsAtMarker(run, file, folder)
  ) {
    const marker = run.name(child(run.gitRoot, ".git"));
    const reason = `is above ${marker}, which ${agent.name} takes for the root of the project`;
    const remedy = `If ${marker} is no repository, remove it. Otherwise start ${agent.name} in ${run.name(folder)}.`;
    return omittedVerdict(run, {
      cause: "not-read",
      reason,
      by: { path: child(run.gitRoot, ".git") },
      remedy,
    });
  }
  if (isReadThere) {
    const side = within(cwd, folder) ? "above" : within(folder, cwd) ? "below" : "outside";
    const reason = `is ${side} the start folder ${run.name(cwd)}, where ${agent.name} does not look for it`;
    return omittedVerdict(run, {
      cause: "not-read",
      reason,
      remedy: `Start ${agent.name} in ${run.name(folder)}.`,
    });
  }
  const lost = omission ?? unlistedAs(run, there, file);
  if (lost) return omittedVerdict(run, lost);
  const elsewhere = elsewhereVerdict(run, file);
  if (elsewhere) return elsewhere;
  if (!isMeantForAgents(run, file)) {
    const plain = sourceVerdict(run, file);
    const special = quotedImportVerdict(run, here, file) ?? skillFileVerdict(run, here, file);
    return special ? { ...special, instructions: plain.instructions } : plain;
  }
  return omittedVerdict(run, {
    cause: "not-read",
    reason: `is not among the files that ${agent.name} reads: ${agent.looksFor}`,
    remedy: "Rename or move it, or link one of those files to it.",
  });
}

/** `explainFile`, on sessions that the caller keeps. One `run` can serve many files. */
export function explainWith(
  sessions: Sessions,
  run: Run,
  { file, folders = [], span: at }: Pick<ExplainOptions, "file" | "folders" | "span">,
  guided: string = run.catalog.folderOf(file, run.gitRoot),
): Verdict {
  const folder = run.source.realPath(guided) ?? run.cwd;
  const context = sessions(run.cwd, [...new Set([folder, run.cwd, ...folders])]);
  const { entry, omission } = findIn(run, context, file);
  if (entry) {
    const isOwn = at && entry.realPath === run.source.realPath(file);
    const lost = isOwn ? lostLines(run, entry, file, at) : undefined;
    // Lines that stand before a cut arrive whole.
    return lost ?? loadedVerdict(run, context, at ? { ...entry, cut: undefined } : entry, file);
  }
  const listed = listedAs(run, context, file);
  if (listed) return (at && unlistedLines(run, listed, file, at)) ?? listedVerdict(run, listed);
  if (!omission) {
    const unlisted = unlistedAs(run, context, file);
    return (
      (unlisted && omittedVerdict(run, unlisted)) ??
      settingsVerdict(run, context, file) ??
      lostWithImporter(run, sessions, file, context, folders) ??
      unreachedVerdict(run, sessions, file, folder, context)
    );
  }
  const verdict = omittedVerdict(run, omission);
  return omission.written
    ? { ...verdict, instructions: sourceVerdict(run, file).instructions }
    : verdict;
}

/**
 * Whether `agent`, started in `cwd`, loads `file`, and why or why not. With `read`, a file that
 * waits for a read loads only if one of those brings it.
 */
export function explainFile(agent: AgentId, options: ExplainOptions): Verdict {
  return fileExplainer(agent, options)(options);
}

type Question = Pick<ExplainOptions, "file" | "folders" | "span">;

/** `explainFile` for many files or lines, which share their sessions. The files must not change meanwhile. */
export function fileExplainer(
  agent: AgentId,
  options: Omit<ExplainOptions, keyof Question>,
): (question: Question) => Verdict {
  const { read = [], ...start } = options;
  const run = openRun(agent, start);
  const kept = new Map<string, AgentContext>();
  const sessions: Sessions = (cwd, explore) =>
    remembered(kept, [cwd, ...explore].join("\0"), () => {
      // A session that starts elsewhere may not have this sub-agent.
      const subagent = cwd === run.cwd ? start.subagent : undefined;
      return resolveContext(agent, { ...start, cwd, explore, subagent });
    });
  return (question) => {
    const verdict = explainWith(sessions, run, question);
    if (read.length === 0 || verdict.loaded !== "on-read") return verdict;
    const context = resolveContext(agent, options);
    const isBrought =
      findIn(run, context, question.file).entry ?? listedAs(run, context, question.file);
    return isBrought ? verdict : notBrought(run, verdict, read);
  };
}

function notBrought(run: Run, verdict: Verdict, read: readonly string[]): Verdict {
  const names = read.map((path) => run.name(resolve(run.cwd, path))).join(" or ");
  const reason = `Reading ${names} does not load it. ${verdict.reason}`;
  const remedy = verdict.globs ? "Widen its globs." : "Move it to a folder above that file.";
  return { ...verdict, loaded: "never", cause: "conditional", reason, remedy };
}
