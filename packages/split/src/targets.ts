/* Where each line of a file goes. A line without a target stays. */
import type { Destination } from "./destinations.ts";
import { holds, linesIn, numbersIn, type Outline, sectionAt } from "./outline.ts";
import { dependsOnLead, elementsIn } from "./stays.ts";
import type { Span, SplitEvidence } from "./types.ts";

export interface Target {
  to: Destination;
  evidence: SplitEvidence[];
}

/** By line number. */
export type Targets<T = Target> = Map<number, T>;

/** Lines in a row that have one target. */
export interface Run<T = Target> extends Span {
  target: T;
}

const RULER = /^ {0,3}([-*_])(?: *\1){2,} *$/;
const DEFINITION = /^ {0,3}\[([^\]]+)\]: +\S/;

export const isBlank = (text: string | undefined): boolean => !text?.trim();

/** In order. No run starts or ends with a blank line. */
export function runsOf<T>({ lines }: Outline, targets: Targets<T>): Run<T>[] {
  const runs: Run<T>[] = [];
  let run: Run<T> | undefined;
  for (const { number, text } of lines) {
    const target = targets.get(number);
    if (isBlank(text)) continue;
    if (run && run.target === target) run.endLine = number;
    else {
      run = target === undefined ? undefined : { line: number, endLine: number, target };
      if (run) runs.push(run);
    }
  }
  return runs;
}

/** The smallest part around a line that makes sense alone: an item of a list, or a passage. */
export function unitAt(outline: Outline, line: number): Span {
  const span = { line, endLine: line };
  const passage = sectionAt(outline, line).passages.find((one) => holds(one, span));
  const item = passage?.items.find((one) => holds(one, span));
  return (passage && item && !dependsOnLead(outline, passage) ? item : passage) ?? span;
}

/** The definitions of links and footnotes, each with the lines that use it. */
export function definitionsIn({ lines }: Outline): { line: number; users: number[] }[] {
  const prose = lines.filter(({ kind, text }) => kind === "prose" && text.includes("["));
  const users = new Map<string, number[]>();
  for (const { text, number } of prose.filter((line) => !DEFINITION.test(line.text))) {
    for (const [, label = ""] of text.toLowerCase().matchAll(/\[([^[\]]+)\](?!\()/g))
      if (!users.get(label)?.push(number)) users.set(label, [number]);
  }
  return prose.flatMap(({ text, number: line }) => {
    const label = DEFINITION.exec(text)?.[1]?.toLowerCase();
    return label ? { line, users: users.get(label) ?? [] } : [];
  });
}

/**
 * Makes `targets` leave a text that still reads well. An element is not torn apart. A heading, or
 * the sentence before a list, goes only with all that is under it, and a definition with its users.
 */
export function tidy<T>(
  outline: Outline,
  targets: Targets<T>,
  fileOf: (target: T) => unknown,
): void {
  const put = (span: Span, target: T | undefined): void => {
    for (const line of numbersIn(span)) {
      if (target === undefined) targets.delete(line);
      else targets.set(line, target);
    }
  };
  const goingIn = (span: Span): (T | undefined)[] =>
    linesIn(outline, span)
      .filter(({ text }) => !isBlank(text) && !RULER.test(text))
      .map(({ number }) => targets.get(number));
  const isTogether = (going: (T | undefined)[]): boolean =>
    new Set(going.map((target) => target && fileOf(target))).size === 1;
  for (const span of elementsIn(outline)) {
    const [first, last] = [unitAt(outline, span.line), unitAt(outline, span.endLine)];
    if (!isTogether(goingIn(span))) put({ line: first.line, endLine: last.endLine }, undefined);
  }
  for (const { line, users } of definitionsIn(outline)) {
    const going = users.map((user) => targets.get(user));
    if (users.length > 0) put({ line, endLine: line }, isTogether(going) ? going[0] : undefined);
  }
  for (const section of outline.sections.toReversed()) {
    for (const {
      line,
      endLine,
      items: [first],
    } of section.passages) {
      const going = first ? goingIn({ line: first.line, endLine }) : [];
      if (first && going.every(Boolean)) put({ line, endLine: first.line - 1 }, going[0]);
    }
    const going = goingIn({ line: section.bodyLine, endLine: section.endLine });
    const isEmptied = going.every(Boolean) && section !== outline.top && section.depth > 0;
    const head = { line: section.line, endLine: section.bodyLine - 1 };
    if (!isEmptied) put(head, undefined);
    else if (going.length > 0) {
      put(head, targets.get(section.line) ?? going[0]);
      const last = { line: section.endLine, endLine: section.endLine };
      if (goingIn(last).length === 0) put(last, going.at(-1));
    }
  }
}
