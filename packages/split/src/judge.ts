/* Which parts of one text belong elsewhere: whole sections first, then passages, then items. */
import { estimateTokens } from "@lorewalk/core";
import type { Clues } from "./clues.ts";
import type { Layout } from "./layout.ts";
import { linesIn, type Outline, type Passage, type Section, textOf } from "./outline.ts";
import { Tally, type Verdict } from "./place.ts";
import { dependsOnLead, drawsTree, EVERYWHERE } from "./stays.ts";
import type { Span } from "./types.ts";

export interface Finding extends Span, Verdict {}

/** The share of the clues' weight that one area must have, and that several must have together. */
const SURE = { one: 0.7, several: 0.85 };
const MAX_AREAS = 3;
/** The weight that any move needs, and the tokens that each further unit of weight can carry. */
const MIN_WEIGHT = 2;
const TOKENS_PER_WEIGHT = 150;
/** A list of this many tokens is judged item by item. A shorter item does not stand alone. */
const LONG_LIST = 400;
const MIN_ITEM = 30;

export class Judge {
  /** A later one overrides an earlier one that it lies in. */
  readonly findings: Finding[] = [];
  /** Sections that point somewhere, but not clearly enough. */
  readonly doubts: Finding[] = [];
  readonly #outline: Outline;
  readonly #layout: Layout;
  readonly #clues: Clues;

  constructor(outline: Outline, layout: Layout, clues: Clues) {
    this.#outline = outline;
    this.#layout = layout;
    this.#clues = clues;
    const { top } = outline;
    if (top.children.length === 0) this.#parts(top.passages);
    else this.#parts(top.passages.filter(({ items }) => items.length > 0));
    for (const section of top.children) this.#section(section, false);
  }

  #tokens = (span: Span): number => estimateTokens(textOf(this.#outline, span));
  #tally = (span: Span): Tally =>
    new Tally(this.#layout, this.#clues.in(linesIn(this.#outline, span)));

  /** A drawn tree, or short rows that each name another part of the repository. */
  #isMap(passage: Passage): boolean {
    const lines = linesIn(this.#outline, passage);
    const rows = lines.filter(
      ({ text }) => /^\s*(?:[-*+|]|\d+\.) /.test(text) && text.length < 200,
    );
    const named = rows.flatMap((row) => {
      const paths = this.#clues.in([row]).filter(({ kind }) => ["path", "package"].includes(kind));
      return new Tally(this.#layout, paths).areas[0] ?? [];
    });
    const areas = new Set(named).size;
    if (areas >= 2 && named.length >= 0.6 * rows.length && areas > named.length / 2) return true;
    return drawsTree(lines) && this.#tally(passage).areas.length > 1;
  }

  #isStrong(tally: Tally, areas: readonly string[], span: Span): boolean {
    return tally.weightIn(areas) >= MIN_WEIGHT + this.#tokens(span) / TOKENS_PER_WEIGHT;
  }

  /** The fewest areas that nearly all of the clues point at. */
  #verdict(span: Span, most: number): Verdict | undefined {
    const tally = this.#tally(span);
    for (let count = 1; count <= Math.min(most, tally.areas.length); count++) {
      const areas = tally.areas.slice(0, count);
      if (tally.shareIn(areas) < (count === 1 ? SURE.one : SURE.several)) continue;
      const size = areas.reduce((sum, area) => sum + this.#layout.shareOf(area), 0);
      const isNarrow = count === 1 || size <= 0.6;
      return isNarrow && this.#isStrong(tally, areas, span) ? tally.verdictFor(areas) : undefined;
    }
    return undefined;
  }

  /** The place that a section's heading names, unless its text is about others. */
  #named(section: Section): Verdict | undefined {
    const head = this.#tally({ line: section.line, endLine: section.bodyLine - 1 });
    const whole = this.#tally(section);
    const [area] = head.areas.toSorted((a, b) => whole.weightIn([b]) - whole.weightIn([a]));
    const isStated = head.clues.some(({ kind }) => kind === "path" || kind === "package");
    const types = head.clues.filter(({ globs }) => globs);
    if (area && head.weightIn([area]) >= MIN_WEIGHT && head.shareIn([area]) >= 0.5) {
      const isTypeOnly = types.length === head.clues.length;
      const needed = isTypeOnly ? 0.9 : isStated ? 0.3 : 0.55;
      if ((isTypeOnly ? head : whole).shareIn([area]) >= needed) return whole.verdictFor([area]);
    }
    if (types.length === 0 || isStated) return undefined;
    const globs = [...new Set(types.flatMap((clue) => clue.globs ?? []))].sort();
    return { place: { globs }, evidence: types.map(({ kind, text }) => ({ kind, text })) };
  }

  /** The smallest parts that have a subject of their own. */
  #leaves(section: Section): Span[] {
    const own = section.passages.flatMap((passage): Span[] =>
      passage.items.length > 1 ? passage.items : [passage],
    );
    return [...own, ...section.children.flatMap((child) => this.#leaves(child))];
  }

  /** Whether the clues for a place run through `parts`, and do not stand in one corner. */
  #runsThrough({ place }: Verdict, parts: readonly Span[], least: number): boolean {
    const areas = "folders" in place ? place.folders.map((one) => this.#layout.areaOf(one)) : [];
    const tokensOf = (spans: readonly Span[]): number =>
      spans.reduce((sum, span) => sum + this.#tokens(span), 0);
    const agreeing = parts.filter((part) => this.#tally(part).shareIn(areas) >= 0.5);
    return tokensOf(agreeing) >= least * tokensOf(parts);
  }

  #isLong = ({ items, ...span }: Passage): boolean =>
    items.length >= 4 && this.#tokens(span) >= LONG_LIST;

  #parts(passages: readonly Passage[]): void {
    for (const passage of passages.filter((one) => !this.#isMap(one))) {
      const isLoose = this.#isLong(passage) && !dependsOnLead(this.#outline, passage);
      const isLabelled = /^\*\*/.test(this.#outline.lines[passage.line - 1]?.text ?? "");
      const spans = isLoose ? passage.items : isLabelled ? [passage] : [];
      for (const span of spans.filter((one) => this.#tokens(one) >= MIN_ITEM)) {
        const verdict = this.#verdict(span, MAX_AREAS);
        if (verdict) this.findings.push({ line: span.line, endLine: span.endLine, ...verdict });
      }
    }
  }

  /** The place of a section's own text, with or without its subsections. */
  #unnamed(section: Section, children: readonly Section[]): Finding | undefined {
    const { line, passages } = section;
    const span = { line, endLine: (children.at(-1) ?? passages.at(-1))?.endLine ?? 0 };
    if (span.endLine === 0 || passages.some((passage) => this.#isMap(passage))) return undefined;
    const isPlain = children.length === 0 && !passages.some(this.#isLong);
    const verdict = this.#verdict(span, isPlain ? MAX_AREAS : 1);
    const leaves = this.#leaves({ ...section, children: [...children] });
    const isThrough =
      verdict &&
      this.#runsThrough(verdict, leaves, 0.4) &&
      (children.length < 2 || this.#runsThrough(verdict, children, 0.7));
    return isThrough ? { ...span, ...verdict } : undefined;
  }

  /** In a section that moves, a subsection whose heading names another place goes there. */
  #exceptions({ children }: Section): void {
    for (const child of children) {
      const named = this.#named(child);
      if (named && "folders" in named.place && child.heading.includes("/"))
        this.findings.push({ line: child.line, endLine: child.endLine, ...named });
      this.#exceptions(child);
    }
  }

  #section(section: Section, isInGeneral: boolean): void {
    const { line, endLine, heading, children, passages } = section;
    const isGeneral = isInGeneral || EVERYWHERE.test(heading);
    const named = this.#named(section);
    // One line on a package, among such lines on the others, is a part of the map.
    const isEntry = isGeneral && this.#tokens(section) < 2 * MIN_ITEM;
    const whole = named
      ? !isEntry && { line, endLine, ...named }
      : !isGeneral && this.#unnamed(section, children);
    if (whole) {
      this.findings.push(whole);
      this.#exceptions(section);
      return;
    }
    const own = !isGeneral && children.length === 0 ? this.#tally(section) : undefined;
    const likely = own?.areas.slice(0, 1) ?? [];
    if (own && own.shareIn(likely) >= 0.5 && own.weightIn(likely) >= MIN_WEIGHT)
      this.doubts.push({ line, endLine, ...own.verdictFor(likely) });
    if (!isGeneral) this.#parts(passages);
    for (const child of children) this.#section(child, isGeneral);
  }
}
