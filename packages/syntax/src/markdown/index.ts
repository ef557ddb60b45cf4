export { type Block, blocksOf, type Fence } from "./blocks.ts";
export { codeSpansIn, linksIn, type Span, targetsIn, withReplaced } from "./inline.ts";
export { type LexOptions, lexMarkdown, type Token } from "./lexer.ts";
export { type Line, linesOf, MAX_LINE } from "./lines.ts";
export { type Section, sectionsOf } from "./sections.ts";
