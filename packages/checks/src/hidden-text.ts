const SUSPECT =
  /[\u180e\u200b-\u200d\u202a-\u202e\u2060-\u2064\u2066-\u2069\u3164\ufeff\u{e0000}-\u{e007f}]|\p{Variation_Selector}{2,}/gu;
/** Emoji and some scripts need joiners, and the flags of England, Scotland and Wales need tags. */
const INNOCENT =
  /(?<=[^\0-\x7f\u200b-\u200d])[\u200c\u200d](?![\u200b-\u200d])|\u{1f3f4}[\u{e0061}-\u{e007a}]{4,6}\u{e007f}/gu;
/** One zero-width space keeps markup from being read as such: a fence in a fence, or `*` and `/` in a comment. */
const ESCAPE =
  /\u200b(?=```|~~~)(?<![^\s>]\u200b)|(?<=[`~*/{}<>%$])\u200b(?=[`~*/{}<>%?!])|(?<=```)\u200b(?=\w*\s*$)/g;

const blank = (match: string): string => " ".repeat(match.length);

/** The runs of characters in one line that a reviewer cannot see and a model can. */
export const hiddenIn = (line: string): RegExpExecArray[] =>
  line.search(SUSPECT) < 0
    ? []
    : [...line.replace(ESCAPE, blank).replace(INNOCENT, blank).matchAll(SUSPECT)];

export const mayHideText = (text: string): boolean => text.search(SUSPECT) >= 0;
