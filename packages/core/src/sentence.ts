/* A report's page runs this too, so it imports nothing from Node. */
import { UsageError } from "./diagnostic.ts";
import { type Position, positionFinder } from "./lines.ts";

/** A search shows this many places, and counts the rest. */
export const MAX_PLACES = 50;

/** Where a sentence stands. The end column is left out. */
export interface SentencePlace extends Position {
  endLine: number;
  endColumn: number;
}

const MAX_QUERY = 2000;
const MARKUP = "[*_`]{0,3}";
/** White space, and what starts the next line of a quotation or a comment. */
const GAP = `${MARKUP}\\s[\\s>#*_\`]{0,200}`;

function anyForm(char: string): string {
  if (/['‘’]/.test(char)) return "['‘’]";
  if (/["“”]/.test(char)) return '["“”]';
  const forms = [...new Set([char, char.normalize("NFD")])];
  return `(?:${forms.map((form) => form.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&")).join("|")})`;
}

/** Finds the words in any letter case, across line breaks, and through emphasis and backticks. */
function patternOf(words: readonly string[]): RegExp {
  return new RegExp(words.map((word) => [...word].map(anyForm).join(MARKUP)).join(GAP), "giu");
}

/** Returns a function that finds `sentence` in a text. Throws UsageError if it cannot be sought. */
export function sentenceFinder(sentence: string): (text: string) => SentencePlace[] {
  const words = sentence.normalize("NFC").replace(/[*_`]/g, "").split(/\s+/).filter(Boolean);
  if (words.length === 0 || sentence.length > MAX_QUERY)
    throw new UsageError(`Give some words to look for, of at most ${MAX_QUERY} characters.`);
  const pattern = patternOf(words);
  return (text) => {
    const found = [...text.matchAll(pattern)];
    const positionAt = positionFinder(found.length > 0 ? text : "");
    return found.map(({ index, 0: { length } }) => {
      const end = positionAt(index + length);
      return { ...positionAt(index), endLine: end.line, endColumn: end.column };
    });
  };
}
