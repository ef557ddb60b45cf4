/* Which parts of one text belong elsewhere: whole sections first, then passages, then items. */
import { estimateTokens } from "@lorewalk/core";
import { remembered } from "@lorewalk/core/internal";
import type { Clue, Clues } from "./clues.ts";
import {
  isCommon,
  OVERVIEW,
  PROCESS,
  STYLE,
  subjectOf,
  TEST_POLICY,
  TESTS,
  USAGE,
} from "./headings.ts";
import { isTest, type Layout } from "./layout.ts";
import { linesIn, type Outline, type Passage, type Section, textOf } from "./outline.ts";
import { keyOf, Tally, type Verdict } from "./place.ts";
import { drawsTree, isForeign, isIndex, isRoutine, isShell, rowsIn } from "./shapes.ts";
import { dependsOnLead } from "./stays.ts";
import type { Span } from "./types.ts";

export interface Finding extends Span, Verdict {}

/** What is asked of the clues. */
interface Bar {
  /** The share of their weight that one area must have. */
  share: number;
  /** Their weight there must be this, and more for a long text. */
  weight: number;
  /** How much of the source a place of several areas may hold. */
  several: number;
}

const BARS = {
  section: { share: 0.65, weight: 2, several: 0.5 },
  /** Advice that could stand in any repository, as "Naming conventions" could, names examples. */
  advice: { share: 0.8, weight: 6, several: 0 },
  item: { share: 0.7, weight: 2, several: 0.5 },
  /** Where the parts around it are about single places, it probably is too. */
  amongSpecific: { share: 0.5, weight: 0, several: 0.6 },
} satisfies Record<string, Bar>;

/** What the headings above a section say of it. */
interface Setting {
  isProcess: boolean;
  isAdvice: boolean;
  isOnTests: boolean;
}

const TOKENS_PER_WEIGHT = 300;
const MAX_AREAS = 3;
/** A list of this many tokens is judged item by item. A shorter item or section does not stand alone. */
const LONG_LIST = 400;
const MIN_PART = 30;
/** Less than this on tests is a reminder to write them, and no guide to it. */
const MIN_ON_TESTS = 300;
/** So many paragraphs with bold labels are a list. Fewer are the parts of one thought. */
const MANY = 6;

const isStated = ({ kind }: Pick<Clue, "kind">): boolean =>
  ["path", "package", "command"].includes(kind);
const isNoName = ({ kind }: Clue): boolean => kind !== "folder-name";
const headOf = ({ line, bodyLine }: Section): Span => ({ line, endLine: bodyLine - 1 });
const spanOf = ({ line, endLine }: Span): Span => ({ line, endLine });

export class Judge {
  /** A later one overrides an earlier one that it lies in. */
  readonly findings: Finding[] = [];
  /** Sections that point somewhere, but not clearly enough. */
  readonly doubts: Finding[] = [];
  readonly #outline: Outline;
  readonly #layout: Layout;
  readonly #clues: Clues;
  readonly #sizes = new Map<string, number>();
  /** Its headings may say anything. */
  readonly #isForeign: boolean;

  constructor(outline: Outline, layout: Layout, clues: Clues) {
    this.#outline = outline;
    this.#layout = layout;
    this.#clues = clues;
    this.#isForeign = isForeign(outline.lines);
    this.#parts(outline.top.passages);
    this.#children(outline.top, { isProcess: false, isAdvice: false, isOnTests: false });
  }

  #tokens(...spans: readonly Span[]): number {
    const of = (span: Span): number =>
      remembered(this.#sizes, `${span.line} ${span.endLine}`, () =>
        estimateTokens(textOf(this.#outline, span)),
      );
    return spans.reduce((sum, span) => sum + of(span), 0);
  }

  /** A test that a text on something else names only bears it out. */
  #tally(span: Span, counts: (clue: Clue) => boolean = () => true): Tally {
    const lines = linesIn(this.#outline, span);
    const clues = this.#clues.in(lines).filter((clue) => counts(clue) && clue.role !== "import");
    const all = new Tally(this.#layout, clues);
    const others = new Tally(
      this.#layout,
      clues.filter(({ role }) => role !== "test"),
    );
    return others.total > 0.3 * all.total && !TESTS.test(lines[0]?.heading ?? "") ? others : all;
  }

  /** A drawn tree, or short rows that each name another part of the repository. */
  #isMap(passage: Span): boolean {
    const lines = linesIn(this.#outline, passage);
    const isTable = lines.some(({ text }) => text.startsWith("|"));
    const rows = rowsIn(lines).filter(({ text }) => isTable || text.length < 200);
    const named = rows.flatMap(
      ({ number }) => this.#tally({ line: number, endLine: number }, isStated).areas[0] ?? [],
    );
    const areas = new Set(named).size;
    const isVaried = areas > named.length / 2 || (isTable && areas > 2);
    const isShort = isTable || rows.length > rowsIn(lines).length / 2;
    if (areas >= 2 && named.length >= 0.6 * rows.length && isVaried && isShort) return true;
    const tally = this.#tally(passage);
    return isIndex(lines) || (drawsTree(lines) && tally.shareIn(tally.areas.slice(0, 1)) < 0.8);
  }

  /** The areas that most of the clues point at. A folder's name can tip the scale, and carries nothing. */
  #verdict(span: Span, bar: Bar): Verdict | undefined {
    const tally = this.#tally(span);
    const needed = Math.max(1, bar.weight + this.#tokens(span) / TOKENS_PER_WEIGHT);
    const isSure = (areas: readonly string[], share: number): boolean =>
      tally.shareIn(areas) >= share && this.#tally(span, isNoName).weightIn(areas) >= needed;
    const first = tally.areas.slice(0, 1);
    const several = tally.areas.filter((area) => tally.shareIn([area]) >= 0.15).slice(0, MAX_AREAS);
    const size = several.reduce((sum, area) => sum + this.#layout.shareOf(area), 0);
    const isSpread = several.length > 1 && size <= bar.several && tally.shareIn(first) < 0.7;
    if (isSpread && isSure(several, bar.share + 0.15)) return tally.verdictFor(several);
    return isSure(first, bar.share) ? tally.verdictFor(first) : undefined;
  }

  /** Whether a text shows how to import a package. It is then for the code that does, wherever that is. */
  #isForCallers(span: Span, { place }: Verdict): boolean {
    const imports = this.#clues
      .in(linesIn(this.#outline, span))
      .filter(({ role }) => role === "import");
    return (
      "folders" in place && imports.some(({ homes }) => place.folders.some((one) => homes.has(one)))
    );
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
    if (own.length === 0) return weight >= 2 && share >= (isGeneral ? 0.75 : 0.55);
    const isBorneOut = weight >= 2 && text.areas[0] === area && share >= 0.35;
    const isMajor = this.#layout.shareOf(area) * (1 + 20 / this.#layout.sources.length) >= 0.1;
    const isAllOfIt =
      (weight >= 1 || isMajor) &&
      subjectOf(section.heading).every((word) => own.some((name) => name.text.includes(word)));
    const isRivalled = text.areas.some(
      (other) => text.weightIn([other]) > Math.max(2, 1.5 * weight),
    );
    return (weight >= 1 && share >= 0.6) || isBorneOut || (isAllOfIt && !isRivalled);
  }

  /** The place that a section's heading names, unless its text is about others. */
  #named(section: Section, isProcess: boolean): Verdict | undefined {
    const line = headOf(section);
    const whole = this.#tally(section);
    const stated = this.#tally(line, isStated);
    if (stated.total > 0) {
      const areas = stated.areas.slice(0, MAX_AREAS);
      return whole.shareIn(areas) >= 0.3 ? whole.verdictFor(areas) : undefined;
    }
    if (USAGE.test(section.heading) || this.#tokens(section) < MIN_PART / 2) return undefined;
    const names = this.#tally(line, ({ kind, weight }) => kind === "folder-name" && weight > 1);
    const [area] = names.areas.toSorted((a, b) => whole.weightIn([b]) - whole.weightIn([a]));
    const isGeneral = isProcess || OVERVIEW.test(section.heading);
    if (area && this.#meansFolder(section, area, names.clues, isGeneral)) {
      const verdict = whole.verdictFor([area]);
      return this.#isForCallers(section, verdict) ? undefined : verdict;
    }
    const types = this.#tally(line, ({ kind }) => kind === "file-type");
    // A command for one language is run before any file of it is read.
    if (types.clues.length !== 1 || isProcess || isRoutine(linesIn(this.#outline, section)))
      return undefined;
    const [{ globs, kind, text }] = types.clues as [Clue];
    const [home, evidence] = [types.areas.slice(0, 1), [{ kind, text }]];
    if (
      !globs ||
      (whole.total > 5 && subjectOf(section.heading).length > 1 && whole.shareIn(types.areas) < 0.5)
    )
      return undefined;
    return types.shareIn(home) >= 0.9 ? whole.verdictFor(home) : { place: { globs }, evidence };
  }

  /** The smallest parts that have a subject of their own. */
  #leaves(section: Section): Span[] {
    const own = section.passages.flatMap((passage): Span[] =>
      passage.items.length > 1 ? passage.items : [passage],
    );
    return [...own, ...section.children.flatMap((child) => this.#leaves(child))];
  }

  #areasOf({ place }: Verdict): string[] {
    return "folders" in place ? place.folders.map((one) => this.#layout.areaOf(one)) : [];
  }

  /** Whether the clues for a place run through `parts`, and do not stand in one corner. */
  #runsThrough(verdict: Verdict, parts: readonly Span[], least: number): boolean {
    const areas = this.#areasOf(verdict);
    const agreeing = parts.filter((part) => this.#tally(part).shareIn(areas) >= 0.5);
    const silent = parts.filter((part) => this.#tally(part).total < 0.1);
    return (
      this.#tokens(...agreeing) >= least * (this.#tokens(...parts) - this.#tokens(...silent) / 2)
    );
  }

  #isLong = (passage: Passage): boolean =>
    passage.items.length >= 4 && this.#tokens(passage) >= LONG_LIST;

  /** The clues with which a part starts, as in "**Billing** (`src/billing`): …". */
  #label({ line }: Span): Tally {
    const first = this.#outline.lines[line - 1];
    const label = /^(?:[-*+] +)?(?:\*\*.*?\*\*(?: *\([^)]*\))?|.{0,20}?`[^`]*`)/.exec(
      first?.text ?? "",
    );
    const clues = first && label ? this.#clues.in([{ ...first, text: label[0] }]) : [];
    return new Tally(
      this.#layout,
      clues.filter(({ weight }) => weight >= 2),
    );
  }

  /** Of parts that stand side by side, one moves alone only if it says so, or is a text of its own. */
  #siblings(spans: readonly Span[], isList: boolean): void {
    const verdictOn = (span: Span, bar: Bar): Verdict | undefined => {
      const label = this.#label(span);
      if (this.#tokens(span) < MIN_PART / (label.total > 0 ? 2 : 1)) return undefined;
      const [tally, areas] = [this.#tally(span), label.areas];
      const isLabelled =
        areas.length === 1 && label.clues.some(isStated) && tally.shareIn(areas) >= 0.3;
      return isLabelled ? tally.verdictFor(areas) : this.#verdict(span, bar);
    };
    const found = (bar: Bar): Finding[] =>
      spans.flatMap((span) => {
        const verdict = verdictOn(span, bar);
        return verdict ? { ...spanOf(span), ...verdict } : [];
      });
    const sure = found(BARS.item);
    const isSpecific =
      isList && sure.length > 2 && this.#tokens(...sure) >= this.#tokens(...spans) * 0.4;
    const standsAlone = (one: Finding): boolean =>
      "folders" in one.place &&
      one.place.folders.length === 1 &&
      (this.#label(one).total > 0 || (isList && one.evidence.length > 2));
    this.findings.push(...(isSpecific ? found(BARS.amongSpecific) : sure.filter(standsAlone)));
  }

  #parts(all: readonly Passage[]): void {
    const passages = all.filter(
      (one) => !this.#isMap(one) && !isRoutine(linesIn(this.#outline, one)),
    );
    const isLoose = (one: Passage): boolean =>
      this.#isLong(one) && !dependsOnLead(this.#outline, one);
    const labelled = passages.filter(
      (one) => !isLoose(one) && this.#outline.lines[one.line - 1]?.text.startsWith("**"),
    );
    this.#siblings(labelled, labelled.length >= MANY);
    for (const { items } of passages.filter(isLoose)) this.#siblings(items, true);
  }

  /** It is a map, an index or a routine, by its form. */
  #looksGeneral(section: Section): boolean {
    const lines = linesIn(this.#outline, section);
    const maps = section.passages.filter((passage) => this.#isMap(passage));
    return (
      this.#tokens(...maps) > 0.3 * this.#tokens(section) ||
      isRoutine(lines) ||
      (this.#isForeign && (lines.some(isShell) || section === this.#outline.top.children[0]))
    );
  }

  /** The place of a section whose heading names none. */
  #unnamed(section: Section, bar: Bar): Verdict | undefined {
    const { passages, children } = section;
    const general = children.filter(
      (child) => OVERVIEW.test(child.heading) || PROCESS.test(child.heading),
    );
    if (this.#tokens(section) < MIN_PART || general.length * 2 > children.length) return undefined;
    const isPlain = children.length === 0 && !passages.some(this.#isLong);
    const verdict = this.#verdict(section, isPlain ? bar : { ...bar, several: 0 });
    // One name in passing is no subject.
    const isSubject =
      verdict &&
      verdict.evidence.length > 1 &&
      (children.length < 2 || this.#runsThrough(verdict, children, 0.7)) &&
      this.#runsThrough(verdict, this.#leaves(section), 0.5);
    return isSubject && !this.#isForCallers(section, verdict) ? verdict : undefined;
  }

  /** How to write tests is needed wherever tests are, unless all that it names is in one package. */
  #onTests(section: Section): Verdict | undefined {
    const lines = linesIn(this.#outline, section);
    const place = this.#layout.tests();
    const shows = lines.some((line) => line.kind === "code" && !isShell(line));
    const spans = textOf(this.#outline, section).match(/`[^`\n]+`/g) ?? [];
    if (!place || section.children.length > 0 || (!shows && spans.length < 4)) return undefined;
    return { place, evidence: [{ kind: "file-type", text: "tests" }] };
  }

  /** In a section that moves, a subsection whose heading has another place's path goes there. */
  #exceptions({ children }: Section): void {
    for (const child of children) {
      const named = this.#named(child, true);
      if (named && child.heading.includes("/") && isStated(named.evidence[0] ?? { kind: "choice" }))
        this.findings.push({ ...spanOf(child), ...named });
      this.#exceptions(child);
    }
  }

  #verdictOn(section: Section, { isProcess, isAdvice, isOnTests }: Setting, isGeneral: boolean) {
    const { heading, parent } = section;
    // A line on a package, among such lines on the others, is a part of the map.
    if (OVERVIEW.test(parent?.heading ?? "") && this.#tokens(section) < 2 * MIN_PART)
      return undefined;
    const bar = isAdvice || this.#isForeign ? BARS.advice : BARS.section;
    const verdict =
      this.#named(section, isProcess) ?? (isGeneral ? undefined : this.#unnamed(section, bar));
    if (!TESTS.test(heading) && !isOnTests) return verdict;
    if (verdict && this.#isOwnPlace(section, verdict, isProcess)) return verdict;
    if (isGeneral || TEST_POLICY.test(heading)) return undefined;
    const tests = this.#layout.tests();
    if (verdict && tests && keyOf(verdict.place) === keyOf(tests)) return verdict;
    return isOnTests ? this.#onTests(section) : undefined;
  }

  /** Whether a section on tests is about those of one package, and not about all. */
  #isOwnPlace(section: Section, { place }: Verdict, isProcess: boolean): boolean {
    if (section.heading.includes("/")) return true;
    const [only, second] = "folders" in place ? place.folders : [];
    if (!only || second || isTest(`${only}/`)) return false;
    const share = this.#tally(section, isStated).shareIn([this.#layout.areaOf(only)]);
    return share >= 0.8 || this.#named(section, isProcess) !== undefined;
  }

  /** Says where a section goes as a whole, if it does, and else judges its parts. */
  #section(section: Section, above: Setting): Verdict | "general" | undefined {
    const { heading, children, passages } = section;
    const setting = {
      isProcess: above.isProcess || PROCESS.test(heading),
      isAdvice: (above.isAdvice && STYLE.test(heading)) || subjectOf(heading).length === 0,
      isOnTests: above.isOnTests || (TESTS.test(heading) && this.#tokens(section) >= MIN_ON_TESTS),
    };
    const isTitled = setting.isProcess || OVERVIEW.test(heading);
    const isGeneral = isTitled || this.#looksGeneral(section);
    const verdict = this.#verdictOn(section, setting, isGeneral);
    if (verdict) {
      this.findings.push({ ...spanOf(section), ...verdict });
      this.#exceptions(section);
      return verdict;
    }
    const own = !isGeneral && children.length === 0 ? this.#tally(section) : undefined;
    const likely = own?.areas.slice(0, 1) ?? [];
    if (own && own.shareIn(likely) >= 0.5 && own.weightIn(likely) >= BARS.section.weight)
      this.doubts.push({ ...spanOf(section), ...own.verdictFor(likely) });
    if (!isTitled) this.#parts(passages);
    this.#children(section, { ...setting, isAdvice: STYLE.test(heading) || above.isAdvice });
    return isGeneral ? "general" : undefined;
  }

  /** A section that points weakly where those on both sides of it go follows them. */
  #children({ children }: Section, setting: Setting): void {
    const verdicts = children.map((child) => this.#section(child, setting));
    for (const [i, child] of children.entries()) {
      const [before, after] = [verdicts[i - 1], verdicts[i + 1]];
      if (verdicts[i] || typeof before !== "object" || typeof after !== "object") continue;
      if (keyOf(before.place) !== keyOf(after.place) || child.children.length > 0) continue;
      const [tally, areas] = [this.#tally(child), this.#areasOf(before)];
      if (tally.shareIn(areas) >= 0.5)
        this.findings.push({
          ...spanOf(child),
          ...before,
          evidence: tally.verdictFor(areas).evidence,
        });
    }
  }
}
