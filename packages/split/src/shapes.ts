/* What the form of a text says about it, in any language. */
import { codeSpansIn, type Line } from "@lorewalk/syntax/markdown";

const SHELL = /^(?:(?:ba|z)?sh|shell|console|powershell|pwsh)$/;
const ROW = /^\s*(?:[-*+|]|\d+\.) /;
/** At the start of an item, or of any cell. */
const LEADS_ON = /(?:^|\|)[^|]{0,60}(?:\]\(|https?:\/\/|\.mdx?\b)/;
const VERSION_CONTROL =
  /^\W*(?:git (?:commit|push|tag|checkout|switch|rebase|worktree|clone)|gh (?:pr|release)) /;
/** These make up a good part of any English text, however terse. */
const ENGLISH =
  /\b(?:the|and|of|with|that|this|when|for|are|from|not|must|should|use|to|is|it|or|be)\b/gi;
/** Where words are not set apart, two characters count as one. */
const WORDS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|\p{Ll}{2,}|\p{Lo}+/gu;

const sizeOf = (lines: readonly Line[]): number =>
  lines.reduce((sum, { text }) => sum + text.trim().length, 0);

export const isShell = ({ kind, fence }: Line): boolean =>
  kind === "code" && SHELL.test(fence?.language ?? "");

export const rowsIn = (lines: readonly Line[]): Line[] =>
  lines.filter(({ kind, text }) => kind === "prose" && ROW.test(text));

export const drawsTree = (lines: readonly Line[]): boolean =>
  lines.filter(({ text, kind }) => kind === "code" && /[├└]─|^\s*[\w.-]+\/\s*(?:#|$)/.test(text))
    .length >= 4;

/** A table of contents, or a list of further reading. */
export function isIndex(lines: readonly Line[]): boolean {
  const links = rowsIn(lines).filter(({ text }) => LEADS_ON.test(text));
  return links.length > 2 && sizeOf(links) > 0.6 * sizeOf(lines);
}

/** It is mostly commands, or is about commits. Such work starts before any file is read. */
export function isRoutine(lines: readonly Line[]): boolean {
  const commits = lines.filter(({ kind, text }) =>
    (kind === "code" ? [{ text }] : codeSpansIn(text)).some((code) =>
      VERSION_CONTROL.test(`${code.text} `),
    ),
  );
  return (
    sizeOf(lines.filter(isShell)) > 0.4 * sizeOf(lines) || commits.length * 1500 > sizeOf(lines)
  );
}

/** Whether there is prose enough to tell that it is not English. */
export function isForeign(lines: readonly Line[]): boolean {
  const prose = lines
    .filter(({ kind }) => kind === "prose")
    .map(({ text }) => text.replace(/`[^`]*`|\]\([^)]*\)/g, ""))
    .join("\n");
  const words = prose.match(WORDS)?.length ?? 0;
  return words >= 20 && (prose.match(ENGLISH)?.length ?? 0) < 0.04 * words;
}

/** A line in another script, which may stand in an English text. */
export const isInOtherScript = ({ text }: Line): boolean =>
  (text.match(/[^\P{L}\p{sc=Latin}]/gu)?.length ?? 0) >= 4;
