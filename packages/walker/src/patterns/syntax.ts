import { UsageError } from "@lorewalk/core";

/** Braces multiply, so a short pattern could stand for millions. */
const MAX_ALTERNATIVES = 4096;
const CLOSERS: Record<string, string> = { "{": "}", "(": ")", "[": "]" };

export const ANY_FOLDERS = "**";

/** Whether `text` stands for itself alone. */
export const isPlainText = (text: string): boolean => !/[*?[{(\\]/.test(text);

export const isNegated = (glob: string): boolean => glob.startsWith("!") && !glob.startsWith("!(");

export function refuse(pattern: string, reason: string): never {
  throw new UsageError(`"${pattern}" ${reason}.`);
}

/** Where the group that opens at `from` closes, or -1. */
function closeOf(text: string, from: number): number {
  const opener = text[from] as string;
  // A class holds no groups, and may begin with its own closing bracket.
  if (opener === "[") return text.indexOf("]", from + 2);
  for (let at = from + 1, depth = 1; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === "[") at = Math.max(at, closeOf(text, at));
    else if (text[at] === opener) depth++;
    else if (text[at] === CLOSERS[opener] && --depth === 0) return at;
  }
  return -1;
}

/** Calls `see` for each character outside groups, and for each group with where it closes. */
function scan(text: string, see: (at: number, close?: number) => void): void {
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (!CLOSERS[text[at] as string]) see(at);
    else {
      const close = closeOf(text, at);
      see(at, close);
      at = Math.max(at, close);
    }
  }
}

function splitAt(text: string, mark: string): string[] {
  const cuts = [-1];
  scan(text, (at) => text[at] === mark && cuts.push(at));
  return cuts.map((cut, i) => text.slice(cut + 1, cuts[i + 1]));
}

/** Spells out the first list in braces. A range such as `{1..9}` is left to picomatch. */
function expandFirst(text: string): string[] | undefined {
  let expanded: string[] | undefined;
  scan(text, (at, close = -1) => {
    if (expanded || text[at] !== "{" || close < 0) return;
    const choices = splitAt(text.slice(at + 1, close), ",");
    if (choices.length === 1) return;
    expanded = choices.map((choice) => text.slice(0, at) + choice + text.slice(close + 1));
  });
  return expanded;
}

function checkGroups(pattern: string, text: string): void {
  scan(text, (at, close) => {
    // With no wildcard or list in it, an open bracket is part of a file's name.
    if (close === -1 && /[*?,|]/.test(text)) {
      refuse(pattern, `has a "${text[at]}" that is never closed`);
    }
    if (close !== undefined && close > at && text.slice(at, close).includes("/")) {
      refuse(pattern, `has a "/" inside "${text[at]}". Write such a choice as {a/b,c}`);
    }
  });
}

/** The paths that `text` stands for once its braces are spelt out, each as its segments. */
export function alternativesOf(pattern: string, text = pattern): string[][] {
  if (!/[[{(\\]/.test(text)) return [text.split("/")];
  if (/\\(?:\w|\*\*)/.test(text)) refuse(pattern, 'has a "\\" between folders. Write "/"');
  const done: string[][] = [];
  const waiting = [text];
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    const expanded = expandFirst(next);
    if (expanded) waiting.push(...expanded.reverse());
    else {
      checkGroups(pattern, next);
      done.push(next.split("/"));
    }
    if (done.length + waiting.length > MAX_ALTERNATIVES) {
      refuse(pattern, `stands for more than ${MAX_ALTERNATIVES} patterns`);
    }
  }
  return done;
}
