/* The edits that make one file's moves. */
import { basename, join } from "node:path";
import { isFixtureFolder } from "@lorewalk/agents/internal";
import { groupBy } from "@lorewalk/core/internal";
import type { Replacement } from "@lorewalk/edits";
import { readText } from "@lorewalk/source";
import { type Line, linesOf } from "@lorewalk/syntax/markdown";
import type { Destination } from "./destinations.ts";
import { type Anchors, anchorsIn, Relinker, slugger } from "./links.ts";
import { chainOf, holds, linesIn, numbersIn, type Outline, sectionAt } from "./outline.ts";
import { isPointer, needsPointer, pointerTo } from "./pointers.ts";
import { isGenerated, type SourceFile } from "./sources.ts";
import { elementsIn, managedIn } from "./stays.ts";
import { definitionsIn, isBlank, type Run, runsOf, type Targets } from "./targets.ts";
import type { SplitInput } from "./types.ts";

export interface Addition {
  to: Destination;
  /** With `\n`, and one at the end. */
  text: string;
  /** The lines of the split file that bring an import here. */
  imports: number[];
  pointer: string | undefined;
}

export interface Rewrite {
  additions: Addition[];
  /** In the file itself, its copies, and the files that link to its headings. */
  replacements: Map<string, Replacement[]>;
}

const GAP: Line = { text: "", number: 0, kind: "other", heading: "", isHeading: false };
const ITEM = /^[-*+] /;

/** The lines of `runs`, each under the headings that it stood under, and the definitions that they use. */
function linesFor(outline: Outline, runs: readonly Run[]): Line[] {
  const lines: Line[] = [];
  let last: Run | undefined;
  for (const run of runs) {
    const open = last ? chainOf(outline, sectionAt(outline, last.endLine)) : [];
    const heads = chainOf(outline, sectionAt(outline, run.line)).filter(
      (section) => section.line < run.line && !open.includes(section),
    );
    const own = linesIn(outline, run);
    const isSameList =
      heads.length === 0 && [lines.at(-1), own[0]].every((line) => ITEM.test(line?.text ?? ""));
    if (last && !isSameList) lines.push(GAP);
    for (const { line, bodyLine } of heads)
      lines.push(...linesIn(outline, { line, endLine: bodyLine - 1 }), GAP);
    for (const line of own) lines.push(line);
    last = run;
  }
  const has = new Set(lines.map(({ number }) => number));
  const lacked = definitionsIn(outline).filter(
    ({ line, users }) => !has.has(line) && users.some((user) => has.has(user)),
  );
  return [...lines, ...lacked.flatMap(({ line }) => [GAP, outline.lines[line - 1] as Line])];
}

/** With the blank lines that would be left over. */
function removedLines({ lines }: Outline, runs: readonly Run[]): Set<number> {
  const removed = new Set(runs.flatMap(numbersIn));
  // A run's own last line end is not a line.
  const count = lines.at(-1)?.text === "" ? lines.length - 1 : lines.length;
  const blanks: number[] = [];
  let [isAfterRun, isAfterBlank] = [false, true];
  for (const { number, text } of lines.slice(0, count)) {
    if (removed.has(number)) isAfterRun = true;
    else if (!isBlank(text)) [isAfterRun, isAfterBlank, blanks.length] = [false, false, 0];
    else if (isAfterRun && isAfterBlank) removed.add(number);
    else {
      isAfterBlank = true;
      blanks.push(number);
    }
  }
  for (const number of isAfterRun ? blanks : []) removed.add(number);
  return removed;
}

function anchorsOf(
  { outline, path }: SourceFile,
  files: ReadonlyMap<string, readonly Line[]>,
  targets: Targets,
): Anchors {
  const names = new Map<string, string>();
  for (const [file, lines] of files) {
    const slugOf = slugger();
    for (const line of lines.filter(({ isHeading }) => isHeading)) {
      const name = slugOf(line.heading);
      if (line === outline.lines[line.number - 1]) names.set(`${line.number} ${file}`, name);
    }
  }
  const slugOf = slugger();
  return new Map(
    outline.lines.flatMap(({ number, text, isHeading, heading, kind }) => {
      const home = targets.get(number)?.to.path ?? path;
      const own = (kind === "prose" ? anchorsIn(text) : []).map(
        (name) => [name, { path: home, name }] as const,
      );
      const old = isHeading ? slugOf(heading) : undefined;
      const name = names.get(`${number} ${home}`) ?? old ?? "";
      return old === undefined ? own : [[old, { path: home, name }] as const, ...own];
    }),
  );
}

/** Pointers stand above the first section, where no cap cuts them off. */
function pointersIn(
  outline: Outline,
  removed: ReadonlySet<number>,
  pointers: readonly string[],
): Replacement[] {
  const { lines, top } = outline;
  const fresh = pointers.filter((pointer) => lines.every(({ text }) => text !== pointer));
  if (fresh.length === 0) return [];
  const block = fresh.map((pointer) => `${pointer}\n`).join("");
  const earlier = lines.find(({ text, kind }) => kind === "prose" && isPointer(text));
  if (earlier) return [{ line: earlier.number, column: 1, remove: "", insert: block }];
  const [, first, second] = outline.sections;
  // Of several titles, the first is that of the file.
  const isTitled = top.depth === 0 && top.passages.length === 0 && first?.depth === 1;
  const start =
    ((isTitled ? second : top.children[0]) ?? top.passages.at(1) ?? top.passages[0])?.line ?? 1;
  const around = [...managedIn(outline), ...elementsIn(outline)].filter((span) =>
    holds(span, { line: start, endLine: start }),
  );
  const line = Math.min(start, ...around.map((span) => span.line));
  const stays = ({ number }: Line): boolean => !removed.has(number);
  const before = lines.slice(0, line - 1).findLast(stays);
  const isLast = lines.slice(line - 1).every((one) => !stays(one) || isBlank(one.text));
  const insert = `${isBlank(before?.text) ? "" : "\n"}${block}${isLast ? "" : "\n"}`;
  return [{ line, column: 1, remove: "", insert }];
}

const relinked = (relinker: Relinker, lines: readonly Line[], path: string): Replacement[] =>
  lines.flatMap((line) => {
    const insert = line.kind === "prose" ? relinker.line(line, path, path) : line.text;
    return insert === line.text ? [] : { line: line.number, column: 1, remove: line.text, insert };
  });

/** The repository's own documents that may link to a heading of `source`. */
export function referrersOf(input: SplitInput, source: SourceFile): string[] {
  const { surveyor, files } = input;
  const { root } = surveyor;
  const names = [source.path, ...files.filter((path) => surveyor.real(path) === source.path)];
  const marks = [...new Set(names.map((path) => `${basename(path)}#`))];
  return input
    .listFiles()
    .filter((route) => /\.md[cx]?$/.test(route))
    .filter((route) => {
      const bytes = Buffer.from(input.readSource(route, 2 ** 20) ?? []);
      return marks.some((mark) => bytes.includes(mark)) && !isGenerated(bytes.toString());
    })
    .map((route) => join(root, route))
    .filter(
      (path) => path === surveyor.real(path) && ![source.path, ...source.copies].includes(path),
    )
    .filter((path) => !isFixtureFolder(surveyor.file(path).folder, root));
}

/** Of the lines that leave, only those in `written` are added anywhere. Another file brings the rest. */
export function rewrite(
  { surveyor }: SplitInput,
  source: SourceFile,
  targets: Targets,
  { referrers = [], written = targets }: { referrers?: readonly string[]; written?: Targets } = {},
): Rewrite {
  const { outline, path } = source;
  const linesAt = (file: string): Line[] => {
    const read = readText(surveyor.source, file);
    return read.ok ? linesOf(read) : [];
  };
  const runs = runsOf(outline, targets);
  const removed = removedLines(outline, runs);
  const left = outline.lines.filter(({ number }) => !removed.has(number));
  const fresh = groupBy(runsOf(outline, written), ({ target }) => target.to.path);
  const groups = [...groupBy(runs, ({ target }) => target.to.path).values()].map((own) => ({
    to: own[0].target.to,
    lines: linesFor(outline, fresh.get(own[0].target.to.path) ?? []),
  }));
  const files = groups.map(({ to, lines }) => [to.path, [...linesAt(to.path), ...lines]] as const);
  const relinker = new Relinker(
    surveyor.source,
    source,
    anchorsOf(source, new Map([[path, left], ...files]), targets),
  );
  const additions = groups.map(({ to, lines }): Addition => {
    const isPointed = source.agents.some((id) => needsPointer(surveyor.catalog.agent(id), to));
    const texts = lines.map((line) =>
      line.kind === "prose" ? relinker.line(line, path, to.path) : line.text,
    );
    return {
      to,
      text: texts.map((text) => `${text}\n`).join(""),
      imports: lines.flatMap(({ number }) => (relinker.hasImport(number) ? number : [])),
      pointer: isPointed ? pointerTo(to, source.folder) : undefined,
    };
  });
  const own = [
    ...pointersIn(outline, removed, additions.flatMap(({ pointer }) => pointer ?? []).sort()),
    ...relinked(relinker, left, path),
    ...[...removed].map((line): Replacement => {
      const remove = `${outline.lines[line - 1]?.text}${line < outline.lines.length ? "\n" : ""}`;
      return { line, column: 1, remove, insert: "" };
    }),
  ];
  const replacements = new Map([path, ...source.copies].map((file) => [file, own]));
  for (const file of referrers) replacements.set(file, relinked(relinker, linesAt(file), file));
  return { additions, replacements };
}
