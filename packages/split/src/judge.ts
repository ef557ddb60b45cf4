/* Which sections of one text belong elsewhere. Of one that stays, some parts may still move. */
import {
  CONDUCT,
  DEMANDS_TESTS,
  EVERYWHERE,
  FOLLOWS_CHANGE,
  isCommon,
  OVERVIEW,
  PROCESS,
  STYLE,
  subjectOf,
  TEST_POLICY,
  TESTS,
  titleOf,
} from "./headings.ts";
import { isTest } from "./layout.ts";
import { isLongList, movingParts } from "./lists.ts";
import { namedPlace } from "./named.ts";
import { type Section, textOf } from "./outline.ts";
import { keyOf, type Verdict } from "./place.ts";
import { type Bar, type Finding, findingFor, isStated, MIN_PART, type Reading } from "./reading.ts";
import { isForeign, isRoutine, isShell } from "./shapes.ts";
import type { Span } from "./types.ts";

const SECTION: Bar = { share: 0.6, weight: 2, several: 0.5 };
/** Advice that could stand in any repository, as "Naming conventions" could, names examples. */
const ADVICE: Bar = { share: 0.8, weight: 6, several: 0 };
/** Less than this on tests is a reminder to write them, and no guide to it. */
const MIN_ON_TESTS = 80;
/** In more than this, a demand for tests is made in passing. */
const MAX_POLICY = 450;

/** What the headings above a section say of it. */
interface Setting {
  isProcess: boolean;
  isAdvice: boolean;
  isOnTests: boolean;
}

/** Where a section goes as a whole. One that is "general" follows no neighbour. */
type Outcome = Verdict | "general" | undefined;

/** The smallest parts that have a subject of their own. */
const leavesOf = ({ passages, children }: Section): Span[] => [
  ...passages.flatMap((passage): Span[] => (passage.items.length > 1 ? passage.items : [passage])),
  ...children.flatMap(leavesOf),
];

export class Judge {
  /** A later one overrides an earlier one that it lies in. */
  readonly findings: Finding[] = [];
  /** Sections that point somewhere, but not clearly enough. */
  readonly doubts: Finding[] = [];
  readonly #reading: Reading;
  /** Its headings may say anything. */
  readonly #isForeign: boolean;

  constructor(reading: Reading) {
    const { lines, top } = reading.outline;
    this.#reading = reading;
    this.#isForeign = isForeign(lines);
    this.findings.push(...movingParts(reading, top.passages));
    this.#children(top, { isProcess: false, isAdvice: false, isOnTests: false });
  }

  /** By its form it is a map, a routine or the introduction, or it says that it holds everywhere. */
  #looksGeneral(section: Section): boolean {
    const reading = this.#reading;
    const { outline } = reading;
    const lines = reading.lines(section);
    const [first, , third] = outline.top.children;
    const opening = { line: section.line, endLine: section.passages[0]?.endLine ?? section.line };
    return (
      reading.isMuchOf(section, (passage) => reading.isMap(passage)) ||
      isRoutine(lines) ||
      (section === first && (third !== undefined || section.depth === 1)) ||
      EVERYWHERE.test(textOf(outline, opening).slice(0, 300)) ||
      (this.#isForeign && lines.some(isShell))
    );
  }

  /** The place of a section whose heading names none. */
  #unnamed(section: Section, bar: Bar): Verdict | undefined {
    const reading = this.#reading;
    const { passages, children } = section;
    const general = children.filter(
      (child) => OVERVIEW.test(child.heading) || PROCESS.test(child.heading),
    );
    if (reading.tokens(section) < MIN_PART || general.length * 2 > children.length)
      return undefined;
    const isPlain = children.length === 0 && !passages.some((one) => isLongList(reading, one));
    const verdict = reading.verdict(section, isPlain ? bar : { ...bar, several: 0 });
    // One name in passing is no subject.
    const isSubject =
      verdict &&
      verdict.evidence.filter(({ text }) => !isCommon(text)).length > 1 &&
      (children.length < 2 || reading.runsThrough(verdict, children, 0.6, 2)) &&
      reading.runsThrough(verdict, leavesOf(section), 0.35);
    return isSubject && !reading.isForCallers(section, verdict) ? verdict : undefined;
  }

  /** Among advice, a little evidence will do only for a large part, as examples are drawn from small ones. */
  #byText(section: Section, isAdvice: boolean): Verdict | undefined {
    const reading = this.#reading;
    const isVague = this.#isForeign || subjectOf(section.heading).length === 0;
    const verdict = this.#unnamed(section, isVague ? ADVICE : SECTION);
    const isLarge =
      verdict && reading.areasOf(verdict).some((area) => reading.layout.shareOf(area) >= 0.25);
    if (!verdict || !isAdvice || isLarge) return verdict;
    return verdict.evidence.filter(isStated).length > 2
      ? this.#unnamed(section, ADVICE)
      : undefined;
  }

  /** Whether a section on tests is about those of one package, and not about all. */
  #isOwnPlace(section: Section, verdict: Verdict, isProcess: boolean): boolean {
    const reading = this.#reading;
    if (section.heading.includes("/")) return true;
    const [only, second] = "folders" in verdict.place ? verdict.place.folders : [];
    if (!only || second || isTest(`${only}/`)) return false;
    const share = reading.tally(section, isStated).shareIn(reading.areasOf(verdict));
    return share >= 0.8 || namedPlace(reading, section, isProcess) !== undefined;
  }

  /** How to write tests is needed wherever tests are. It shows code, or names some. */
  #onTests(section: Section): Verdict | undefined {
    const { layout, lines, outline } = this.#reading;
    const place = layout.tests();
    const shows = lines(section).some((line) => line.kind === "code" && !isShell(line));
    const text = textOf(outline, section);
    const spans = (text.match(/`[^`\n]+`/g) ?? []).filter((span) => !/^`[\w./-]+ /.test(span));
    const isPolicy = DEMANDS_TESTS.test(text) || FOLLOWS_CHANGE.test(text);
    if (isPolicy && this.#reading.tokens(section) < MAX_POLICY) return undefined;
    if (!TESTS.test(text) && !/assert|expect|require\./i.test(text)) return undefined;
    if (!place || section.children.length > 0 || (!shows && spans.length < 2)) return undefined;
    return { place, evidence: [{ kind: "file-type", text: "tests" }] };
  }

  #verdictOn(section: Section, setting: Setting, isGeneral: boolean): Verdict | undefined {
    const reading = this.#reading;
    const heading = titleOf(section.heading);
    const { isProcess, isAdvice, isOnTests } = setting;
    // A line on a package, among such lines on the others, is a part of the map.
    if (OVERVIEW.test(section.parent?.heading ?? "") && reading.tokens(section) < 2 * MIN_PART)
      return undefined;
    const verdict =
      namedPlace(reading, section, isProcess) ??
      (isGeneral ? undefined : this.#byText(section, isAdvice));
    if (!TESTS.test(heading) && !isOnTests) return verdict;
    if (verdict && this.#isOwnPlace(section, verdict, isProcess)) return verdict;
    if (isGeneral || TEST_POLICY.test(heading)) return undefined;
    const tests = reading.layout.tests();
    if (verdict && tests && keyOf(verdict.place) === keyOf(tests)) return verdict;
    return isOnTests ? this.#onTests(section) : undefined;
  }

  /**
   * In a section that moves, a subsection whose heading has another place's path goes there.
   * Unless a heading chose the place, so does any part that is clearly about another.
   */
  #exceptions(section: Section, whole: Verdict, isNamed: boolean): void {
    const reading = this.#reading;
    const isElsewhere = (one: Verdict): boolean =>
      !isNamed &&
      !reading
        .areasOf(one)
        .some((area) => reading.areasOf(whole).includes(area) || isTest(`${area}/`));
    this.findings.push(
      ...(isNamed
        ? []
        : movingParts(
            reading,
            section.passages.filter((one) => isLongList(reading, one)),
          )
      ).filter(isElsewhere),
    );
    for (const child of section.children) {
      const named = namedPlace(reading, child, true);
      const hasPath =
        named && child.heading.includes("/") && named.evidence.slice(0, 1).some(isStated);
      const own =
        hasPath || (named && isElsewhere(named))
          ? named
          : [this.#unnamed(child, ADVICE)].find((one) => one && isElsewhere(one));
      if (own) this.findings.push(findingFor(child, own));
      this.#exceptions(child, own ?? whole, isNamed || own !== undefined);
    }
  }

  #section(section: Section, above: Setting): Outcome {
    const reading = this.#reading;
    const { children, passages } = section;
    const heading = titleOf(section.heading);
    const setting = {
      isProcess: above.isProcess || PROCESS.test(heading) || CONDUCT.test(heading),
      isAdvice: above.isAdvice || STYLE.test(heading),
      isOnTests:
        above.isOnTests || (TESTS.test(heading) && reading.tokens(section) >= MIN_ON_TESTS),
    };
    const isTitled = setting.isProcess || OVERVIEW.test(heading);
    const isGeneral = isTitled || this.#looksGeneral(section);
    const verdict = this.#verdictOn(section, setting, isGeneral);
    if (verdict) {
      this.findings.push(findingFor(section, verdict));
      const isNamed = namedPlace(reading, section, setting.isProcess) !== undefined;
      this.#exceptions(section, verdict, isNamed || TESTS.test(heading) || setting.isOnTests);
      return verdict;
    }
    const own = !isGeneral && children.length === 0 ? reading.tally(section) : undefined;
    const likely = own?.areas.slice(0, 1) ?? [];
    if (own && own.shareIn(likely) >= 0.5 && own.weightIn(likely) >= SECTION.weight)
      this.doubts.push(findingFor(section, own.verdictFor(likely)));
    if (!isTitled) this.findings.push(...movingParts(reading, passages));
    this.#children(section, setting);
    return isGeneral ? "general" : undefined;
  }

  /** A section that points weakly where the nearest on both sides of it go follows them. */
  #children({ children }: Section, setting: Setting): void {
    const reading = this.#reading;
    const outcomes = children.map((child) => this.#section(child, setting));
    for (const [i, child] of children.entries()) {
      if (outcomes[i] || child.children.length > 0) continue;
      const near = [outcomes.slice(0, i).findLast(Boolean), outcomes.slice(i).find(Boolean)];
      const [before, after] = near.filter((one) => typeof one === "object");
      if (!before || !after || keyOf(before.place) !== keyOf(after.place)) continue;
      const [tally, areas] = [reading.tally(child), reading.areasOf(before)];
      if (tally.shareIn(areas) < 0.5 || tally.weightIn(areas) < 1) continue;
      const { evidence } = tally.verdictFor(areas);
      if (evidence.length > 0) this.findings.push(findingFor(child, { ...before, evidence }));
    }
  }
}
