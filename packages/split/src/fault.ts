/* Which of the moves to one file made its proof fail. */
import { holds, linesIn, type Outline, sectionAt, textOf } from "./outline.ts";
import { saidIn } from "./proof.ts";
import type { Span, SplitFailure } from "./types.ts";

/** As much of `run` as has one subject with `line`: its section, without the subsections. */
function around(outline: Outline, run: Span, line: number): Span {
  const section = sectionAt(outline, line);
  const endLine = section.passages.at(-1)?.endLine ?? line;
  return {
    line: Math.max(run.line, section.line),
    endLine: Math.min(run.endLine, Math.max(line, endLine)),
  };
}

/** The runs for which there is no room, if all together have `excess` characters too many. */
export function overflowOf<T extends Span>(
  outline: Outline,
  runs: readonly T[],
  excess: number,
): T[] {
  const sizeOf = (run: Span): number => textOf(outline, run).length;
  let room = runs.reduce((sum, run) => sum + sizeOf(run), -excess);
  return runs.filter((run) => {
    if (sizeOf(run) > room) return true;
    room -= sizeOf(run);
    return false;
  });
}

/** The parts that do not fit, or that have a line that a failure quotes, or else those with one of the `imports`. */
export function atFault(
  outline: Outline,
  runs: readonly Span[],
  failures: readonly [SplitFailure, ...SplitFailure[]],
  imports: readonly number[],
): (readonly [Span, SplitFailure])[] {
  const full = failures.find(({ excess }) => excess);
  if (full) return overflowOf(outline, runs, full.excess ?? 0).map((run) => [run, full]);
  const keyOf = (text: string): string => saidIn(text)[0] ?? text.trim();
  const quoted = new Map(failures.flatMap((one) => (one.text ? [[keyOf(one.text), one]] : [])));
  const partsBy = (failureOf: (text: string, line: number) => SplitFailure | undefined) => {
    const parts: (readonly [Span, SplitFailure])[] = [];
    for (const run of runs)
      for (const { text, number: line } of linesIn(outline, run)) {
        const [failure, [last] = []] = [failureOf(text, line), parts.at(-1)];
        if (failure && !(last && holds(last, { line, endLine: line })))
          parts.push([around(outline, run, line), failure]);
      }
    return parts;
  };
  const named = partsBy((text) => quoted.get(keyOf(text)));
  return named.length > 0
    ? named
    : partsBy((_, line) => (imports.includes(line) ? failures[0] : undefined));
}
