import { once, positionFinder } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import type { Reference } from "../engine/mentions.ts";
import { frontMatterSpan } from "../engine/rule.ts";
import { countNewlines, textOf, withoutBom } from "../engine/text.ts";
import type { Stripped } from "../types.ts";
import { hasPlainImports, plainBlocks } from "./shortcut.ts";
import { commentResidue, importsAmong, lex, possibleTargets, type Tokens } from "./syntax.ts";

/** A file as Claude Code reads it. */
export interface Document {
  /** Its first line is line 2 of the file. */
  frontMatter: string | undefined;
  /** Without front matter and block comments. */
  text: string;
  trimmed: string;
  stripped: Stripped[];
  /** The line of the file that holds `offset` of `text`. */
  lineAt(offset: number): number;
  /** A superset of its imports' paths. If none of them matters, the lexer need not load. */
  possibleTargets: readonly string[];
  /** Undefined if the lexer gave up. */
  imports(): Reference[] | undefined;
}

/** Front matter ends at the next `---` anywhere, even in the middle of a line. */
export function splitOff(raw: string): { frontMatter?: string; body: string } {
  const opening = /^---[^\S\n]*\n/.exec(raw)?.[0].length;
  const closing = opening ? raw.indexOf("---", opening) : -1;
  if (closing < 0) return { body: raw };
  return { frontMatter: raw.slice(opening, closing), body: raw.slice(closing + 3).trimStart() };
}

interface Bare {
  text: string;
  /** From each offset of `text` on, so many more lines have been removed. */
  gaps: { offset: number; lines: number }[];
}

export function stripComments(tokens: Tokens): Bare {
  const stripped: Bare = { text: "", gaps: [] };
  for (const token of tokens) {
    const kept = commentResidue(token) ?? token.raw;
    const lines = kept === token.raw ? 0 : countNewlines(token.raw) - countNewlines(kept);
    if (lines > 0) stripped.gaps.push({ offset: stripped.text.length, lines });
    stripped.text += kept;
  }
  return stripped;
}

function commentSpans(tokens: Tokens, firstLine: number): Stripped[] {
  const whole = once(() => positionFinder(tokens.map(({ raw }) => raw).join("")));
  let offset = 0;
  return tokens.flatMap((token) => {
    const start = offset;
    offset += token.raw.length;
    if ((commentResidue(token) ?? token.raw) === token.raw) return [];
    return [...token.raw.matchAll(/<!--[\s\S]*?(?:-->|$)/g)].flatMap(
      ({ 0: text, index }): Stripped[] => {
        const [from, to] = [whole()(start + index), whole()(start + index + text.length)];
        const span = {
          line: from.line + firstLine - 1,
          column: from.column,
          endLine: to.line + firstLine - 1,
          endColumn: to.column,
        };
        return text.endsWith("-->") ? [{ what: "comment", ...span }] : [];
      },
    );
  });
}

export const documentOf = oncePerFile((bytes): Document => {
  const raw = withoutBom(textOf(bytes));
  const { frontMatter, body } = splitOff(raw);
  const firstLine = countNewlines(raw, raw.length - body.length) + 1;
  const blocks = once(() => plainBlocks(body));
  const lexed = once(() => lex(body));
  const tokens = body.includes("<!--") ? (blocks() ?? lexed()) : undefined;
  const { text, gaps } = tokens ? stripComments(tokens) : { text: body, gaps: [] };
  return {
    frontMatter,
    text,
    trimmed: text.trim(),
    stripped: [...frontMatterSpan(frontMatter), ...commentSpans(tokens ?? [], firstLine)],
    lineAt: (offset) =>
      gaps.reduce(
        (line, gap) => line + (gap.offset <= offset ? gap.lines : 0),
        firstLine + countNewlines(text, offset),
      ),
    possibleTargets: possibleTargets(body),
    imports: once(() => {
      const plain = blocks();
      const from = plain && hasPlainImports(plain) ? plain : lexed();
      return from && importsAmong(from, firstLine);
    }),
  };
});
