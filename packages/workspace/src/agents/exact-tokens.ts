import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

/** The tokenizer takes quadratic time in one word, so a run far longer than any word is split. */
const LONG_RUN = /((?<![^\s])\S{1000,}|(?<!\s)\s{1000,})/;

/** The count of o200k tokens. Text such as `<|endoftext|>` counts as text. */
export function exactTokens(text: string): number {
  const pieces = text
    .split(LONG_RUN)
    .flatMap((piece, i) => (i % 2 ? (piece.match(/.{1,1000}/gsu) ?? []) : piece));
  return pieces.reduce(
    (sum, piece) => sum + countTokens(piece, { disallowedSpecial: new Set() }),
    0,
  );
}
