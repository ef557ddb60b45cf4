import { positionFinder } from "@lorewalk/core/internal";
import { lexMarkdown } from "@lorewalk/syntax/markdown";
import type { Reference } from "../engine/mentions.ts";
import { countNewlines, trimEndOf } from "../engine/text.ts";

export type Tokens = NonNullable<ReturnType<typeof lexMarkdown>>;

const IMPORT = /(?<!\S)@((?:[^\s\\]|\\ ){1,4096})/g;
const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

/** A line that leaves no paragraph open: a blank, a heading, a rule, a fence or a comment. */
const ENDS_BLOCK = /^\s*$|^ {0,3}(?:#{1,6} |[-=]+\s*$|```|~~~)|^<!--/;

/** The marked in Claude Code is older: indented HTML does not interrupt a paragraph there. */
function startsHtml(body: string, rest: string): boolean {
  if (!/^ {1,3}</.test(rest) || !body.endsWith(rest)) return true;
  const end = body.length - rest.length;
  const above = body
    .slice(Math.max(0, end - 4000), end)
    .split("\n")
    .slice(0, -1);
  const block = above.slice(above.findLastIndex((line) => ENDS_BLOCK.test(line)) + 1);
  const isListOrQuote = block.some((line) => /^ {0,3}(?:>|[-*+] |\d+[.)] )/.test(line));
  return isListOrQuote || block.every((line) => /^ *<!--|^(?: {4}|\t)/.test(line));
}

/** Only blocks with an `@` need their inline tokens, which are most of the lexer's cost. */
export function lex(text: string): Tokens | undefined {
  const body = text.replace(/\r\n?/g, "\n");
  return lexMarkdown(body, {
    inlineWhere: (block) => block.includes("@"),
    htmlWhere: (rest) => startsHtml(body, rest),
  });
}

/** Leaves an unclosed comment, and takes linear time where a regular expression would not. */
function withoutComments(html: string): string {
  let rest = "";
  let from = 0;
  for (let open = html.indexOf("<!--"); open >= 0; open = html.indexOf("<!--", from)) {
    const close = html.indexOf("-->", open + 4);
    if (close < 0) break;
    rest += html.slice(from, open);
    from = close + 3;
  }
  return rest + html.slice(from);
}

/** What is left of a block that starts with a comment. Any other token gives nothing. */
export function commentResidue({ type, raw }: Tokens[number]): string | undefined {
  if (type !== "html" || !raw.trimStart().startsWith("<!--") || !raw.includes("-->"))
    return undefined;
  const residue = withoutComments(raw);
  return residue.trim() ? residue : "";
}

function withoutPunctuation(path: string): string {
  const count = (char: string): number => path.split(char).length;
  const surplus = new Map(
    Object.entries(OPENERS).map(([close, open]) => [close, count(close) - count(open)]),
  );
  let bare = trimEndOf(path, ".,;:!?");
  for (let last = bare.slice(-1); (surplus.get(last) ?? 0) > 0; last = bare.slice(-1)) {
    surplus.set(last, (surplus.get(last) as number) - 1);
    bare = trimEndOf(bare.slice(0, -1), ".,;:!?");
  }
  return bare;
}

/** The path that the word after an `@` imports, if it is an import. */
function targetOf(word: string): string | undefined {
  const path = (word.split("#")[0] as string).replaceAll("\\ ", " ").trim();
  const bare = withoutPunctuation(path);
  if (bare !== path && !/\.md$/i.test(bare)) return undefined;
  return /^(?:~\/|\/.|[\w.-])/.test(bare) ? bare : undefined;
}

/** Parent before children. So a list item's raw text, code spans and all, is scanned first. */
function* scannedTexts(tokens: Tokens, inItem = false): Generator<string> {
  for (const token of tokens) {
    if (token.type === "html") yield commentResidue(token) ?? "";
    if (token.type === "code" || token.type === "codespan" || token.type === "image") continue;
    // The marked in Claude Code is older, and makes no paragraphs of a loose item's text.
    if (token.type === "text" || (inItem && token.type === "paragraph")) yield token.text;
    if ("tokens" in token && token.tokens)
      yield* scannedTexts(token.tokens, token.type === "list_item");
    if (token.type === "list") yield* scannedTexts(token.items);
  }
}

/** The imports among `tokens`, each path once. The body starts on line `firstLine` of its file. */
export function importsAmong(tokens: Tokens, firstLine: number): Reference[] {
  const found = new Map<string, Reference>();
  let blockLine = firstLine;
  for (const block of tokens) {
    // Tokens carry no positions, so each word is looked up in its top-level block.
    const positionAt = block.raw.includes("@") ? positionFinder(block.raw) : undefined;
    let from = 0;
    for (const text of positionAt ? scannedTexts([block]) : []) {
      for (const [written, word] of text.matchAll(IMPORT)) {
        const target = targetOf(word as string);
        if (!target || found.has(target)) continue;
        const onward = block.raw.indexOf(written, from);
        from = Math.max(0, onward < 0 ? block.raw.indexOf(written) : onward);
        found.set(target, {
          written,
          target,
          line: blockLine + (positionAt?.(from).line ?? 1) - 1,
        });
      }
    }
    blockLine += countNewlines(block.raw);
  }
  return [...found.values()];
}

/**
 * Every path that the lexer could find imported, and more. Markup can end a word early, so a word
 * also counts up to each character that may be markup.
 */
export function possibleTargets(body: string): string[] {
  const words: string[] = [];
  for (const [, word = ""] of body.matchAll(
    /@(?<=(?:^|[\s*_`[\])>]|\\.)@)(?=((?:[^\s\\]|\\ ){1,4096}))/g,
  )) {
    words.push(word, ...[...word.matchAll(/[*_`[\]<!]/g)].map(({ index }) => word.slice(0, index)));
    // Past this many it is cheaper to lex, and `.` always exists.
    if (words.length > 1000) return ["."];
  }
  return [...new Set(words)].flatMap((word) => targetOf(word) ?? []);
}
