/** Control characters, line separators, and the marks that reorder text on screen. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const NAMED: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/**
 * Makes a repository's text safe to print: whatever a terminal would act on is spelled out.
 * With `multiline`, line ends and tabs stay.
 */
export function printable(text: string, { multiline = false } = {}): string {
  return text.replace(UNSAFE, (char, offset: number) => {
    const layout = char === "\n" || char === "\t" || (char === "\r" && text[offset + 1] === "\n");
    if (multiline && layout) return char;
    return NAMED[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}
