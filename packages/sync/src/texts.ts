import { dirname, resolve } from "node:path";
import { readMark, withoutMark } from "@lorewalk/agents/internal";
import { decodeText, estimateTokens, splitFrontMatter } from "@lorewalk/core";
import { once } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import { oncePerFile } from "@lorewalk/source/internal";

/** One line that does nothing but name another file. */
const POINTERS = [
  /^@(\S+)$/,
  /^(?:(?:see|read|follow) )?\[`?[^\s\]]+\]\((\S+)\)\.?$/i,
  /^(?:(?:see|read|follow) )?[`@]?([\w./-]+\.md)`?\.?$/i,
];
const MAX_POINTER_LENGTH = 4096;

export interface Text {
  /** All of it, with `\n`. */
  whole: string;
  /** Without front matter, sync's own mark, and white space around it. */
  body: string;
  /** The paths that it names, if it has nothing else but headings and comments. */
  pointsAt?: string[];
  /** It has those paths and nothing else, so no word is lost if it goes. */
  isBare: boolean;
  /** It is not valid in its encoding, so a copy would not say the same. */
  isDamaged: boolean;
  mark: ReturnType<typeof readMark>;
  tokens(): number;
}

function pointedAt(lines: readonly string[]): string[] | undefined {
  const paths = lines.map((line) => POINTERS.map((form) => form.exec(line)?.[1]).find(Boolean));
  return paths.length > 0 && paths.every((path) => path !== undefined) ? paths : undefined;
}

/** Those with text, trimmed. */
export const linesOf = (text: string): string[] =>
  text.split("\n").flatMap((line) => line.trim() || []);

const parse = oncePerFile((bytes): Text => {
  const { text: whole, doubtful = false } = decodeText(bytes);
  const own = withoutMark(whole);
  const body = splitFrontMatter(own).body.trim();
  const text = {
    whole,
    body,
    isDamaged: doubtful,
    mark: readMark(whole),
    tokens: once(() => estimateTokens(body)),
  };
  if (own.length > MAX_POINTER_LENGTH) return { ...text, isBare: false };
  const bare = pointedAt(linesOf(own));
  const [first, ...rest] = linesOf(body.replace(/<!--[\s\S]*?-->/g, ""));
  const isTitle = first === undefined || /^# \S+(?: \S+){0,2}$/.test(first);
  const pointsAt = bare ?? pointedAt(isTitle ? rest : [first, ...rest]);
  return { ...text, pointsAt, isBare: bare !== undefined };
});

export function textAt(source: Source, path: string): Text | undefined {
  const file = source.read(path);
  return file.ok ? parse(file.bytes) : undefined;
}

/** The real paths of the files with the text that `path` stands for, through links and pointers. */
export function textsBehind(source: Source, path: string, seen = new Set<string>()): string[] {
  const real = source.realPath(path);
  const text = real && !seen.has(real) && seen.add(real) && textAt(source, real);
  if (!real || !text) return [];
  if (!text.pointsAt) return text.body ? [real] : [];
  return text.pointsAt.flatMap((named) => textsBehind(source, resolve(dirname(real), named), seen));
}

/** Anything else that is imported is data, such as a `package.json`. */
export const isProse = (path: string): boolean => /\.(?:md|markdown|txt|rst|adoc)$/i.test(path);

/** What a guide is known by: its body, so that copies of one count as the same. */
export type TextId = string;

/** A file that is empty, or only points at others, has none. */
export function textIdAt(source: Source, path: string): TextId | undefined {
  const text = textAt(source, path);
  return text?.body && !text.pointsAt ? text.body : undefined;
}
