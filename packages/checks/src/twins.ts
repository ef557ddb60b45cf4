import { splitFrontMatter } from "@lorewalk/core";
import { remembered } from "@lorewalk/core/internal";
import type { Project } from "./project.ts";

const MIN_SHARED_LINES = 3;
const MANY_LINES = 15;
const MIN_SHARED_SHARE = 0.6;
const MIN_LINE_LENGTH = 30;
/** A line that more files hold is from a template, and is held against the first of them. */
const MAX_HOLDERS = 4;
/** Copies are expected to differ in whom they address. */
const AGENT_WORDS =
  /\b(?:claude(?: code)?|codex(?: cli)?|gemini(?: cli)?|(?:github )?copilot|cursor|(?:ai |coding )*agents?)\b/gi;

export interface Twin {
  path: string;
  /** Each line of substance, normalised, with where it first stands. */
  lines: Map<string, { number: number; text: string }>;
}

function read(project: Project, path: string): Twin {
  const { body, bodyLine } = splitFrontMatter(project.read(path)?.text ?? "");
  const lines: Twin["lines"] = new Map();
  for (const [i, text] of body.split("\n").entries()) {
    const key = text.trim().replace(AGENT_WORDS, "agent").replace(/\s+/g, " ");
    const isPreamble = i < 4 && (key.startsWith("# ") || key.includes("agent"));
    if (/[\p{L}\p{N}]/u.test(key) && !isPreamble && !lines.has(key))
      lines.set(key, { number: bodyLine + i, text: text.trim() });
  }
  return { path, lines };
}

export const twinOf = (project: Project, path: string): Twin =>
  project.remember("twins", path, () => read(project, path));

/** Whether most of the longer text's lines are in the other too, or a long text has grown out of the other. */
export function areNearCopies(a: Twin, b: Twin): boolean {
  const shared = [...a.lines.keys()].filter((key) => b.lines.has(key)).length;
  const [fewer, more] = [
    Math.min(a.lines.size, b.lines.size),
    Math.max(a.lines.size, b.lines.size),
  ];
  return (
    shared >= Math.max(MIN_SHARED_LINES, MIN_SHARED_SHARE * more) ||
    (shared >= Math.max(MANY_LINES, MIN_SHARED_SHARE * fewer) && shared < fewer)
  );
}

/** What a later file shares with an earlier one. */
export interface Overlap {
  first: string;
  second: string;
  /** The shared lines, as the second has them. */
  lines: { number: number; text: string }[];
}

const longLinesOf = (project: Project, path: string): Overlap["lines"] =>
  project.remember("long-lines", path, () => {
    const { body, bodyLine } = splitFrontMatter(project.read(path)?.text ?? "");
    return body
      .split("\n")
      .map((text, i) => ({ number: bodyLine + i, text: text.trim() }))
      .filter(({ text }) => text.length >= MIN_LINE_LENGTH && /\w/.test(text));
  });

/** The lines of some length that each pair of files shares. */
export function overlapsOf(project: Project, paths: readonly string[]): Overlap[] {
  const holders = new Map<string, string[]>();
  return paths.flatMap((second) => {
    const shared = new Map<string, Overlap["lines"]>();
    for (const line of longLinesOf(project, second)) {
      const earlier = remembered(holders, line.text, () => []);
      if (earlier.at(-1) === second) continue;
      for (const first of earlier) remembered(shared, first, () => []).push(line);
      if (earlier.length < MAX_HOLDERS) earlier.push(second);
    }
    return [...shared].map(([first, lines]) => ({ first, second, lines }));
  });
}
