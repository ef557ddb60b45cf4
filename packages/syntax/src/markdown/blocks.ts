import { splitFrontMatter } from "@lorewalk/core";
import { oncePer } from "@lorewalk/core/internal";
import { lexBlocks, type Token } from "./lexer.ts";

/** What is known of a block of code. */
export interface Fence {
  line: number;
  /** In lower case, and empty if none is named. */
  language: string;
  /** The backticks or tildes that open it. Indented code has none. */
  mark: string;
  isClosed: boolean;
}

/** Lines are counted from 1, and `endLine` is the last one that is not blank. */
export type Block = { line: number; endLine: number } & (
  | { type: "front-matter" | "paragraph" | "comment" | "rule" }
  | { type: "heading"; depth: number; text: string }
  | { type: "code"; fence: Fence }
  | { type: "list" | "item" | "quote"; children: Block[] }
);

function newlinesIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function fenceOf(raw: string, line: number): Fence {
  const [, mark = "", language = ""] = /^ {0,3}(`{3,}|~{3,})[ \t]*([\w-]*)/.exec(raw) ?? [];
  const last = raw.slice(raw.lastIndexOf("\n") + 1).trim();
  const isClosed = !mark || (raw.includes("\n") && last.startsWith(mark) && /^[`~]+$/.test(last));
  return { line, language: language.toLowerCase(), mark, isClosed };
}

function blockOf(token: Token, line: number): Block {
  const raw = token.raw.trimEnd();
  const place = { line, endLine: line + newlinesIn(raw) };
  switch (token.type) {
    case "heading":
      return { ...place, type: "heading", depth: token.depth, text: token.text };
    case "code":
      return { ...place, type: "code", fence: fenceOf(raw, line) };
    case "html":
      return { ...place, type: "comment" };
    case "hr":
      return { ...place, type: "rule" };
    case "list":
      return { ...place, type: "list", children: placed(token.items, line) };
    case "list_item":
      return { ...place, type: "item", children: placed(token.tokens ?? [], line) };
    case "blockquote":
      return { ...place, type: "quote", children: placed(token.tokens ?? [], line) };
    default:
      return { ...place, type: "paragraph" };
  }
}

/** marked gives no positions, but a token's raw text keeps its line ends at every depth. */
function placed(tokens: readonly Token[], firstLine: number): Block[] {
  const blocks: Block[] = [];
  let line = firstLine;
  for (const token of tokens) {
    if (token.raw.trim()) blocks.push(blockOf(token, line));
    line += newlinesIn(token.raw);
  }
  return blocks;
}

/**
 * The blocks of a text with `\n` line ends, by CommonMark. A table is a paragraph, and so is a tag:
 * instruction files wrap Markdown in tags such as `<rules>`. Nothing, if the text defeats the lexer.
 */
export const blocksOf = oncePer(({ text }: { text: string }): Block[] | undefined => {
  const { body, bodyLine } = splitFrontMatter(text);
  const tokens = lexBlocks(body);
  const head: Block[] = [{ type: "front-matter", line: 1, endLine: bodyLine - 1 }];
  return tokens && [...(bodyLine > 1 ? head : []), ...placed(tokens, bodyLine)];
});
