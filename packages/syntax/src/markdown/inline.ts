/* Code spans and links with their columns, which marked does not give. Each takes one line of prose. */

export interface Span {
  text: string;
  /** Where `text` starts in its line, counted from 1. */
  column: number;
}

const CODE = /(`+)([^`]+)\1/;
const INLINE_LINK = /\]\(<?([^()\s<>]+(?:\([^()\s]*\)[^()\s<>]*)*)>?(?: +"[^"]*")?\)/;
const DEFINITION = /^ {0,3}\[[^\]]+\]: +(\S+)/;
const PIECES = new RegExp([CODE, INLINE_LINK, DEFINITION].map((it) => it.source).join("|"), "dg");

function spansOf(line: string, groups: readonly number[]): Span[] {
  return [...line.matchAll(PIECES)].flatMap((match) =>
    groups.flatMap((group) => {
      const start = match.indices?.[group]?.[0];
      return start === undefined ? [] : { text: match[group] as string, column: start + 1 };
    }),
  );
}

/** What stands between backticks. */
export const codeSpansIn = (line: string): Span[] => (line.includes("`") ? spansOf(line, [2]) : []);

/** The targets of links, images and link definitions, outside code. */
export const linksIn = (line: string): Span[] => (line.includes("]") ? spansOf(line, [3, 4]) : []);
