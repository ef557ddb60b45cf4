/* The moves that a user picks or names. */
import { isAbsolute, join } from "node:path";
import { UsageError } from "@lorewalk/core";
import { isInside, nearest, remembered } from "@lorewalk/core/internal";
import { readText } from "@lorewalk/source";
import { hasWildcard } from "@lorewalk/syntax/glob";
import type { Destination, Destinations } from "./destinations.ts";
import { numbersIn, type Outline, sectionAt } from "./outline.ts";
import type { SourceFile } from "./sources.ts";
import { managedIn } from "./stays.ts";
import { runsOf, type Targets, tidy, unitAt } from "./targets.ts";
import type { Span, SplitChoices, SplitInput } from "./types.ts";

export interface Candidate {
  source: SourceFile;
  destinations: Destinations;
  /** What `split` would do by itself. */
  proposed: Targets;
}

const plain = (heading: string): string =>
  heading
    .replace(/^#+ |[`*]/g, "")
    .trim()
    .toLowerCase();

/** A heading's line stands for its section, and any other for its item or passage. */
function spansNamed(outline: Outline, name: string): Span[] {
  const [, from, to] = /^(\d+)(?:-(\d+))?$/.exec(name) ?? [];
  if (!from)
    return outline.sections.filter(
      ({ depth, heading }) => depth > 0 && plain(heading) === plain(name),
    );
  const [line, endLine] = [Number(from), Number(to ?? from)];
  if (line < 1 || endLine < line || endLine > outline.lines.length) return [];
  const section = sectionAt(outline, line);
  if (!to && section.line === line && section.depth > 0) return [section];
  const first = Math.max(unitAt(outline, line).line, outline.sections[0]?.passages[0]?.line ?? 0);
  return [{ line: Math.min(line, first), endLine: unitAt(outline, endLine).endLine }];
}

function find(candidates: readonly Candidate[], name: string): [Candidate, Span] {
  const found = candidates.flatMap((one) =>
    spansNamed(one.source.outline, name).map((span): [Candidate, Span] => [one, span]),
  );
  const [first, second] = found;
  if (first && !second) return first;
  if (first && found.every(([one]) => one === first[0]))
    throw new UsageError(
      `"${name}" is the heading at lines ${found.map(([, { line }]) => line).join(" and ")}. Name one by its line.`,
    );
  if (first) throw new UsageError(`More than one file has "${name}". Name the file to split.`);
  const headings = candidates.flatMap(({ source }) =>
    source.outline.sections.map((one) => one.heading),
  );
  const meant = nearest(name, headings.filter(Boolean));
  throw new UsageError(
    `There is no heading or line "${name}".${meant ? ` Did you mean "${meant}"?` : ""}`,
  );
}

function destinationNamed(input: SplitInput, candidate: Candidate, to: string, heading: string) {
  const { surveyor } = input;
  const { source, destinations } = candidate;
  const path = isAbsolute(to) ? to : join(surveyor.root, to);
  const real = surveyor.real(path).replace(/(?<=.)[\\/]$/, "");
  const {
    known: [known],
    folder,
  } = surveyor.file(real);
  const refuse = (why: string): never => {
    throw new UsageError(`Nothing can move to ${to}: ${why}.`);
  };
  if (hasWildcard(to) && !surveyor.source.stat(path)) {
    const globs = to.split(/,(?![^{]*\})/).map((glob) => glob.trim());
    return destinations.asRule(globs, heading) ?? refuse("no agent in use has rules with globs");
  }
  if (!isInside(real, source.folder)) refuse(`it is outside ${surveyor.name(source.folder)}`);
  if (known?.kind === "rule" && known.owner) {
    const file = readText(surveyor.source, real);
    const globs = file.ok && surveyor.catalog.agent(known.owner).rules?.read(file.bytes).globs;
    if (!globs || folder !== surveyor.root)
      return refuse("it is no rule with globs at the root. Give the globs");
    return { path: real, folder, globs };
  }
  const isFolder = surveyor.source.stat(real)?.type === "directory";
  if ((isFolder ? real : folder) === source.folder)
    refuse("every session there would still load it");
  if (isFolder) return destinations.inFolder(surveyor.name(real));
  return known?.kind === "instructions" && !known.personal && surveyor.source.stat(folder)
    ? { path: real, folder }
    : refuse("it is no folder, instruction file or glob");
}

/** For each of `candidates`, the targets of just what `choices` name. */
export function chosen(
  input: SplitInput,
  candidates: readonly Candidate[],
  { only = [], move = [] }: SplitChoices,
): Map<Candidate, Targets> {
  const all = new Map(candidates.map((one): [Candidate, Targets] => [one, new Map()]));
  for (const name of only) {
    const [candidate, span] = find(candidates, name);
    const { proposed, source } = candidate;
    // The first line of a proposed move stands for all of it.
    const run = runsOf(source.outline, proposed).find(({ line }) => String(line) === name);
    const taken = [...proposed].filter(
      ([line]) => (run ?? span).line <= line && line <= (run ?? span).endLine,
    );
    if (taken.length === 0)
      throw new UsageError(`No move is proposed for "${name}". Say where it should go.`);
    for (const [line, target] of taken) all.get(candidate)?.set(line, target);
  }
  const named = new Map<string, Destination>();
  for (const choice of move) {
    const [, what, place] = /^\s*(\S.*?)\s*=\s*([^=]*[^=\s])\s*$/.exec(choice) ?? [];
    if (!what || !place)
      throw new UsageError(
        `A move is WHAT=PLACE, such as "Testing=packages/api"; not "${choice}".`,
      );
    const [candidate, span] = find(candidates, what);
    const { outline } = candidate.source;
    const { heading } = sectionAt(outline, span.line);
    const to = remembered(named, place, () => destinationNamed(input, candidate, place, heading));
    const obstacle = candidate.destinations.obstacleAt(to.folder, to.path);
    if (obstacle)
      throw new UsageError(
        `Nothing can move to ${input.surveyor.name(to.path)}, which ${obstacle}.`,
      );
    if (
      managedIn(outline).some(({ line, endLine }) => line <= span.endLine && span.line <= endLine)
    )
      throw new UsageError(`"${what}" has a block that a tool keeps up to date, which must stay.`);
    const target = { to, evidence: [{ kind: "choice" as const, text: place }] };
    const targets = all.get(candidate) as Targets;
    for (const line of numbersIn(span)) targets.set(line, target);
    tidy(outline, targets, (one) => one.to.path);
    if (!numbersIn(span).some((line) => targets.get(line) === target))
      throw new UsageError(`"${what}" has no text that can move alone.`);
  }
  for (const [{ source }, targets] of all) tidy(source.outline, targets, ({ to }) => to.path);
  return all;
}
