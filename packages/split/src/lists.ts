/* In a section that stays, the items and labelled paragraphs that move alone. */
import type { Passage } from "./outline.ts";
import { Tally, type Verdict } from "./place.ts";
import { type Bar, type Finding, findingFor, isStated, MIN_PART, type Reading } from "./reading.ts";
import { isRoutine } from "./shapes.ts";
import { dependsOnLead } from "./stays.ts";
import type { Span } from "./types.ts";

const ALONE: Bar = { share: 0.7, weight: 2, several: 0.5 };
/** Where the parts around it are about single places, it probably is too. */
const AMONG_SPECIFIC: Bar = { share: 0.5, weight: 0, several: 0.6 };
/** A list of this many tokens is judged item by item. */
const LONG_LIST = 400;
/** So many paragraphs with bold labels are a list. Fewer are the parts of one thought. */
const MANY = 6;
/** Outside a list, a shorter paragraph is a detail of those around it. */
const MIN_PARAGRAPH = 80;
const LABEL = /^(?:[-*+] +)?(?:\*\*.*?\*\*(?: *\([^)]*\))?|.{0,20}?`[^`]*`)/;

export const isLongList = (reading: Reading, passage: Passage): boolean =>
  passage.items.length >= 4 && reading.tokens(passage) >= LONG_LIST;

/** The clues with which a part starts, as in "**Billing** (`src/billing`): …". */
function labelOf({ outline, clues, layout }: Reading, { line }: Span): Tally {
  const first = outline.lines[line - 1];
  const [text] = LABEL.exec(first?.text ?? "") ?? [];
  const found = first && text ? clues.in([{ ...first, text }]) : [];
  return new Tally(
    layout,
    found.filter(({ weight }) => weight >= 2),
  );
}

function verdictOn(reading: Reading, span: Span, bar: Bar): Verdict | undefined {
  const label = labelOf(reading, span);
  if (reading.tokens(span) < MIN_PART / (label.total > 0 ? 2 : 1)) return undefined;
  const [tally, areas] = [reading.tally(span), label.areas];
  const isLabelled =
    areas.length === 1 && label.clues.some(isStated) && tally.shareIn(areas) >= 0.3;
  const verdict = isLabelled ? tally.verdictFor(areas) : reading.verdict(span, bar);
  return verdict && !reading.isForCallers(span, verdict) ? verdict : undefined;
}

/** Of parts that stand side by side, one moves alone only if it says so, or is a text of its own. */
function amongSiblings(reading: Reading, spans: readonly Span[], isList: boolean): Finding[] {
  const found = (bar: Bar): Finding[] =>
    spans.flatMap((span) => {
      const verdict = verdictOn(reading, span, bar);
      return verdict ? findingFor(span, verdict) : [];
    });
  const sure = found(ALONE);
  const isSpecific =
    isList && sure.length > 2 && reading.tokens(...sure) >= reading.tokens(...spans) * 0.4;
  const standsAlone = (one: Finding): boolean =>
    "folders" in one.place &&
    one.place.folders.length === 1 &&
    (isList
      ? labelOf(reading, one).total > 0 || one.evidence.length > 2
      : labelOf(reading, one).clues.some(isStated) && reading.tokens(one) >= MIN_PARAGRAPH);
  return isSpecific ? found(AMONG_SPECIFIC) : sure.filter(standsAlone);
}

export function movingParts(reading: Reading, all: readonly Passage[]): Finding[] {
  const { outline } = reading;
  const passages = all.filter((one) => !reading.isMap(one) && !isRoutine(reading.lines(one)));
  const isLoose = (one: Passage): boolean =>
    isLongList(reading, one) && !dependsOnLead(outline, one);
  const labelled = passages.filter(
    (one) => !isLoose(one) && outline.lines[one.line - 1]?.text.startsWith("**"),
  );
  return [
    ...amongSiblings(reading, labelled, labelled.length >= MANY),
    ...passages.filter(isLoose).flatMap(({ items }) => amongSiblings(reading, items, true)),
  ];
}
