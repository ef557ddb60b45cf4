/* Which parts of one text stand in another, however they are wrapped and wherever their links lead. */
import { estimateTokens } from "@lorewalk/core";
import { oncePer, remembered } from "@lorewalk/core/internal";
import type { Text } from "./texts.ts";

/** Before a blank line, an item, a row or a heading, and after a sentence. */
const BREAK = /\n(?=[ \t>]*(?:$|[-*+|#] ?|\d+[.)] |```))|(?<=[.!?])\s|(?<=[。！？])/m;
const LEAD = /^(?:[-*+>] |\d+[.)] )+/;
/** Shorter ones, and headings, repeat by chance. */
const MIN_LENGTH = 16;

/** A text that has this share of itself in others is a near-copy of them. */
export const MOST = 0.5;

const passagesOf = oncePer(({ body }: Text): ReadonlySet<string> => {
  const pieces = body
    .replace(/^#+ .*/gm, "")
    .replace(/\]\([^()\s]*\)/g, "]")
    .split(BREAK);
  const plain = pieces.map((piece) => piece.replace(/\s+/g, " ").trim().replace(LEAD, ""));
  return new Set(plain.filter((passage) => passage.length >= MIN_LENGTH && /\p{L}/u.test(passage)));
});

const overlapsOf = oncePer((_: Text) => new WeakMap<Text, string[]>());

function overlap(a: Text, b: Text): readonly string[] {
  return remembered(overlapsOf(a), b, () => {
    const [own, other] = [passagesOf(a), passagesOf(b)];
    const [few, many] = own.size < other.size ? [own, other] : [other, own];
    return [...few].filter((passage) => many.has(passage));
  });
}

export interface Shared<Other> {
  tokens: number;
  /** Of the text's passages, by length. */
  share: number;
  /** The one that has most. */
  most: Other;
}

const lengthOf = (passages: Iterable<string>): number => [...passages].join("").length;
const totalOf = oncePer((text: Text): number => lengthOf(passagesOf(text)));
const tokensOf = oncePer((passages: readonly string[]): number =>
  estimateTokens(passages.join("\n")),
);

/** What `others` have of `text`, if anything. */
export function sharedWith<Other extends { text: Text }>(
  text: Text,
  others: readonly Other[],
): Shared<Other> | undefined {
  const overlaps: { other: Other; passages: readonly string[] }[] = [];
  for (const other of others) {
    const passages = overlap(text, other.text);
    if (passages.length > 0) overlaps.push({ other, passages });
  }
  const [first, second] = overlaps.sort((a, b) => b.passages.length - a.passages.length);
  if (!first) return undefined;
  const all = second ? [...new Set(overlaps.flatMap(({ passages }) => passages))] : first.passages;
  return { tokens: tokensOf(all), share: lengthOf(all) / totalOf(text), most: first.other };
}
