/* Which of the moves to one file made its proof fail. */
import { holds, linesIn, type Outline, type Section, sectionAt, textOf } from "./outline.ts";
import { saidIn } from "./proof.ts";
import { dependsOnLead } from "./stays.ts";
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

/**
 * A section with more characters is cut between its passages and items, where a file is full.
 * If the rest would stay behind, it is cut only where it could hardly fit any file.
 */
const LARGE_SECTION = { restMoves: 10_000, restStays: 30_000 };

/** `run`, cut wherever a new subject starts. */
function piecesOf<T extends Span>(outline: Outline, run: T, large: number): T[] {
  const starts = outline.sections.flatMap(({ line, passages }) => {
    const own = { line, endLine: passages.at(-1)?.endLine ?? line };
    const parts = textOf(outline, own).length > large ? passages : [];
    const inner = parts.flatMap((one) => [
      one,
      ...(dependsOnLead(outline, one) ? [] : one.items.slice(1)),
    ]);
    return [line, ...inner.slice(1).map((one) => one.line)];
  });
  const lines = [run.line, ...starts.filter((line) => line > run.line && line <= run.endLine)];
  return lines.map((line, i) => ({ ...run, line, endLine: (lines[i + 1] ?? run.endLine + 1) - 1 }));
}

/**
 * The pieces of `runs` for which there is no room, if all together have `excess` characters too many.
 * With `restStays`, a later section that still fits takes the room that is left.
 */
export function overflowOf<T extends Span>(
  outline: Outline,
  runs: readonly T[],
  excess: number,
  restStays: boolean,
): T[] {
  const sizeOf = (span: Span): number => textOf(outline, span).length;
  const large = LARGE_SECTION[restStays ? "restStays" : "restMoves"];
  const pieces = runs.flatMap((run) => piecesOf(outline, run, large));
  const cut = new Set<Section>();
  let room = pieces.reduce((sum, piece) => sum + sizeOf(piece), -excess);
  return pieces.filter((piece) => {
    const section = sectionAt(outline, piece.line);
    const fits = sizeOf(piece) <= room && !cut.has(section);
    if (fits || !restStays) room -= sizeOf(piece);
    if (!fits) cut.add(section);
    return !fits;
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
  if (full) return overflowOf(outline, runs, full.excess ?? 0, true).map((run) => [run, full]);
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
