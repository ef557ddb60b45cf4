/* The moves that are worth making in one file. */
import type { Surveyor } from "@lorewalk/agents/internal";
import { estimateTokens } from "@lorewalk/core";
import { groupBy } from "@lorewalk/core/internal";
import { readText, type Source } from "@lorewalk/source";
import { type Line, MAX_LINE } from "@lorewalk/syntax/markdown";
import type { Clues } from "./clues.ts";
import type { Destination, Destinations } from "./destinations.ts";
import { Judge } from "./judge.ts";
import type { Layout } from "./layout.ts";
import { linesIn, numbersIn, type Outline, outlineOf, textOf } from "./outline.ts";
import { isPointer } from "./pointers.ts";
import { type Finding, Reading } from "./reading.ts";
import { isForeign, isInOtherScript } from "./shapes.ts";
import { forbidsAct, isSignpost, managedIn, mayForbid } from "./stays.ts";
import { runsOf, type Target, type Targets, tidy, unitAt } from "./targets.ts";
import type { Place } from "./types.ts";

export interface Surroundings {
  surveyor: Surveyor;
  layout: Layout;
  clues: Clues;
  destinations: Destinations;
}

export interface Proposal {
  targets: Targets;
  /** What stays, although it points somewhere. */
  doubts: Finding[];
}

/** The tokens that are worth a pointer, and those that are worth a new file unless the text is short. */
const MIN_TOKENS = 40;
const MIN_NEW_FILE = { tokens: 120, share: 0.04 };
const MAX_SUMMARY = 400;
/** With more of it pinned than this, what could move would not make sense alone. */
const MAX_PINNED = 0.35;
/** What is left of a section can point more clearly than the whole did. Two passes are usual. */
const MAX_PASSES = 6;

/** A set of folders shares the rule of a larger set, or there would be a file for each passage. */
function widened(place: Place, all: readonly Finding[]): Place {
  if (!("folders" in place) || place.folders.length < 2) return place;
  const holds = ({ place: other }: Finding): boolean =>
    "folders" in other &&
    other.folders.length > place.folders.length &&
    place.folders.every((folder) => other.folders.includes(folder));
  return all.find(holds)?.place ?? place;
}

/** Whether most of a text stands in `to` already. It is then a repeat to delete. */
function isThere(source: Source, { path }: Destination, text: string): boolean {
  const file = readText(source, path);
  const lines = text.split("\n").filter((line) => line.trim().length > 20);
  return (
    file.ok && lines.filter((line) => file.text.includes(line.trim())).length > lines.length / 2
  );
}

function onePass(outline: Outline, around: Surroundings, planned: ReadonlySet<string>): Proposal {
  const { surveyor, layout, clues, destinations } = around;
  const { findings, doubts } = new Judge(new Reading(outline, layout, clues));
  const targets: Targets = new Map();
  const leadsTo = (line: Line, { folder, globs }: Destination): boolean =>
    (globs?.map((glob) => glob.replace("/**", "")) ?? [surveyor.name(folder)]).some((route) =>
      isSignpost(line, route, surveyor.catalog.guides),
    );
  /** What is left at the root of a text that has moved before. */
  const isSummary = (finding: Finding, to: Destination): boolean =>
    linesIn(outline, finding).some((line) => leadsTo(line, to)) &&
    estimateTokens(textOf(outline, finding)) < MAX_SUMMARY;
  for (const finding of findings) {
    const to = destinations.of(widened(finding.place, findings), finding.main);
    const target = to && { to, evidence: finding.evidence };
    if (!target) doubts.push({ ...finding, obstacle: destinations.obstacleFor(finding.place) });
    else if (!isThere(surveyor.source, to, textOf(outline, finding)) && !isSummary(finding, to))
      for (const line of numbersIn(finding)) targets.set(line, target);
  }
  const isUnread = isForeign(outline.lines);
  const mustStay = (line: Line, { to }: Target): boolean =>
    // So long a line is not read, and its links would not be rewritten.
    line.text.length > MAX_LINE ||
    forbidsAct(line) ||
    isPointer(line.text) ||
    leadsTo(line, to) ||
    ((isUnread || isInOtherScript(line)) && mayForbid(line));
  const needed = outline.lines.filter((line) => {
    const target = targets.get(line.number);
    return target && mustStay(line, target);
  });
  const pinned = [...needed.map(({ number }) => unitAt(outline, number)), ...managedIn(outline)];
  const staying = new Set(pinned.flatMap(numbersIn));
  const sizeOf = (lines: readonly number[]): number =>
    lines.reduce((sum, line) => sum + (outline.lines[line - 1]?.text.length ?? 0), 0);
  // The items of a list stand alone, so it is only prose that can be torn.
  const torn = outline.sections.flatMap(({ passages }) => {
    const lines = passages.flatMap(numbersIn).filter((line) => targets.has(line));
    const held = passages
      .filter(({ line, items }) => staying.has(line) && items[0]?.line !== line)
      .flatMap(numbersIn);
    return sizeOf(held) > MAX_PINNED * sizeOf(lines) ? lines : [];
  });
  for (const line of [...staying, ...torn]) targets.delete(line);
  const fileOf = ({ to }: Target): string => to.path;
  tidy(outline, targets, fileOf);
  const whole = estimateTokens(textOf(outline, outline.top));
  const newFile = Math.max(MIN_TOKENS, Math.min(MIN_NEW_FILE.tokens, whole * MIN_NEW_FILE.share));
  for (const [path, runs] of groupBy(runsOf(outline, targets), ({ target }) => fileOf(target))) {
    const tokens = estimateTokens(runs.map((run) => textOf(outline, run)).join("\n"));
    if (tokens < (planned.has(path) || surveyor.source.lstat(path) ? MIN_TOKENS : newFile))
      for (const line of runs.flatMap(numbersIn)) targets.delete(line);
  }
  tidy(outline, targets, fileOf);
  return { targets, doubts };
}

/** It goes on with what is left until nothing more moves, so that a second run finds nothing. */
export function propose(outline: Outline, around: Surroundings): Proposal {
  const all: Targets = new Map();
  let [left, rest] = [outline.lines.map(({ number }) => number), outline];
  for (let pass = 1; ; pass++) {
    const planned = new Set([...all.values()].map(({ to }) => to.path));
    const { targets, doubts } = onePass(rest, around, planned);
    const first = (line: number): number => left[line - 1] as number;
    for (const [line, target] of targets) all.set(first(line), target);
    const stay = left.filter((line) => !all.has(line));
    const text = stay.map((line) => linesIn(outline, { line, endLine: line })[0]?.text).join("\n");
    const next = targets.size > 0 && pass < MAX_PASSES && outlineOf({ text });
    if (!next) {
      const placed = doubts.map((one) => ({
        ...one,
        line: first(one.line),
        endLine: first(one.endLine),
      }));
      return { targets: all, doubts: placed };
    }
    [left, rest] = [stay, next];
  }
}
