/* What the words of a heading say about its text. They are English: in another language, only the clues decide. */

/** A heading whose own text maps the repository, or holds for all of it. */
export const OVERVIEW =
  /\b(?:overview|introduction|^\W*(?:about|project)$|(?<!feature |test )(?:structure|layout|organi[sz]ation)|^\W*(?:\w+[- ]level |project |system |code(?:base)? )?architecture$|(?:repo\w*|code\w*|project) map|key (?:files|directories|entry points|packages|components)|where to|tech\w* stack|locations|^\W*(?:[\w-]+ )?skills$|mandatory|critical|^\W*(?:do not|don.ts)|principles|resources|references|further reading|contents)\b/i;

/** A heading of work that starts before any file is read. That holds for its subsections too. */
export const PROCESS =
  /\b(?:quick ?(?:start|reference)|getting started|set ?up$|^\W*build(?:ing)?(?: (?:&|and) \w+)?$|running|debugging|troubleshooting|documentation|prerequisites|install\w*|(?<!slash |cli )commands|command execution|cloud|dev\w* environment|commits?|committing|pull requests?|PRs?|git|branch\w*|releas\w+|changelog|changesets?|CI|workflow|checklist|deploy\w*)\b/i;

/** Advice on how to use a thing is for the code that calls it, wherever that is. */
export const USAGE = /\b(?:usage|using|vs)\b/i;

/** Its examples name places that it is not about. That holds for its subsections too. */
export const STYLE =
  /\b(?:style|standards|conventions|best practices|patterns|guidelines|philosophy|rules|quality)\b/i;

export const TESTS = /\b(?:\w*test(?:s|ing)?|e2e|mock(?:s|ing)?|fixtures?)\b/i;

/** When to write and run tests must be known before any test is open. */
export const TEST_POLICY =
  /\b(?:run\w*|execut\w+|require\w+|coverage|policy|philosophy|first|driven|TDD|when|tiers?|manual\w*|local\w*|latest)\b/i;

export const singular = (word: string): string =>
  word
    .toLowerCase()
    .replace(/[-_ ]/g, "")
    .replace(/(?<=...)s$/, "");

/** These name an activity or a sort of code, even if a folder is called so. */
const COMMON = new Set(
  `agent and app application architecture best build check code coding command common config
  configuration context convention core crate data debug dependencie design detail dev development
  doc documentation environment error example feature file for general git guidance guide guideline
  helper implementation in issue layer lib lint log logging main model module naming native new note
  on only overview package pattern performance platform practice project quality reference release
  requirement resource rule run script security service setup shared source spec specific standard
  state structure style system task test testing the tip tool tooling type unit util version with
  workflow working writing`.split(/\s+/),
);

export const isCommon = (word: string): boolean => COMMON.has(singular(word));

export const wordsOf = (title: string): string[] => title.match(/[\p{L}\d][\p{L}\d_-]+/gu) ?? [];

/** The words that could name a subject, without any aside in brackets. */
export const subjectOf = (heading: string): string[] =>
  wordsOf(heading.replace(/\(.*/, "")).filter((word) => !isCommon(word));
