const SPACE = 0;
const NEWLINE = 1;
const LOWER = 2;
const UPPER = 3;
const DIGIT = 4;
const MARK = 5;

const KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  if (code >= 97 && code <= 122) return LOWER;
  if (code >= 65 && code <= 90) return UPPER;
  if (code >= 48 && code <= 57) return DIGIT;
  if (code === 10 || code === 13) return NEWLINE;
  return code <= 32 ? SPACE : MARK;
});

/**
 * Hundredths of a token for a character of each kind (column) after one of each kind (row), fitted
 * to o200k on instruction files. Most of a token falls where a word, number or mark begins.
 */
// biome-ignore format: it is a table
const COSTS = Uint8Array.of(
   11, 124,  68,  77, 230,  88, // space
   46,   1, 112, 109,  76,  34, // line end
   14, 146,   6,  72,  64,  83, // lower case
    1, 104,   1,  15,  98,  93, // upper case
   27,  84, 105,  98,  67,  84, // digit
   15,   1,  64,  73, 156,  24, // mark
);

/** Other alphabets join into words. Ideographs and symbols seldom do. */
function wideCost(code: number): number {
  if (code < 0x2000) return 25;
  return code >= 0x2500 && code < 0x2580 ? 35 : 65;
}

/** A fast estimate of how many tokens o200k makes of `text`. */
export function estimateTokens(text: string): number {
  let hundredths = 0;
  let previous = NEWLINE;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const kind = code < 128 ? (KINDS[code] as number) : LOWER;
    hundredths += code < 128 ? (COSTS[previous * 6 + kind] as number) : wideCost(code);
    previous = kind;
  }
  return Math.ceil(hundredths / 100);
}
