/* Two files of one folder often say much the same, for different agents. Their text moves as one. */
import { groupBy } from "@lorewalk/core/internal";
import { numbersIn, type Outline, sectionAt, textOf } from "./outline.ts";
import { type Targets, tidy, unitAt } from "./targets.ts";

interface Moving {
  source: { outline: Outline };
  targets: Targets;
}

/** Shorter lines repeat by chance. */
export const isTelling = (line: string): boolean => line.trim().length > 24;

/** Where a line goes, and in what company. It is empty if the line stays. */
export function fateOf({ source: { outline }, targets }: Moving, line: number): string {
  const to = targets.get(line)?.to.path;
  return to ? `${to}\0${textOf(outline, unitAt(outline, line))}` : "";
}

/** Keeps each passage in place unless the other files that have its lines move just the same. */
export function reconcile(all: readonly Moving[]): void {
  const lines = (all.length > 1 ? all : []).flatMap((one) =>
    one.source.outline.lines
      .filter(({ text, isHeading }) => !isHeading && isTelling(text))
      .map(({ text, number }) => ({ one, number, text: text.trim() })),
  );
  const shared = [...groupBy(lines, ({ text }) => text).values()]
    .map((same) => [...groupBy(same, ({ one }) => one).values()])
    .filter((files) => files.length > 1);
  for (let isStable = false; !isStable; ) {
    const torn = shared.filter((files) => {
      const fates = files.map((own) => own.map(({ one, number }) => fateOf(one, number)).join(""));
      return new Set(fates).size > 1;
    });
    for (const { one, number } of torn.flat(2)) {
      // What is said around it in its section goes with it, and so stays too.
      const target = one.targets.get(number);
      const { passages } = sectionAt(one.source.outline, number);
      const around = passages.flatMap(numbersIn).filter((line) => one.targets.get(line) === target);
      for (const line of target ? [number, ...around] : []) one.targets.delete(line);
    }
    for (const { source, targets } of torn.length > 0 ? all : [])
      tidy(source.outline, targets, ({ to }) => to.path);
    isStable = torn.length === 0;
  }
}

/** The lines of `one` that none of the `earlier` files brings to the same place. */
export function ownTargets(one: Moving, earlier: readonly Moving[]): Targets {
  if (earlier.length === 0) return one.targets;
  const brought = new Set(
    earlier.flatMap((other) => [...other.targets.keys()].map((line) => fateOf(other, line))),
  );
  const { lines } = one.source.outline;
  return new Map(
    [...one.targets].filter(
      ([line]) => !lines[line - 1]?.isHeading && !brought.has(fateOf(one, line)),
    ),
  );
}
