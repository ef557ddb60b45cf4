/* Code spans and links with their columns, which marked does not give. Each takes one line of prose. */

export interface Span {
  text: string;
  /** Where `text` starts in its line, counted from 1. */
  column: number;
}

const CODE = /(`+)([^`]+)\1/;
const INLINE_LINK = /\]\(<?([^()\s<>]+(?:\([^()\s]*\)[^()\s<>]*)*)>?(?: +"[^"]*")?\)/;
const DEFINITION = /^ {0,3}\[[^\]]+\]: +(\S+)/;
const PIECES = new RegExp([CODE, INLINE_LINK, DEFINITION].map((it) => it.source).join("|"), "g");

function spansOf(line: string, isCode: boolean): Span[] {
  const spans: Span[] = [];
  PIECES.lastIndex = 0;
  // Perf: the flag that gives each group's place makes this several times slower.
  for (let match = PIECES.exec(line); match; match = PIECES.exec(line)) {
    const { 0: whole, 1: ticks = "", 2: code, 3: inline, 4: defined, index } = match;
    const text = isCode ? code : (inline ?? defined);
    if (text === undefined) continue;
    const lead = defined ? whole.length - text.length : ticks.length || (whole[2] === "<" ? 3 : 2);
    spans.push({ text, column: index + lead + 1 });
  }
  return spans;
}

/** What stands between backticks. */
export const codeSpansIn = (line: string): Span[] =>
  line.includes("`") ? spansOf(line, true) : [];

/** The targets of links, images and link definitions, outside code. */
export const linksIn = (line: string): Span[] => (line.includes("]") ? spansOf(line, false) : []);

const OTHER_TARGETS =
  /\]\(<([^<>]* [^<>]*)>|<(?:a|img|source)\b[^<>]*\b(?:href|src)=["']([^"']+)/dg;

/** The same with targets that have spaces, and those of HTML: all that must change when a text moves. */
export function targetsIn(line: string): Span[] {
  const others = line.includes("<")
    ? line.replace(/`[^`]*`/g, (code) => " ".repeat(code.length))
    : "";
  const more = [...others.matchAll(OTHER_TARGETS)].map(
    ({ 1: spaced, 2: attribute = "", indices }) => ({
      text: spaced ?? attribute,
      column: ((indices?.[1] ?? indices?.[2])?.[0] ?? 0) + 1,
    }),
  );
  // A footnote's text is no target.
  return /^ {0,3}\[\^/.test(line) ? linksIn(line.replace("[", " ")) : [...linksIn(line), ...more];
}

/** `line` with each of `spans` replaced by its `insert`. They must not overlap. */
export const withReplaced = (line: string, spans: readonly (Span & { insert: string })[]): string =>
  spans
    .toSorted((a, b) => b.column - a.column)
    .reduce(
      (all, { column, text, insert }) =>
        all.slice(0, column - 1) + insert + all.slice(column - 1 + text.length),
      line,
    );
