/* The place that a section's heading names, unless its text is about others. */
import { posix } from "node:path";
import type { Clue } from "./clues.ts";
import { isCommon, OVERVIEW, singular, subjectOf, USAGE, wordsOf } from "./headings.ts";
import type { Section } from "./outline.ts";
import type { Verdict } from "./place.ts";
import { isNoName, isStated, MAX_AREAS, MIN_PART, type Reading } from "./reading.ts";
import { isRoutine } from "./shapes.ts";
import type { Span } from "./types.ts";

const headOf = ({ line, bodyLine }: Section): Span => ({ line, endLine: bodyLine - 1 });

/** Whether a heading that has a folder's name in it means that folder. */
function meansFolder(
  reading: Reading,
  section: Section,
  area: string,
  names: readonly Clue[],
  isGeneral: boolean,
): boolean {
  const text = reading.tally(section, isNoName);
  const [weight, share] = [text.weightIn([area]), text.shareIn([area])];
  // A folder may be named after the project, and that name is in any heading.
  const [project] = wordsOf(reading.outline.top.heading.toLowerCase());
  const own = names.filter(({ text: name }) => !isCommon(name) && name.toLowerCase() !== project);
  // "Error handling" may name the one file of errors, and is for all the code that raises them.
  if (own.length === 0) {
    const named = text.verdictFor([area]).evidence.filter(({ text: name }) => !isCommon(name));
    const isOnlyName = wordsOf(section.heading).length === 1 && named.some(isStated);
    return weight >= 2 && share >= (isGeneral ? 0.75 : isOnlyName ? 0.4 : 0.55) && named.length > 1;
  }
  // The commands under "Frontend" may be those of an app beside the web's.
  const isGuess =
    isGeneral && own.every(({ text: name }) => singular(name) !== singular(posix.basename(area)));
  const isMajor =
    !isGuess && reading.layout.isMajor(area) && own.some(({ homes }) => homes.has(area));
  const isBorneOut = weight >= 2 && text.areas[0] === area && share >= 0.35;
  const isAllOfIt =
    (weight >= 1 || isMajor) &&
    subjectOf(section.heading).every((word) => own.some((name) => name.text.includes(word)));
  // "Web performance" is about the web, if its text names little else.
  const leads =
    !isGeneral &&
    text.total - weight < 2 &&
    isMajor &&
    own.some(({ text: name }) => name === subjectOf(section.heading)[0]);
  const stated = reading.tally(section, isStated);
  const isRivalled = stated.areas.some(
    (other) => stated.weightIn([other]) > Math.max(2, 1.5 * weight),
  );
  return (weight >= 1 && share >= 0.6) || isBorneOut || ((isAllOfIt || leads) && !isRivalled);
}

function byFolderName(reading: Reading, section: Section, isProcess: boolean): Verdict | undefined {
  const whole = reading.tally(section);
  const names = reading.tally(
    headOf(section),
    ({ kind, weight }) => kind === "folder-name" && weight > 1,
  );
  const [area] = names.areas.toSorted((a, b) => whole.weightIn([b]) - whole.weightIn([a]));
  const isGeneral = isProcess || OVERVIEW.test(section.heading);
  if (!area || !meansFolder(reading, section, area, names.clues, isGeneral)) return undefined;
  return reading.isMuchOf(section, (one) => reading.listsAreas(one))
    ? undefined
    : whole.verdictFor([area]);
}

function byFileType(reading: Reading, section: Section): Verdict | undefined {
  const whole = reading.tally(section);
  const types = reading.tally(headOf(section), ({ kind }) => kind === "file-type");
  // A command for one language is run before any file of it is read.
  if (types.clues.length === 0 || isRoutine(reading.lines(section))) return undefined;
  // "When to use SQL" must be known before then too.
  if (/^\W*when\b/i.test(section.heading)) return undefined;
  const [{ globs, kind, text }, second] = types.clues as [Clue, Clue?];
  const isAside =
    whole.total > 5 && subjectOf(section.heading).length > 1 && whole.shareIn(types.areas) < 0.5;
  if (isAside) return undefined;
  const home = types.areas.slice(0, 1);
  if (types.shareIn(home) >= 0.9) return whole.verdictFor(home);
  return second || !globs ? undefined : { place: { globs }, evidence: [{ kind, text }] };
}

/** A library that only one area uses. */
function byLibrary(reading: Reading, section: Section): Verdict | undefined {
  const whole = reading.tally(section);
  const home = reading.tally(headOf(section), ({ role }) => role === "library").areas.slice(0, 1);
  const isThere = whole.shareIn(home) >= 0.6 && !isRoutine(reading.lines(section));
  return isThere ? whole.verdictFor(home) : undefined;
}

export function namedPlace(
  reading: Reading,
  section: Section,
  isProcess: boolean,
): Verdict | undefined {
  const stated = reading.tally(headOf(section), isStated);
  if (stated.total > 0) {
    const [whole, areas] = [reading.tally(section), stated.areas.slice(0, MAX_AREAS)];
    // A note is written into such a folder, as `changelog.d/`, without reading any there.
    const isForNotes =
      areas.every((area) => !reading.layout.holdsCode(area)) &&
      (/\.md\b/.test(section.heading) || (isProcess && !/\bdoc/i.test(section.heading)));
    return !isForNotes && whole.shareIn(areas) >= 0.3 ? whole.verdictFor(areas) : undefined;
  }
  if (USAGE.test(section.heading) || reading.tokens(section) < MIN_PART / 2) return undefined;
  const verdict = byFolderName(reading, section, isProcess);
  if (verdict) return reading.isForCallers(section, verdict) ? undefined : verdict;
  return isProcess ? undefined : (byFileType(reading, section) ?? byLibrary(reading, section));
}
