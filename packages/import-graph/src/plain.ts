import { dirname, join, resolve } from "node:path";
import { LIMITS, splitFrontMatter } from "@lorewalk/core";
import { lexMarkdown, type Token } from "@lorewalk/syntax/markdown";
import type { ImportDialect, ImportToken } from "./dialect.ts";

/** An `@` that starts a word, perhaps behind brackets, quotes or emphasis. So no e-mail address. */
const MENTION =
  /@(?<=(?:^|[\s([{>|—–，。、：；（「])[*_~"'“‘«]{0,4}@)((?:\\ |[^\s`<>|"\\]|\\(?=\w)){1,4096})/g;
const PUNCTUATION = new Set(".,;:!?*_~'…”’»。，、；：！？）」");
const OPENERS = "([{";
const CLOSERS = ")]}";

const DOCUMENT = /\.(?:mdx?|mdc|markdown|txt|rst|adoc)$/i;
const OTHER_FILE =
  /\.(?:jsonc?|ya?ml|toml|xml|csv|ini|cfg|conf|html|css|[cm]?tsx?|py|rb|go|rs|java|kt|cs|cpp|sh|sql|proto|graphql|prisma|png|jpe?g|gif|svg|pdf|bin|zip)$/i;

/** `@/lib/x.ts` is a bundler's alias and `@scope/name.js` a package, so neither is certain. */
function isCertain(path: string): boolean {
  if (/^(?:\.\.?|~)\/./.test(path) || DOCUMENT.test(path)) return true;
  return !path.startsWith("/") && (OTHER_FILE.test(path) || /^[^/]+\.[cm]?jsx?$/.test(path));
}

/** Brackets belong to a path only in pairs, as in `app/(home)/x.md`. */
function beforeStrayBracket(word: string): string {
  let open = 0;
  for (let i = 0; i < word.length; i++) {
    if (OPENERS.includes(word.charAt(i))) open++;
    else if (CLOSERS.includes(word.charAt(i)) && --open < 0) return word.slice(0, i);
  }
  return word;
}

function withoutPunctuation(word: string): string {
  let end = word.length;
  while (end > 0 && PUNCTUATION.has(word.charAt(end - 1))) end--;
  return word.slice(0, end);
}

function toToken(start: number, word: string): ImportToken | undefined {
  const plain = withoutPunctuation(beforeStrayBracket(word));
  if (!plain) return undefined;
  const reading = (written: string, length = written.length) => ({
    path: written.replaceAll("\\ ", " "),
    end: start + 1 + length,
  });
  const clause = withoutPunctuation(plain.split(/[,;—–，。、；：]|['’]s$/)[0] as string);
  const readings = [
    reading(plain),
    reading(plain.split("#")[0] as string, plain.length),
    reading(clause),
    reading(word),
  ].filter(({ path }, i, all) => path && all.findIndex((other) => other.path === path) === i);
  return { start, readings, certain: readings.some(({ path }) => isCertain(path)) };
}

/** Private-use characters that carry a mention's number through the lexer, which has no offsets. */
const TAG = /\ue000(\d+)\ue001/g;
const OPAQUE_HTML = /^ {0,3}<(?:!--|pre\b|script\b|style\b)/i;

function collectHidden(tokens: readonly Token[], hidden: Set<number>): void {
  for (const token of tokens) {
    const comment = token.type === "html" && /^\s*<!--[\s\S]*?(?:-->|$)/.exec(token.raw)?.[0];
    const code =
      token.type === "code" ||
      token.type === "codespan" ||
      (token.type === "html" && OPAQUE_HTML.test(token.raw));
    for (const tag of code ? (comment || token.raw).matchAll(TAG) : []) hidden.add(Number(tag[1]));
    if (token.type === "list") collectHidden(token.items, hidden);
    else if ("tokens" in token && token.tokens) collectHidden(token.tokens, hidden);
  }
}

function find(text: string): ImportToken[] | undefined {
  if (!text.includes("@")) return [];
  const bodyStart = text.length - splitFrontMatter(text).body.length;
  const mentions = [...text.matchAll(MENTION)].flatMap((match) =>
    match.index < bodyStart ? [] : (toToken(match.index, match[1] as string) ?? []),
  );
  // With none of these, the text has no code and no comment, and needs no lexer.
  if (mentions.length === 0 || !/[`\t<]|~~~| {4}/.test(text)) return mentions;
  let tagged = "";
  let from = bodyStart;
  mentions.forEach(({ start }, i) => {
    tagged += `${text.slice(from, start).replaceAll("\ue000", "?")}@\ue000${i}\ue001`;
    from = start + 1;
  });
  const tokens = lexMarkdown(tagged + text.slice(from).replaceAll("\ue000", "?"), {
    inlineWhere: (block) => block.includes("\ue000"),
    htmlWhere: (rest) => OPAQUE_HTML.test(rest),
  });
  if (!tokens) return undefined;
  const hidden = new Set<number>();
  collectHidden(tokens, hidden);
  return mentions.filter((_, i) => !hidden.has(i));
}

/**
 * lorewalk's own dialect, with no agent's quirks. Code, comments, front matter and e-mail
 * addresses hold no imports. Punctuation after a path is not part of it. Any name can be imported.
 */
export const plainDialect: ImportDialect = {
  maxHops: LIMITS.importHops,
  find,
  resolve(path, { home, ...importer }) {
    if (path.startsWith("~/")) return home ? [join(home, path.slice(2))] : [];
    // A linked file may have been written for either of its two places.
    return [importer.realPath, importer.path].map((file) => resolve(dirname(file), path));
  },
};
