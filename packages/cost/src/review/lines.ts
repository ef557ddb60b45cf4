import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { targetsIn, withReplaced } from "@lorewalk/syntax/markdown";
import type * as Diff from "diff";
import type { ChangedLine, FileChange, Hunk } from "./types.ts";

const require = createRequire(import.meta.url);

/** Finding the shortest diff is quadratic in its length, so a longer one replaces the whole text. */
const MAX_EDITS = 2000;
const CHANGES = { "+": "added", "-": "removed", " ": "same" } as const;

const hasWords = (line: string): boolean => /[\p{L}\p{N}]/u.test(line);

const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  "#39": "'",
};

/** A line without the space around it, and without the escapes that an agent puts into a rule's text. */
export const plainLine = (line: string): string =>
  line
    .trim()
    .replace(/&(?:amp;)*(amp|lt|gt|quot|apos|#39);/g, (_, name: string) => ENTITIES[name] ?? "");

/** The lines that say something. */
export const linesIn = (text: string): Set<string> =>
  new Set(text.split("\n").flatMap((line) => (hasWords(line) ? plainLine(line) : [])));

export function hunksOf(before: string, after: string): Hunk[] {
  const [was = [], is = []] = [before, after].map((text) =>
    text ? text.replace(/\n$/, "").split("\n") : [],
  );
  const { structuredPatch }: typeof Diff = require("diff");
  const whole = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
  const options = { context: 1, maxEditLength: MAX_EDITS };
  const hunks = structuredPatch("", "", whole(was), whole(is), "", "", options)?.hunks ?? [
    { newStart: 1, lines: [...was.map((line) => `-${line}`), ...is.map((line) => `+${line}`)] },
  ];
  return hunks.map(({ newStart, lines }) => ({
    line: newStart,
    lines: lines.map((line) => ({ change: CHANGES[line[0] as "+"], text: line.slice(1) })),
  }));
}

/** A line with its relative links and imports as the places that they lead to. */
function resolved(path: string, line: string): string {
  const placeOf = (target: string): string =>
    /^(?:[a-z][\w+.-]*:|[/~])/i.test(target)
      ? target
      : join(dirname(path), target.startsWith("#") ? basename(path) + target : target);
  const links = targetsIn(line).map((span) => ({ ...span, insert: placeOf(span.text) }));
  return withReplaced(line, links).replace(/(?<=(?:^|\s)@)\S*[./]\S+/g, placeOf);
}

/** A line that moves keeps its words, or has its links rewritten to lead where they did. */
const keysOf = (path: string, text: string): string[] => [
  ...new Set([text.trim(), resolved(path, text).trim()]),
];

/** Marks the runs of lines that left one of `files` and entered another. */
export function markMoves(files: readonly FileChange[]): void {
  const places = { added: new Map<string, string[]>(), removed: new Map<string, string[]>() };
  for (const { path, hunks } of files) {
    for (const { change, text } of hunks.flatMap(({ lines }) => lines)) {
      if (change === "same" || !hasWords(text)) continue;
      for (const key of keysOf(path, text))
        if (!places[change].get(key)?.push(path)) places[change].set(key, [path]);
    }
  }
  for (const { path, hunks } of files) {
    const otherEnd = ({ change, text }: ChangedLine): string | undefined => {
      if (change === "same") return undefined;
      const others = places[change === "added" ? "removed" : "added"];
      const paths = keysOf(path, text).flatMap((key) => others.get(key) ?? []);
      return paths.includes(path) ? undefined : paths[0];
    };
    for (const { lines } of hunks) {
      for (let start = 0, end = 1; start < lines.length; start = end++) {
        const first = lines[start] as ChangedLine;
        const other = otherEnd(first);
        if (!other) continue;
        const goesAlong = (line: ChangedLine | undefined): boolean =>
          line?.change === first.change && (!hasWords(line.text) || otherEnd(line) === other);
        while (goesAlong(lines[end])) end++;
        const run = lines.slice(start, end);
        // Unrelated files share headings.
        if (run.some(({ text }) => hasWords(text) && !text.startsWith("#")))
          for (const line of run) line.moved = other;
      }
    }
  }
}
