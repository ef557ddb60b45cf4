import { createRequire } from "node:module";
import { withTimeLimit } from "@lorewalk/core/internal";
import type * as Marked from "marked";
import { plainList } from "./plain-list.ts";

const require = createRequire(import.meta.url);

/** Quotes, lists and emphasis nested deeper than this are left as text. */
const MAX_NESTING = 100;
/** marked's inline rules take time in delimiters times length. Real paragraphs stay far below. */
const MAX_INLINE_WORK = 20_000_000;
/** The last resort, for inputs that the two bounds above don't catch. */
const TIME_LIMIT_MS = 3000;
const TIME_PER_CHARACTER_MS = 0.001;
/** The timer starts a thread. A short text with nothing that can nest, as `@AGENTS.md`, needs none. */
const TAME = /^[^>[<*_]{0,500}$/;

/** Nor do the blocks of a usual file, in which little nests and no gap is long. */
const MAX_TAME_BLOCKS = 16_000;
const WILD_BLOCKS = /^[ \t>*+\d.)-]{24}|>\s*>|\s{100}/m;

export type Token = Marked.Token;

export interface LexOptions {
  /**
   * Only blocks for which this holds get inline tokens; the others get one `text` token.
   * Inline lexing is most of the cost.
   */
  inlineWhere?: (blockText: string) => boolean;
  /** An HTML block starts only where this holds of the text from there on. */
  htmlWhere?: (rest: string) => boolean;
}

const textToken = (text: string): Marked.Token => ({ type: "text", raw: text, text });

/** Splits `text` into text and code spans only, in linear time. */
function codeSpansOnly(text: string): Marked.Token[] {
  const runs = [...text.matchAll(/`+/g)];
  const closers = new Map<number, number>();
  const nextOfLength = new Map<number, number>();
  for (let i = runs.length - 1; i >= 0; i--) {
    const length = runs[i]?.[0].length as number;
    closers.set(i, nextOfLength.get(length) ?? -1);
    nextOfLength.set(length, i);
  }
  const tokens: Marked.Token[] = [];
  let from = 0;
  for (let i = 0; i < runs.length; i++) {
    const [open, close] = [runs[i], runs[closers.get(i) as number]];
    if (!open || !close) continue;
    const end = close.index + close[0].length;
    const code = text.slice(open.index + open[0].length, close.index);
    tokens.push(textToken(text.slice(from, open.index)));
    tokens.push({ type: "codespan", raw: text.slice(open.index, end), text: code });
    from = end;
    i = closers.get(i) as number;
  }
  return [...tokens, textToken(text.slice(from))];
}

function isTangled(text: string): boolean {
  if (text.length ** 2 <= MAX_INLINE_WORK) return false;
  return (text.match(/[*_[<`]/g)?.length ?? 0) * text.length > MAX_INLINE_WORK;
}

function boundedLexer({ inlineWhere, htmlWhere }: LexOptions): Marked.Lexer {
  const marked: typeof Marked = require("marked");
  const tokenizer = new marked.Tokenizer();
  const lexer = new marked.Lexer({ ...marked.getDefaults(), gfm: false, tokenizer });
  let depth = 0;
  const nested = <Tokens>(lex: () => Tokens): Tokens => {
    depth++;
    const tokens = lex();
    depth--;
    return tokens;
  };
  const blockTokens = lexer.blockTokens.bind(lexer);
  const inlineTokens = lexer.inlineTokens.bind(lexer);
  const append = (tokens: Marked.Token[], more: Marked.Token[]): Marked.TokensList => {
    for (const token of more) tokens.push(token);
    return tokens as Marked.TokensList;
  };
  lexer.blockTokens = (text: string, tokens: Marked.Token[] = [], clipped?: boolean) =>
    depth < MAX_NESTING
      ? (nested(() => blockTokens(text, tokens, clipped)) as Marked.TokensList)
      : append(tokens, codeSpansOnly(text));
  lexer.inlineTokens = (text, tokens = []) => {
    if (inlineWhere && depth === 0 && !inlineWhere(text)) return append(tokens, [textToken(text)]);
    if (depth >= MAX_NESTING || isTangled(text)) return append(tokens, codeSpansOnly(text));
    return nested(() => inlineTokens(text, tokens));
  };
  if (htmlWhere) {
    const html = tokenizer.html.bind(tokenizer);
    tokenizer.html = (text) => (htmlWhere(text) ? html(text) : undefined);
  }
  return lexer;
}

function lexInTime(
  lexer: Marked.Lexer,
  text: string,
  isTame = TAME.test(text),
): Token[] | undefined {
  const timeout = Math.ceil(TIME_LIMIT_MS + text.length * TIME_PER_CHARACTER_MS);
  try {
    return isTame ? lexer.lex(text) : withTimeLimit(timeout, () => lexer.lex(text));
  } catch {
    return undefined;
  }
}

/**
 * marked's tokens for `text`, as CommonMark without GFM. marked loads on first use.
 * In a block too tangled for it, only code spans are recognised. If the whole text defeats it,
 * the result is undefined.
 */
export function lexMarkdown(text: string, options: LexOptions = {}): Token[] | undefined {
  return lexInTime(boundedLexer(options), text);
}

/** Only the blocks, and of HTML only comments. */
export function lexBlocks(text: string, hasShortcuts = true): Token[] | undefined {
  const htmlWhere = (rest: string): boolean => /^ {0,3}<!--/.test(rest);
  const lexer = boundedLexer({ inlineWhere: () => false, htmlWhere });
  // marked drops a link definition that repeats a name, and its lines would go uncounted.
  const tokenizer = lexer.options.tokenizer as Marked.Tokenizer;
  tokenizer.def = () => undefined;
  if (hasShortcuts) {
    const list = tokenizer.list.bind(tokenizer);
    tokenizer.list = (rest) =>
      (lexer.state.lastToken?.type !== "text" && (plainList(rest) as Marked.Tokens.List)) ||
      list(rest);
    // Its pattern is slow to compile and to run, and few texts underline a heading.
    if (!/[^\n]\n[ \t>]*[=-]+[ \t]*(?:\n|$)/.test(text)) tokenizer.lheading = () => undefined;
  }
  return lexInTime(lexer, text, text.length <= MAX_TAME_BLOCKS && !WILD_BLOCKS.test(text));
}
