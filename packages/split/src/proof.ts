/* Resolves each agent's sessions without the change and with it, and compares them line by line. */
import { join } from "node:path";
import type { AgentContext, AgentId } from "@lorewalk/agents";
import { type Agent, type Surveyor, startSession } from "@lorewalk/agents/internal";
import { clip, groupBy, isInside, remembered } from "@lorewalk/core/internal";
import { globMatcher, prefixOf } from "@lorewalk/syntax/glob";
import type { Destination } from "./destinations.ts";
import { needsPointer } from "./pointers.ts";
import type { Addition } from "./rewrite.ts";
import { isTelling } from "./twins.ts";
import type { SplitFailure, SplitInput } from "./types.ts";

/** Its words follow the agent's name. */
type Fault = [cause: SplitFailure["cause"], words: string, text?: string];
type Counts = ReadonlyMap<string, number>;

/**
 * The lines that say something, as they read wherever they stand: without the targets of their
 * links, and without an agent's escapes. A line with an import is judged by what it brings.
 */
export function saidIn(text: string): string[] {
  return text.split("\n").flatMap((raw) => {
    const line = raw.trim();
    if (
      !/[\p{L}\p{N}]/u.test(line) ||
      /^#+ |^```|^<!--|^\[[^\]]+\]: |(?:^|[\s(*_"'])@\S*[./]/.test(line)
    )
      return [];
    return line
      .replace(/&(?:amp;)*(?:amp|lt|gt|quot|apos|#39);|[&<>"']/g, "")
      .replace(/\]\([^()]*(?:\([^()]*\)[^()]*)*\)|\b(?:href|src)=\S+/g, "]");
  });
}

const known = new WeakMap<object, string[]>();

export function countsOf({ launch, onRead }: Pick<AgentContext, "launch" | "onRead">): Counts {
  const counts = new Map<string, number>();
  for (const entry of [...launch, ...onRead])
    for (const line of remembered(known, entry, () =>
      saidIn(entry.cut ? entry.text.slice(0, entry.text.lastIndexOf("\n") + 1) : entry.text),
    ))
      counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}

/** A session that works on files which a destination is for. */
interface Work {
  cwd: string;
  /** Without a file, it reads any in the destination's folder. */
  file: string | undefined;
}

function worksFor(input: SplitInput, from: string, { folder, globs }: Destination): Work[] {
  const { surveyor } = input;
  const { root } = surveyor;
  const sampleOf = (matches: (route: string) => boolean): string | undefined => {
    const isPlain = (route: string): boolean => surveyor.file(join(root, route)).known.length === 0;
    const route = input.listFiles().find((one) => matches(one) && isPlain(one));
    return route && join(root, route);
  };
  if (!globs) return [from, folder].map((cwd) => ({ cwd, file: undefined }));
  return globs.flatMap((glob) => {
    const [file, top] = [sampleOf(globMatcher(glob)), join(root, prefixOf(glob))];
    const isStart =
      top !== from && isInside(top, from) && surveyor.source.stat(top)?.type === "directory";
    return [from, ...(isStart ? [top] : [])].map((cwd) => ({ cwd, file }));
  });
}

function sessionOf(
  view: Surveyor,
  agent: AgentId,
  { cwd, file }: Work,
  folder: string,
): AgentContext {
  const session = startSession(agent, { ...view.view, cwd, wantsLists: false }, view.memo);
  if (file) session.read(file);
  else session.explore(folder);
  return session.context();
}

export interface Trial {
  before: Surveyor;
  after: Surveyor;
  /** The folder of the files that are split. */
  from: string;
  additions: readonly Addition[];
}

/** Why `split` may not raise an agent's cap, as a sentence to add. */
export function whyFixed(
  { surveyor: { root }, obstacle }: SplitInput,
  { syncKeys = [] }: Agent,
): string {
  const [name] = syncKeys.find(({ takes }) => takes === "cap")?.files ?? [];
  const reason = name && obstacle(root, join(root, name));
  return reason ? ` That cannot be raised, since ${name} ${reason}.` : "";
}

/** What goes wrong for one agent, by destination. */
function failuresFor(
  input: SplitInput,
  { before, after, from, additions }: Trial,
  id: AgentId,
): SplitFailure[] {
  const agent = before.catalog.agent(id);
  const [had, has] = [before, after].map((view) => countsOf(view.launch(id, from))) as [
    Counts,
    Counts,
  ];
  const moved = new Set(additions.flatMap(({ text }) => saidIn(text)));
  /** The lines that leave the launch with an import, until some session turns out to get them. */
  const imported = new Set([...had.keys()].filter((line) => !has.has(line) && !moved.has(line)));
  const elsewhere = new Set([...moved, ...imported]);
  const quoted = (line: string): string => `"${clip(line, 60)}"`;
  // Of two files that give up one text, either may have the pointer.
  const pointers = groupBy(
    additions.filter(({ to }) => needsPointer(agent, to)),
    ({ to }) => to.path,
  );
  const faultIn = ({ to, text }: Addition, work: Work): Fault | undefined => {
    const [was, is] = [before, after].map((view) => sessionOf(view, id, work, to.folder)) as [
      AgentContext,
      AgentContext,
    ];
    const isOver = ({ caps }: AgentContext, name: string): boolean =>
      caps.some((cap) => cap.name === name && cap.used > cap.limit);
    const cap = is.caps.find(({ name }) => isOver(is, name) && !isOver(was, name));
    if (cap) return ["cap", `would pass its limit ${cap.name}`];
    const full = is.caps.find(({ name }) => isOver(is, name));
    const [old, now, own] = [countsOf(was), countsOf(is), new Set(saidIn(text))];
    const isPointed =
      (to.globs || work.cwd === from) &&
      pointers
        .get(to.path)
        ?.some(({ pointer = "" }) => saidIn(pointer).some((one) => now.has(one)));
    // What a cap cut off may have had a line again.
    const wasCut = was.caps.some(({ name }) => isOver(was, name));
    for (const [line, count] of old) {
      const times = now.get(line) ?? 0;
      if (times > 0) imported.delete(line);
      if (times > count && !wasCut && own.has(line) && isTelling(line))
        return ["repeated", `would get ${quoted(line)} twice`, line];
      if (times === 0 && (own.has(line) ? !isPointed : !elsewhere.has(line)))
        return [
          full ? "cap" : "lost",
          `would lose ${quoted(line)}${full ? ` to its limit ${full.name}` : ""}`,
        ];
    }
    return undefined;
  };
  const failures = additions.flatMap((addition) =>
    worksFor(input, from, addition.to).flatMap((work) => {
      const [cause, fault, text] = faultIn(addition, work) ?? [];
      const reason = `Started in ${before.name(work.cwd)}, ${agent.name} ${fault}.${cause === "cap" ? whyFixed(input, agent) : ""}`;
      return cause ? { to: addition.to.path, cause, reason, text } : [];
    }),
  );
  const [lost] = imported;
  if (lost === undefined || failures.length > 0) return failures;
  const importers = additions.filter(({ imports }) => imports.length > 0);
  return (importers.length > 0 ? importers : additions).map(({ to }) => ({
    to: to.path,
    cause: "lost",
    reason: `${agent.name} would lose ${quoted(lost)}.`,
  }));
}

/** Nothing, if each agent that had a line still gets it, no more often, and passes no cap anew. */
export const prove = (input: SplitInput, trial: Trial): SplitFailure[] =>
  input.agents.flatMap((agent) => failuresFor(input, trial, agent));
