import { estimateTokens } from "@lorewalk/core";
import { clip, formatCount } from "@lorewalk/core/internal";
import { type Block, blocksOf, type Line, linesOf, sectionsOf } from "@lorewalk/syntax/markdown";
import type { Report } from "../finding.ts";
import type { Document } from "../project.ts";
import { builtIn, reportsOf } from "../rule.ts";

type Repeat = Omit<Report, "path"> & { line: number };

/** Parallel sections share a line or two for good reasons. */
const MIN_PASSAGE = 300;
const MIN_SECTION = 40;

const keyOf = (text: string): string => text.trim().replace(/\s+/g, " ");

const wasted = (text: string, first: number): string =>
  `repeats line ${first}, which wastes about ${formatCount(estimateTokens(text))} tokens.`;

/** Runs of lines that stood earlier in the same order. Code alone is no passage: samples are often alike. */
function* passages(lines: readonly Line[]): Iterable<Repeat & { endLine: number }> {
  const texts = lines.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const keys = texts.map(({ text }) => keyOf(text));
  const firsts = new Map<string, number>();
  for (let at = 0; at < texts.length; ) {
    const first = firsts.get(keys[at] as string);
    if (first === undefined) firsts.set(keys[at] as string, at);
    let length = 0;
    while (first !== undefined && first + length < at && keys[first + length] === keys[at + length])
      length++;
    const run = texts.slice(at, at + length);
    const distinct = new Set(run.flatMap(({ kind, text }) => (kind === "prose" ? text : [])));
    const prose = [...distinct].join("\n");
    if (prose.length >= MIN_PASSAGE) {
      const [line, endLine] = [run[0]?.number ?? 1, run.at(-1)?.number ?? 1];
      const message = `The passage from here to line ${endLine} ${wasted(prose, texts[first ?? 0]?.number ?? 1)}`;
      yield { line, endLine, subject: clip(keys[at] as string), message };
    }
    at += Math.max(1, length);
  }
}

/** Two sections of one name under one heading. */
function* sections(document: Document): Iterable<Repeat> {
  const firsts = new Map<string, { line: number; body: string }>();
  const above: number[] = [];
  for (const { heading, depth, line, endLine } of sectionsOf(document).slice(1)) {
    above.length = depth;
    const key = `${above} ${keyOf(heading)}`;
    above[depth] = line;
    const own = linesOf(document).slice(line, endLine);
    const body = keyOf(own.map(({ text }) => text).join(" "));
    const first = firsts.get(key);
    if (!first) firsts.set(key, { line, body });
    else if (first.body === body && body.length >= MIN_SECTION)
      yield { line, subject: heading, message: `This section ${wasted(body, first.line)}` };
    else if (!/example|good|bad|before|after/i.test(heading)) {
      const message = `The section "${clip(heading)}" is also at line ${first.line}, with other text.`;
      yield { line, subject: heading, severity: "info", message, hint: "Merge the two." };
    }
  }
}

/** A name that one section's lists describe twice. */
function* entries(document: Document, blocks: readonly Block[]): Iterable<Repeat> {
  let firsts = new Map<string, number>();
  for (const block of blocks) {
    if (block.type === "heading") firsts = new Map();
    for (const { line } of block.type === "list" ? block.children : []) {
      const text = linesOf(document)[line - 1]?.text ?? "";
      const [, name] = /^[-*+] `([\w.-]+\/|[\w./-]+\.[a-z]+)`(?::| [-—–]) /.exec(text) ?? [];
      const first = firsts.get(name ?? "");
      if (name) firsts.set(name, first ?? line);
      if (!first) continue;
      const message = `"${name}" is already described at line ${first}.`;
      yield { line, subject: name, severity: "info", message };
    }
  }
}

export const repeatedText = builtIn({
  id: "repeated-text",
  severity: "warning",
  summary: "A passage that stands twice in one file.",
  scope: "file",
  *check(document) {
    if (!/\.(?:md[cx]?|cursorrules)$/i.test(document.path)) return;
    const long = [...passages(linesOf(document))];
    const covered = new Set(
      long.flatMap(({ line, endLine }) =>
        Array.from({ length: endLine - line + 1 }, (_, i) => line + i),
      ),
    );
    const short = [...sections(document), ...entries(document, blocksOf(document) ?? [])];
    const repeats = [
      ...long.map(({ endLine: _, ...repeat }) => repeat),
      ...short.filter(({ line }) => !covered.has(line)),
    ];
    yield* reportsOf(repeats, (repeat) => ({
      path: document.path,
      hint: "Keep one of the two.",
      ...repeat,
    }));
  },
});
