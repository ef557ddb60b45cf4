/* What the table, list or block of code around a line says of it. */
import { oncePer } from "@lorewalk/core/internal";
import { type Line, linesOf } from "@lorewalk/syntax/markdown";

/** How many lines above can still be about a line. */
const REACH = 30;
const FENCE = /^\s*(```+|~~~+)(\S*)/;
const BAN = /❌|🚫|\b(?:never|don't|do not|avoid|wrong|incorrect|bad|forbidden)\b/i;

/** The sentence that ends in a colon and brings in the list or code block holding line `number`. */
export function leadIn(lines: readonly Line[], number: number): string {
  for (let at = number - 1; at > 0 && at > number - REACH; at--) {
    const { text, kind } = lines[at - 1] as Line;
    if (kind !== "prose" || !text.trim()) continue;
    if (/:\W{0,2}$/.test(text))
      return text
        .replace(/`[^`]*`/g, "")
        .split(/\.\s/)
        .at(-1) as string;
    if (!/^\s*(?:[-*+]|\d+[.)])\s|^\s/.test(text)) break;
  }
  return "";
}

/** The head of the column that holds a place, if that is in a table. */
export function columnHead(lines: readonly Line[], number: number, column: number): string {
  const isRow = (at: number): boolean => /^\s*\|/.test(lines[at - 1]?.text ?? "");
  if (!isRow(number)) return "";
  let top = number;
  while (isRow(top - 1) && top > number - 10 * REACH) top--;
  const cellsOf = (text = ""): string[] => text.split(/(?<!\\)\|/);
  const cell = cellsOf(lines[number - 1]?.text.slice(0, column)).length - 1;
  return cellsOf(lines[top - 1]?.text)[cell] ?? "";
}

/** Whether a line of code shows what not to do, by the comment above it or else the block's lead-in. */
export function isCounterExample(lines: readonly Line[], number: number): boolean {
  const { fence } = lines[number - 1] ?? {};
  if (!fence) return false;
  for (let at = number; at > number - REACH && lines[at - 1]?.fence === fence; at--) {
    const [comment] = /(?:^|\s)(?:#|\/\/) .*|[❌✅].*/.exec(lines[at - 1]?.text ?? "") ?? [];
    // "Use this, never that" is advice.
    if (comment) return BAN.test(comment.slice(0, 24));
  }
  const words = leadIn(lines, number);
  return BAN.test(words) && !/\b(?:instead|always|but)\b|[,;]/i.test(words);
}

/**
 * The lines that were meant to lie in a sample of Markdown. A fence in the sample closes it early,
 * and the rest then reads as the document's own text.
 */
export const spiltLines = oncePer((document: { text: string }): ReadonlySet<number> => {
  const spilt = new Set<number>();
  let [depth, outer] = [0, ""];
  const lines = linesOf(document);
  const isBlank = (number: number): boolean => !lines[number - 1]?.text.trim();
  for (const { text, number, kind } of lines) {
    const [, mark, language] = FENCE.exec(text) ?? [];
    if (depth > 0 && kind === "prose") spilt.add(number);
    // A fence that opens has its blank line above it, and one that closes has it below.
    if (depth > 0 && mark === outer)
      depth += language || (isBlank(number - 1) && !isBlank(number + 1)) ? 1 : -1;
    else if (depth === 0 && mark && /^(?:md|markdown)$/.test(language ?? ""))
      [depth, outer] = [1, mark];
  }
  // A sample that never ends shows nothing of what was meant.
  return depth > 0 ? new Set() : spilt;
});
