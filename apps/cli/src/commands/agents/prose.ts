import { printable } from "@lorewalk/core";
import type { Place } from "@lorewalk/workspace";
import type { Io } from "../../io.ts";
import { wrap } from "../../output/layout.ts";

export const placeText = ({ path, line }: Place, io: Io): string =>
  io.short(path) + (line ? `:${line}` : "");

/** A sentence from a result, safe to print, indented and wrapped to the terminal. */
export function indented(
  text: string,
  indent: number,
  io: Io,
  paint = (line: string) => line,
): string {
  const lines = wrap(printable(text), Math.max(30, io.columns - indent));
  return lines.map((line) => " ".repeat(indent) + paint(line)).join("\n");
}
