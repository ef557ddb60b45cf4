import { decodeText, encodeText } from "@lorewalk/core";
import type { Replacement } from "./edit.ts";

const LINE_END = /\r\n?|\n/g;

/** A file's text with its own mark and line ends, and the way back to bytes. */
export interface ExactText {
  text: string;
  encode(text: string): Uint8Array;
}

/** Nothing for bytes that are not valid in their encoding, since they would not come back. */
export function exactText(bytes: Uint8Array): ExactText | undefined {
  const { encoding, binary, doubtful } = decodeText(bytes);
  if (binary || doubtful) return undefined;
  return {
    text: new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes),
    encode: (text) => encodeText(text, { encoding, bom: false, newline: "\n" }),
  };
}

/** The place just after the text that `replacement` removes. */
export function endOf({ line, column, remove }: Replacement): { line: number; column: number } {
  const lines = remove.split("\n");
  const width = (lines.at(-1) as string).length;
  return { line: line + lines.length - 1, column: (lines.length > 1 ? 1 : column) + width };
}

/**
 * `text` after `replacements`. New lines end as the line that they are put in does. One that does
 * not find its text, or overlaps another, is left out.
 */
export function replaceIn(text: string, replacements: readonly Replacement[]): string {
  const ends = [...text.matchAll(LINE_END)];
  const starts = [
    Number(text.startsWith("\ufeff")),
    ...ends.map((end) => end.index + end[0].length),
  ];
  const offsetOf = ({ line, column }: { line: number; column: number }): number =>
    (starts[line - 1] ?? Infinity) + column - 1;
  const pieces: string[] = [];
  let done = 0;
  for (const one of replacements.toSorted((a, b) => a.line - b.line || a.column - b.column)) {
    const [from, to] = [offsetOf(one), offsetOf(endOf(one))];
    if (from < done || to > text.length) continue;
    if (text.slice(from, to).replace(LINE_END, "\n") !== one.remove) continue;
    const newline = (ends[one.line - 1] ?? ends.at(-1))?.[0] ?? "\n";
    pieces.push(text.slice(done, from), one.insert.replaceAll("\n", newline));
    done = to;
  }
  return pieces.join("") + text.slice(done);
}
