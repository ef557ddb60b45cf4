/* Which parts of one text belong elsewhere: whole sections first, then passages, then items. */
import { estimateTokens } from "@lorewalk/core";
import type { Clues } from "./clues.ts";
import type { Layout } from "./layout.ts";
import { linesIn, type Outline, type Passage, type Section, textOf } from "./outline.ts";
import { Tally, type Verdict } from "./place.ts";
import { dependsOnLead, drawsTree, OVERVIEW, PROCESS } from "./stays.ts";
import type { Span } from "./types.ts";

export interface Finding extends Span, Verdict {}

/** The share of the clues' weight that a place must have, and that makes an area a part of it. */
const SURE = 0.7;
const PART = 0.18;
const MAX_AREAS = 3;
/** The weight that any move needs, and the tokens that each further unit of weight can carry. */
const MIN_WEIGHT = 2;
const TOKENS_PER_WEIGHT = 150;
/** A list of this many tokens is judged item by item. A shorter item does not stand alone. */
const LONG_LIST = 400;
const MIN_ITEM = 30;
/** So many paragraphs with bold labels are a list. Fewer are the parts of one thought. */
const MANY = 6;

/** In a list that is mostly about single places, the other items probably are too. */
const EASE = 0.7;
const STATED: readonly string[] = ["path", "package", "command"];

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
  #tokensOf = (spans: readonly Span[]): number =>
    spans.reduce((sum, span) => sum + this.#tokens(span), 0);
  #tally = (span: Span): Tally =>
    new Tally(this.#layout, this.#clues.in(linesIn(this.#outline, span)));

  /** A drawn tree, or short rows that each name another part of the repository. */
  #isMap(passage: Passage): boolean {
    const lines = linesIn(this.#outline, passage);
    const rows = lines.filter(
      ({ text }) => /^\s*(?:[-*+|]|\d+\.) /.test(text) && text.length < 200,
    );
    const named = rows.flatMap((row) => {
      const paths = this.#clues.in([row]).filter(({ kind }) => STATED.includes(kind));
      return new Tally(this.#layout, paths).areas[0] ?? [];
    });
    const areas = new Set(named).size;
    if (areas >= 2 && named.length >= 0.6 * rows.length && areas > named.length / 2) return true;
    return drawsTree(lines) && this.#tally(passage).areas.length > 1;
  }

  /** The areas that most of the clues point at. With `ease` below 1, less is asked of them. */
  #verdict(span: Span, most: number, ease = 1): Verdict | undefined {
    const tally = this.#tally(span);
    const parts = tally.areas.filter((area) => tally.shareIn([area]) >= PART * ease).slice(0, most);
    const areas = tally.shareIn(parts.slice(0, 1)) >= SURE ? parts.slice(0, 1) : parts;
    const size = areas.reduce((sum, area) => sum + this.#layout.shareOf(area), 0);
    const needed = MIN_WEIGHT + this.#tokens(span) / TOKENS_PER_WEIGHT;
    const isSure =
      tally.shareIn(areas) >= SURE * ease && tally.weightIn(areas) >= needed * ease ** 2;
    return isSure && (areas.length === 1 || size <= 0.6) ? tally.verdictFor(areas) : undefined;
  }

  /** The place that a section's heading names, unless its text is about others. */
  #named(section: Section): Verdict | undefined {
    const head = this.#tally({ line: section.line, endLine: section.bodyLine - 1 });
    const whole = this.#tally(section);
    const [area] = head.areas.toSorted((a, b) => whole.weightIn([b]) - whole.weightIn([a]));
    const isStated = head.clues.some(({ kind }) => STATED.includes(kind));
    const types = head.clues.filter(({ globs }) => globs);
    if (area && head.weightIn([area]) >= MIN_WEIGHT && head.shareIn([area]) >= 0.5) {
      const isTypeOnly = types.length === head.clues.length;
      const isBorneOut = whole
        .verdictFor([area])
        .evidence.some(({ kind }) => STATED.includes(kind));
      const needed = isTypeOnly ? 0.9 : isStated || isBorneOut ? 0.3 : 0.55;
      if ((isTypeOnly ? head : whole).shareIn([area]) >= needed) return whole.verdictFor([area]);
    }
    if (types.length === 0 || isStated) return undefined;
    const globs = [...new Set(types.flatMap((clue) => clue.globs ?? []))];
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
    const agreeing = parts.filter((part) => this.#tally(part).shareIn(areas) >= 0.5);
    return this.#tokensOf(agreeing) >= least * this.#tokensOf(parts);
  }

  #isLong = ({ items, ...span }: Passage): boolean =>
    items.length >= 4 && this.#tokens(span) >= LONG_LIST;

  #isNamedFirst({ line }: Span): boolean {
    const [first] = linesIn(this.#outline, { line, endLine: line });
    const label = /^\*\*.*?\*\*(?: *\([^)]*\))?/.exec(first?.text ?? "")?.[0] ?? "";
    const clues = first ? this.#clues.in([{ ...first, text: label }]) : [];
    return clues.some(({ weight }) => weight >= MIN_WEIGHT);
  }

  #parts(passages: readonly Passage[]): void {
    const labelled = passages.filter(({ line }) =>
      this.#outline.lines[line - 1]?.text.startsWith("**"),
    );
    for (const passage of passages.filter((one) => !this.#isMap(one))) {
      const isLoose = this.#isLong(passage) && !dependsOnLead(this.#outline, passage);
      const isApart =
        labelled.includes(passage) && (labelled.length >= MANY || this.#isNamedFirst(passage));
      const spans = isLoose ? passage.items : isApart ? [passage] : [];
      const found = (ease: number): Finding[] =>
        spans.flatMap(({ line, endLine }) => {
          const span = { line, endLine };
          const verdict = this.#tokens(span) >= MIN_ITEM && this.#verdict(span, MAX_AREAS, ease);
          // One name in passing is no subject.
          return verdict && (isLoose || verdict.evidence.length > 1) ? { ...span, ...verdict } : [];
        });
      const sure = found(1);
      const isSpecific = isLoose && this.#tokensOf(sure) >= this.#tokensOf(spans) / 2;
      this.findings.push(...(isSpecific ? found(EASE) : sure));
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

  #section(section: Section, isInProcess: boolean): void {
    const { line, endLine, heading, children, passages } = section;
    const isProcess = isInProcess || PROCESS.test(heading);
    const isGeneral = isProcess || OVERVIEW.test(heading);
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
    for (const child of children) this.#section(child, isProcess);
  }
}
