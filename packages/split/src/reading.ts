/* What the clues in the parts of one text add up to. */
import { estimateTokens } from "@lorewalk/core";
import { remembered } from "@lorewalk/core/internal";
import type { Line } from "@lorewalk/syntax/markdown";
import type { Clue, Clues } from "./clues.ts";
import { TESTS } from "./headings.ts";
import type { Layout } from "./layout.ts";
import { linesIn, type Outline, type Section, textOf } from "./outline.ts";
import { Tally, type Verdict } from "./place.ts";
import { drawsTree, isIndex, rowsIn } from "./shapes.ts";
import type { Span } from "./types.ts";

export interface Finding extends Span, Verdict {
  /** Its place is clear, and this says why its file cannot be written. */
  obstacle?: string;
}

/** What is asked of the clues. */
export interface Bar {
  /** The share of their weight that one area must have. */
  share: number;
  /** Their weight there must be this, and more for a long text. */
  weight: number;
  /** How much of the source a place of several areas may hold. */
  several: number;
}

export const MAX_AREAS = 3;
/** An item or section of fewer tokens does not stand alone. */
export const MIN_PART = 30;
/** A long text must name more. Half as much will do if all of it is in one place. */
const TOKENS_PER_WEIGHT = 300;
const UNANIMOUS = 0.9;

export const isStated = ({ kind }: Pick<Clue, "kind">): boolean =>
  ["path", "package", "command"].includes(kind);
export const isNoName = ({ kind }: Clue): boolean => kind !== "folder-name";

export const findingFor = ({ line, endLine }: Span, verdict: Verdict): Finding => ({
  ...verdict,
  line,
  endLine,
});

export class Reading {
  readonly outline: Outline;
  readonly layout: Layout;
  readonly clues: Clues;
  readonly #sizes = new Map<string, number>();

  constructor(outline: Outline, layout: Layout, clues: Clues) {
    this.outline = outline;
    this.layout = layout;
    this.clues = clues;
  }

  lines = (span: Span): readonly Line[] => linesIn(this.outline, span);

  tokens(...spans: readonly Span[]): number {
    const of = (span: Span): number =>
      remembered(this.#sizes, `${span.line} ${span.endLine}`, () =>
        estimateTokens(textOf(this.outline, span)),
      );
    return spans.reduce((sum, span) => sum + of(span), 0);
  }

  /** A test that a text on something else names only bears it out. */
  tally(span: Span, counts: (clue: Clue) => boolean = () => true): Tally {
    const lines = this.lines(span);
    const clues = this.clues.in(lines).filter((clue) => counts(clue) && clue.role !== "import");
    const all = new Tally(this.layout, clues);
    const others = new Tally(
      this.layout,
      clues.filter(({ role }) => role !== "test"),
    );
    return others.total > 0.3 * all.total && !TESTS.test(lines[0]?.heading ?? "") ? others : all;
  }

  /** Short rows that each name another part of the repository. */
  listsAreas(passage: Span): boolean {
    const lines = this.lines(passage);
    const isTable = lines.some(({ text }) => text.startsWith("|"));
    const all = rowsIn(lines);
    // An item may be wrapped over many lines.
    const rows = all.filter(({ number: line }, i) => {
      const endLine = (all[i + 1]?.number ?? passage.endLine + 1) - 1;
      return isTable || textOf(this.outline, { line, endLine }).length < 200;
    });
    const named = rows.flatMap(
      ({ number }) => this.tally({ line: number, endLine: number }, isStated).areas[0] ?? [],
    );
    const areas = new Set(named).size;
    const isVaried = areas > named.length / 2 || (isTable && areas > 2);
    const isShort = isTable || rows.length > all.length / 2;
    return areas >= 2 && named.length >= 0.6 * rows.length && isVaried && isShort;
  }

  /** Such rows, an index of documents, or a drawn tree of more than one part. */
  isMap(passage: Span): boolean {
    const [lines, tally] = [this.lines(passage), this.tally(passage)];
    return (
      this.listsAreas(passage) ||
      isIndex(lines) ||
      (drawsTree(lines) && tally.shareIn(tally.areas.slice(0, 1)) < 0.8)
    );
  }

  /** Whether the passages that pass `test` make up a good part of a section. */
  isMuchOf(section: Section, test: (passage: Span) => boolean): boolean {
    return this.tokens(...section.passages.filter(test)) > 0.3 * this.tokens(section);
  }

  /** The areas that most of the clues point at. A folder's name can tip the scale, and carries nothing. */
  verdict(span: Span, bar: Bar): Verdict | undefined {
    const tally = this.tally(span);
    const first = tally.areas.slice(0, 1);
    const forLength = this.tokens(span) / TOKENS_PER_WEIGHT;
    const needed = bar.weight + forLength / (tally.shareIn(first) >= UNANIMOUS ? 2 : 1);
    const isSure = (areas: readonly string[], share: number): boolean =>
      tally.shareIn(areas) >= share &&
      this.tally(span, isNoName).weightIn(areas) >= Math.max(1, needed);
    const several = tally.areas.filter((area) => tally.shareIn([area]) >= 0.15).slice(0, MAX_AREAS);
    const size = several.reduce((sum, area) => sum + this.layout.shareOf(area), 0);
    const isSpread = several.length > 1 && size <= bar.several && tally.shareIn(first) < 0.7;
    // Symbols alone are spread over whatever happens to use them.
    const stated = isSpread ? this.tally(span, isStated) : undefined;
    const isEachNamed = stated && several.every((area) => stated.weightIn([area]) >= 1);
    if (isEachNamed && isSure(several, bar.share + 0.15)) return tally.verdictFor(several);
    return isSure(first, bar.share) ? tally.verdictFor(first) : undefined;
  }

  /** Whether a text shows how to import a package. It is then for the code that does, wherever that is. */
  isForCallers(span: Span, { place }: Verdict): boolean {
    const imports = this.clues.in(this.lines(span)).filter(({ role }) => role === "import");
    return (
      "folders" in place && imports.some(({ homes }) => place.folders.some((one) => homes.has(one)))
    );
  }

  areasOf({ place }: Verdict): string[] {
    return "folders" in place ? place.folders.map((one) => this.layout.areaOf(one)) : [];
  }

  /** Whether the clues for a place run through `parts`, and do not stand in one corner. */
  runsThrough(verdict: Verdict, parts: readonly Span[], least: number, count = 1): boolean {
    const areas = this.areasOf(verdict);
    const agreeing = parts.filter((part) => this.tally(part).shareIn(areas) >= 0.5);
    if (agreeing.length < count) return false;
    const silent = parts.filter((part) => this.tally(part).total < 0.1);
    return (
      this.tokens(...agreeing) >= least * (this.tokens(...parts) - this.tokens(...silent) * 0.5)
    );
  }
}
