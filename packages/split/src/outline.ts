/* A Markdown text as the parts that can move: sections, their passages, and the items of lists. */
import { type Block, blocksOf, type Line, linesOf } from "@lorewalk/syntax/markdown";
import type { Span } from "./types.ts";

/** Blocks that are read together, such as a sentence and the list or code that it introduces. */
export interface Passage extends Span {
  /** Those of its list, if it has one and their order does not matter. */
  items: Span[];
  /** How many items its numbered lists have. */
  steps: number;
}

/** It spans its heading, its own passages and its subsections. */
export interface Section extends Span {
  heading: string;
  /** 0 for the whole text, which has no heading. */
  depth: number;
  /** The first line after the heading. */
  bodyLine: number;
  passages: Passage[];
  children: Section[];
  parent: Section | undefined;
}

export interface Outline {
  lines: readonly Line[];
  /** The whole text, or its title's section if that is all there is. */
  top: Section;
  /** In order, the whole text first. */
  sections: Section[];
}

export const numbersIn = ({ line, endLine }: Span): number[] =>
  Array.from({ length: Math.max(0, endLine - line + 1) }, (_, i) => line + i);

export const linesIn = ({ lines }: Outline, { line, endLine }: Span): readonly Line[] =>
  lines.slice(line - 1, endLine);

export const textOf = (outline: Outline, span: Span): string =>
  linesIn(outline, span)
    .map(({ text }) => text)
    .join("\n");

export const holds = (outer: Span, inner: Span): boolean =>
  outer.line <= inner.line && inner.endLine <= outer.endLine;

/** The innermost section that has `line`. */
export const sectionAt = ({ sections }: Outline, line: number): Section =>
  sections.findLast((section) => section.line <= line) ?? (sections[0] as Section);

/** Those of the outermost sections in `span` that lie outside the one in which it starts. */
export function laterHeadingsIn(outline: Outline, { line, endLine }: Span): string[] {
  let last = sectionAt(outline, line);
  return outline.sections.flatMap((section) => {
    if (section.line <= last.endLine || section.line > endLine) return [];
    last = section;
    return section.heading;
  });
}

/** `section` and those around it, the outermost first, without the title or the file's name. */
export const chainOf = (outline: Outline, section: Section): Section[] =>
  section === outline.top ||
  !section.parent ||
  (/^[\w-]+\.md$/.test(section.heading) && section.depth === 1)
    ? []
    : [...chainOf(outline, section.parent), section];

const INTRODUCES = /(?:[:：]\W{0,3}|^\*\*[^*]+\*\*)$/;

function addBlock(section: Section, block: Block, lines: readonly Line[]): void {
  const textAt = (line: number): string => lines[line - 1]?.text.trim() ?? "";
  const last = section.passages.at(-1);
  const isProse = block.type === "paragraph" && !textAt(block.line).startsWith("|");
  const goesOn = last && (!isProse || INTRODUCES.test(textAt(last.endLine)));
  const passage = goesOn ? last : { line: block.line, endLine: 0, items: [], steps: 0 };
  if (!goesOn) section.passages.push(passage);
  passage.endLine = block.endLine;
  // What follows a list may belong to its last item.
  if (block.type !== "list") passage.items = [];
  else if (/^\d/.test(textAt(block.line))) passage.steps += block.children.length;
  else for (const { line, endLine } of block.children) passage.items.push({ line, endLine });
}

/** Nothing, if the text defeats the lexer. */
export function outlineOf(document: { text: string }): Outline | undefined {
  const blocks = blocksOf(document);
  if (!blocks) return undefined;
  const lines = linesOf(document);
  const open = (heading: string, depth: number, { line, endLine }: Span, parent?: Section) => {
    const parts = { passages: [], children: [], parent };
    return { heading, depth, line, endLine, bodyLine: endLine + 1, ...parts } as Section;
  };
  const whole = open("", 0, { line: 1, endLine: 0 });
  const sections = [whole];
  let current = whole;
  // Several in a row are the comments of commands that stand in no code block.
  const hasHash = (line: number): boolean => lines[line - 1]?.text.startsWith("# ") === true;
  const isComment = ({ line }: Span): boolean =>
    current.depth > 1 && hasHash(line) && (hasHash(line - 1) || hasHash(line + 1));
  for (const block of blocks) {
    if (block.type === "heading" && !isComment(block)) {
      while (current.depth >= block.depth) current = current.parent as Section;
      current = open(block.text.replaceAll("\n", " "), block.depth, block, current);
      current.parent?.children.push(current);
      sections.push(current);
    } else if (block.type !== "front-matter" && block.type !== "rule")
      addBlock(current, block, lines);
    for (let at: Section | undefined = current; at; at = at.parent) at.endLine = block.endLine;
  }
  const [first, second] = whole.children;
  return { lines, sections, top: first?.depth === 1 && !second ? first : whole };
}
