/* Which parts of one text belong elsewhere: whole sections first, then passages, then items. */
import { estimateTokens } from "@lorewalk/core";
import { remembered } from "@lorewalk/core/internal";
import type { Clue, Clues } from "./clues.ts";
import { isCommon, OVERVIEW, PROCESS, subjectOf, USAGE } from "./headings.ts";
import type { Layout } from "./layout.ts";
import { linesIn, type Outline, type Passage, type Section, textOf } from "./outline.ts";
import { Tally, type Verdict } from "./place.ts";
import { dependsOnLead, drawsTree } from "./stays.ts";
import type { Span } from "./types.ts";

export interface Finding extends Span, Verdict {}

/** What is asked of the clues. */
interface Bar {
  /** The share of their weight that the place must have. */
  share: number;
  /** Their weight there must be this, and one more for each 150 tokens. */
  weight: number;
  /** How much of the source a place of several areas may hold. */
  several: number;
}

const BARS = {
  section: { share: 0.7, weight: 2, several: 0 },
  /** Its heading could stand in any repository, as "Testing guidelines" does. */
  commonSection: { share: 0.75, weight: 4, several: 0 },
  /** What touches several areas is often about how they fit together. */
  spreadSection: { share: 0.95, weight: 5, several: 0.3 },
  item: { share: 0.7, weight: 2, several: 0.5 },
  /** In a list that is mostly about single places, the other items probably are too. */
  amongSpecific: { share: 0.5, weight: 0, several: 0.6 },
} satisfies Record<string, Bar>;

const TOKENS_PER_WEIGHT = 150;
const MAX_AREAS = 3;
/** A list of this many tokens is judged item by item. A shorter item or section does not stand alone. */
const LONG_LIST = 400;
const MIN_PART = 30;
/** So many paragraphs with bold labels are a list. Fewer are the parts of one thought. */
const MANY = 6;

const isStated = ({ kind }: Pick<Clue, "kind">): boolean =>
  ["path", "package", "command"].includes(kind);
const isNoName = ({ kind }: Clue): boolean => kind !== "folder-name";

export class Judge {
  /** A later one overrides an earlier one that it lies in. */
  readonly findings: Finding[] = [];
  /** Sections that point somewhere, but not clearly enough. */
  readonly doubts: Finding[] = [];
  readonly #outline: Outline;
  readonly #layout: Layout;
  readonly #clues: Clues;
  readonly #sizes = new Map<string, number>();

  constructor(outline: Outline, layout: Layout, clues: Clues) {
    this.#outline = outline;
    this.#layout = layout;
    this.#clues = clues;
    this.#parts(outline.top.passages);
    for (const section of outline.top.children) this.#section(section, false);
  }

  #tokens(...spans: readonly Span[]): number {
    const of = (span: Span): number =>
      remembered(this.#sizes, `${span.line} ${span.endLine}`, () =>
        estimateTokens(textOf(this.#outline, span)),
      );
    return spans.reduce((sum, span) => sum + of(span), 0);
  }

  #tally(span: Span, counts: (clue: Clue) => boolean = () => true): Tally {
    return new Tally(this.#layout, this.#clues.in(linesIn(this.#outline, span)).filter(counts));
  }

  /** A drawn tree, or short rows that each name another part of the repository. */
  #isMap(passage: Passage): boolean {
    const lines = linesIn(this.#outline, passage);
    const isTable = lines.some(({ text }) => text.startsWith("|"));
    const rows = lines.filter(
      ({ text }) => /^\s*(?:[-*+|]|\d+\.) /.test(text) && (isTable || text.length < 200),
    );
    const named = rows.flatMap(
      ({ number }) => this.#tally({ line: number, endLine: number }, isStated).areas[0] ?? [],
    );
    const areas = new Set(named).size;
    const isVaried = areas > named.length / 2 || (isTable && areas > 2);
    if (areas >= 2 && named.length >= 0.6 * rows.length && isVaried) return true;
    return drawsTree(lines) && this.#tally(passage).areas.length > 1;
  }

  /** The areas that most of the clues point at. A folder's name can tip the scale, and carries nothing. */
  #verdict(span: Span, bar: Bar): Verdict | undefined {
    const tally = this.#tally(span);
    const parts = tally.areas.filter((area) => tally.shareIn([area]) >= bar.share / 4);
    const isOne = bar.several === 0 || tally.shareIn(parts.slice(0, 1)) >= BARS.section.share;
    const areas = parts.slice(0, isOne ? 1 : MAX_AREAS);
    const size = areas.reduce((sum, area) => sum + this.#layout.shareOf(area), 0);
    const needed = Math.max(1, bar.weight + this.#tokens(span) / TOKENS_PER_WEIGHT);
    const isSure =
      tally.shareIn(areas) >= bar.share && this.#tally(span, isNoName).weightIn(areas) >= needed;
    return isSure && (areas.length === 1 || size <= bar.several)
      ? tally.verdictFor(areas)
      : undefined;
  }

  /** Whether a heading that has a folder's name in it means that folder. */
  #meansFolder(
    section: Section,
    area: string,
    names: readonly Clue[],
    isGeneral: boolean,
  ): boolean {
    const text = this.#tally(section, isNoName);
    const [weight, share] = [text.weightIn([area]), text.shareIn([area])];
    const own = names.filter(({ text: name }) => !isCommon(name));
    if (own.length === 0) return !isGeneral && weight >= 2 && share >= 0.55;
    const isBorneOut = this.#tally(section, isStated).weightIn([area]) >= 2;
    const isAllOfIt =
      this.#layout.shareOf(area) > 0 &&
      (weight > 0 || this.#tokens(section) < LONG_LIST) &&
      subjectOf(section.heading).every((word) => own.some((name) => name.text.includes(word)));
    const isRivalled = text.areas.some(
      (other) => text.weightIn([other]) > Math.max(2, 1.5 * weight),
    );
    return (weight >= 1 && share >= 0.6) || ((isBorneOut || isAllOfIt) && !isRivalled);
  }

  /** The place that a section's heading names, unless its text is about others. */
  #named(section: Section, isProcess: boolean): Verdict | undefined {
    const line = { line: section.line, endLine: section.bodyLine - 1 };
    const whole = this.#tally(section);
    const best = ({ areas }: Tally): string | undefined =>
      areas.toSorted((a, b) => whole.weightIn([b]) - whole.weightIn([a]))[0];
    const stated = this.#tally(line, isStated);
    if (stated.total > 0) {
      const areas = stated.areas.slice(0, MAX_AREAS);
      return whole.shareIn(areas) >= 0.3 ? whole.verdictFor(areas) : undefined;
    }
    if (USAGE.test(section.heading) || this.#tokens(section) < MIN_PART / 2) return undefined;
    const names = this.#tally(line, ({ kind, weight }) => kind === "folder-name" && weight > 1);
    const area = best(names);
    if (
      area &&
      this.#meansFolder(section, area, names.clues, isProcess || OVERVIEW.test(section.heading))
    )
      return whole.verdictFor([area]);
    const types = this.#tally(line, ({ kind }) => kind === "file-type");
    // A command for one language is run before any file of it is read.
    if (types.total === 0 || isProcess || types.clues.some(({ globs }) => !globs)) return undefined;
    const home = types.areas.slice(0, 1);
    if (types.shareIn(home) >= 0.9) return whole.verdictFor(home);
    const globs = [...new Set(types.clues.flatMap((clue) => clue.globs ?? []))];
    return { place: { globs }, evidence: types.clues.map(({ kind, text }) => ({ kind, text })) };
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
    const silent = parts.filter((part) => this.#tally(part).total < 0.1);
    return (
      this.#tokens(...agreeing) >= least * (this.#tokens(...parts) - this.#tokens(...silent) / 2)
    );
  }

  #isLong = (passage: Passage): boolean =>
    passage.items.length >= 4 && this.#tokens(passage) >= LONG_LIST;

  /** Whether a part starts by naming its place, as in "**Billing** (`src/billing`): …". */
  #startsWithPlace({ line }: Span): boolean {
    const first = this.#outline.lines[line - 1];
    const label = /^(?:[-*+] +)?(?:\*\*.*?\*\*(?: *\([^)]*\))?|.{0,20}?`[^`]*`)/.exec(
      first?.text ?? "",
    );
    const clues = first && label ? this.#clues.in([{ ...first, text: label[0] }]) : [];
    return clues.some(({ weight }) => weight >= 2);
  }

  /** Of parts that stand side by side, one moves alone only if it says so, or is a text of its own. */
  #siblings(spans: readonly Span[], isList: boolean): void {
    const found = (bar: Bar): Finding[] =>
      spans.flatMap(({ line, endLine }) => {
        const span = { line, endLine };
        const isLongEnough = this.#tokens(span) >= MIN_PART / (this.#startsWithPlace(span) ? 2 : 1);
        const verdict = isLongEnough && this.#verdict(span, bar);
        return verdict ? { ...span, ...verdict } : [];
      });
    const sure = found(BARS.item);
    const isSpecific =
      isList && sure.length > 2 && this.#tokens(...sure) >= this.#tokens(...spans) * 0.4;
    const standsAlone = (one: Finding): boolean =>
      "folders" in one.place &&
      one.place.folders.length === 1 &&
      (this.#startsWithPlace(one) || (isList && one.evidence.length > 2));
    this.findings.push(...(isSpecific ? found(BARS.amongSpecific) : sure.filter(standsAlone)));
  }

  #parts(all: readonly Passage[]): void {
    const passages = all.filter((one) => !this.#isMap(one));
    const isLoose = (one: Passage): boolean =>
      this.#isLong(one) && !dependsOnLead(this.#outline, one);
    const labelled = passages.filter(
      (one) => !isLoose(one) && this.#outline.lines[one.line - 1]?.text.startsWith("**"),
    );
    this.#siblings(labelled, labelled.length >= MANY);
    for (const { items } of passages.filter(isLoose)) this.#siblings(items, true);
  }

  /** The place of a section whose heading names none. */
  #unnamed(section: Section): Verdict | undefined {
    const { heading, passages, children } = section;
    if (this.#tokens(section) < MIN_PART || passages.some((passage) => this.#isMap(passage)))
      return undefined;
    const general = children.filter(
      (child) => OVERVIEW.test(child.heading) || PROCESS.test(child.heading),
    );
    if (general.length * 2 > children.length) return undefined;
    const leaves = this.#leaves(section);
    const one = this.#verdict(
      section,
      subjectOf(heading).length > 0 ? BARS.section : BARS.commonSection,
    );
    if (one) {
      const isEach = children.length < 2 || this.#runsThrough(one, children, 0.7);
      // One name in passing is no subject.
      const isSubject =
        one.evidence.length > 1 || this.#tally(section, isStated).clues.length === leaves.length;
      return isSubject && isEach && this.#runsThrough(one, leaves, 0.5) ? one : undefined;
    }
    const isPlain = children.length === 0 && !passages.some(this.#isLong);
    const several = isPlain ? this.#verdict(section, BARS.spreadSection) : undefined;
    return several && this.#runsThrough(several, leaves, 0.8) ? several : undefined;
  }

  /** In a section that moves, a subsection whose heading has another place's path goes there. */
  #exceptions({ children }: Section): void {
    for (const child of children) {
      const named = this.#named(child, true);
      if (named && child.heading.includes("/") && isStated(named.evidence[0] ?? { kind: "choice" }))
        this.findings.push({ line: child.line, endLine: child.endLine, ...named });
      this.#exceptions(child);
    }
  }

  #section(section: Section, isInProcess: boolean): void {
    const { line, endLine, heading, children, passages } = section;
    const isProcess = isInProcess || PROCESS.test(heading);
    const isGeneral = isProcess || OVERVIEW.test(heading);
    // A line on a package, among such lines on the others, is a part of the map.
    const isEntry =
      OVERVIEW.test(section.parent?.heading ?? "") && this.#tokens(section) < 2 * MIN_PART;
    const verdict =
      !isEntry && (this.#named(section, isProcess) ?? (!isGeneral && this.#unnamed(section)));
    // Advice on tests is needed wherever tests are, unless its heading has the folder's path.
    const isBroader =
      verdict &&
      "folders" in verdict.place &&
      !heading.includes("/") &&
      verdict.place.folders.some(
        (folder) =>
          subjectOf(folder.replace(/.*\//, "")).length === 0 && this.#layout.isOneOfMany(folder),
      );
    if (verdict && !isBroader) {
      this.findings.push({ line, endLine, ...verdict });
      this.#exceptions(section);
      return;
    }
    const own = !isGeneral && children.length === 0 ? this.#tally(section) : undefined;
    const likely = own?.areas.slice(0, 1) ?? [];
    if (own && own.shareIn(likely) >= 0.5 && own.weightIn(likely) >= BARS.section.weight)
      this.doubts.push({ line, endLine, ...own.verdictFor(likely) });
    if (!isGeneral) this.#parts(passages);
    for (const child of children) this.#section(child, isProcess);
  }
}
