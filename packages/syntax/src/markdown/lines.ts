import { oncePer } from "@lorewalk/core/internal";
import { type Block, blocksOf, type Fence } from "./blocks.ts";

export interface Line {
  text: string;
  /** Counted from 1. */
  number: number;
  /** Front matter, comments and the fences around code are `other`. */
  kind: "prose" | "code" | "other";
  /** The nearest heading, on this line or above it. */
  heading: string;
  isHeading: boolean;
  /** The block of code that it is in, or opens or closes. Its lines share the object. */
  fence?: Fence;
}

/** Longer lines are data, and some patterns would take quadratic time on them. */
export const MAX_LINE = 8000;

function mark(lines: readonly Line[], block: Block): void {
  if ("children" in block) {
    for (const child of block.children) mark(lines, child);
    return;
  }
  if (block.type === "paragraph" || block.type === "rule") return;
  for (const line of lines.slice(block.line - 1, block.endLine)) {
    const isFirst = line.number === block.line;
    if (block.type === "heading") {
      if (isFirst) Object.assign(line, { isHeading: true, heading: block.text });
    } else if (block.type === "code") {
      const { fence } = block;
      const isEdge = fence.mark && (isFirst || (fence.isClosed && line.number === block.endLine));
      Object.assign(line, { kind: isEdge ? "other" : "code", fence });
    } else line.kind = "other";
  }
}

/** What each line of a Markdown text is. If the text defeats the lexer, all are `other`. */
export const linesOf = oncePer((document: { text: string }): Line[] => {
  const blocks = blocksOf(document);
  const kind = blocks ? "prose" : "other";
  const lines = document.text
    .split("\n")
    .map((text, i): Line => ({ text, number: i + 1, kind, heading: "", isHeading: false }));
  for (const block of blocks ?? []) mark(lines, block);
  let heading = "";
  for (const line of lines) {
    if (line.isHeading) heading = line.heading;
    line.heading = heading;
    if (line.text.length > MAX_LINE) line.kind = "other";
  }
  return lines;
});
