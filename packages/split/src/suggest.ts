/* Savings that take a person's judgement. */
import { estimateTokens } from "@lorewalk/core";
import { groupBy, inWords, plural } from "@lorewalk/core/internal";
import { readText } from "@lorewalk/source";
import { holds, linesIn, type Outline, type Section, sectionAt, textOf } from "./outline.ts";
import type { SourceFile } from "./sources.ts";
import type { Targets } from "./targets.ts";
import type { Span, SplitInput, SplitSuggestion } from "./types.ts";

const PROCEDURE = { steps: 5, tokens: 200 };
const LARGE_IMPORT = 300;
const MIN_REPEAT = 25;
/** With more sections than this in another file, that file is a near-copy, and is named once. */
const MAX_REPEATS = 3;

export function passageOf({ path, outline }: SourceFile, { line, endLine }: Span) {
  const { heading } = sectionAt(outline, line);
  return {
    path,
    line,
    endLine,
    heading,
    tokens: estimateTokens(textOf(outline, { line, endLine })),
  };
}

function stepsIn(outline: Outline, { heading, passages, children, ...span }: Section): number {
  const titles = linesIn(outline, span).filter(({ text }) =>
    /^(?:#+ |\*\*)(?:step|phase) \d/i.test(text),
  );
  const isTask = /^(?:how to|\w+ing)\b|\b(?:process|procedure|steps|workflow|release)\b/i.test(
    heading,
  );
  const listed = Math.max(0, ...passages.map(({ steps }) => steps));
  return Math.max(
    isTask ? listed : 0,
    children.some((child) => child.children.length > 0) ? 0 : titles.length,
  );
}

function procedures(source: SourceFile, targets: Targets): SplitSuggestion[] {
  const { outline } = source;
  const found = outline.sections.flatMap((section): SplitSuggestion[] => {
    const steps =
      section === outline.top || section.depth === 0 || targets.has(section.line)
        ? 0
        : stepsIn(outline, section);
    const passage = steps >= PROCEDURE.steps ? passageOf(source, section) : undefined;
    const reason = `It is a procedure of ${plural(steps, "step")}. As a skill, it would load only when it is needed.`;
    return passage && passage.tokens >= PROCEDURE.tokens
      ? [{ ...passage, kind: "skill", reason }]
      : [];
  });
  return found.filter((one) => !found.some((inner) => inner !== one && holds(one, inner)));
}

function imports(
  { surveyor }: SplitInput,
  source: SourceFile,
  targets: Targets,
): SplitSuggestion[] {
  const found = source.agents
    .flatMap((agent) => surveyor.launch(agent, source.folder).launch)
    .flatMap(({ realPath, importedBy, by, inlined = [] }) => [
      { realPath, importedBy, line: by?.line },
      ...inlined,
    ])
    .filter(({ importedBy }) => importedBy && surveyor.real(importedBy) === source.path)
    .filter(({ realPath }) => surveyor.file(realPath).known[0]?.kind !== "instructions");
  return [...groupBy(found, ({ realPath }) => realPath)].flatMap(([path, [{ line = 1 }]]) => {
    const file = readText(surveyor.source, path);
    const tokens = file.ok ? estimateTokens(file.text) : 0;
    const reason = `It imports ${surveyor.name(path)} into every session. Without the @, an agent would read that when it needs to.`;
    const passage = { ...passageOf(source, { line, endLine: line }), tokens };
    return tokens >= LARGE_IMPORT && !targets.has(line)
      ? { ...passage, kind: "import" as const, reason }
      : [];
  });
}

/** The passages that stand a second time in this file, or in another that a session gets with it. */
function repeats({ surveyor, files }: SplitInput, source: SourceFile): SplitSuggestion[] {
  const { outline, path, folder, agents, copies } = source;
  const folders = [...new Set(files.map((file) => surveyor.file(file).folder))];
  const together = agents.flatMap((agent) =>
    folders.flatMap((cwd) => {
      const sent = surveyor
        .launch(agent, cwd)
        .launch.flatMap((entry) => [entry, ...(entry.inlined ?? [])]);
      return cwd === folder || sent.some(({ realPath }) => realPath === path)
        ? sent.map(({ realPath }) => realPath)
        : [];
    }),
  );
  const homes = new Map<string, string>();
  for (const other of new Set(together.filter((one) => one !== path && !copies.includes(one)))) {
    const file = readText(surveyor.source, other);
    for (const line of file.ok ? file.text.split("\n") : []) homes.set(line.trim(), other);
  }
  const found = outline.sections.flatMap(({ passages }): SplitSuggestion[] | SplitSuggestion => {
    const again = passages.flatMap((passage) => {
      const lines = linesIn(outline, passage)
        .map(({ text }) => text.trim())
        .filter((text) => text.length > 20);
      const others = lines.flatMap((line) => homes.get(line) ?? []);
      for (const line of lines) homes.set(line, homes.get(line) ?? path);
      return others.length > lines.length * 0.7 ? { ...passage, others } : [];
    });
    const tokens = again.reduce((sum, span) => sum + passageOf(source, span).tokens, 0);
    const [first, last] = [again[0], again.at(-1)];
    if (!first || !last || tokens < MIN_REPEAT) return [];
    const others = [...new Set(again.flatMap((one) => one.others))].slice(0, 3);
    const reason = `It loads twice, since it also stands in ${inWords(others.map((one) => surveyor.name(one)))}.`;
    return {
      ...passageOf(source, { line: first.line, endLine: last.endLine }),
      tokens,
      kind: "duplicate" as const,
      reason,
    };
  });
  return [...groupBy(found, ({ reason }) => reason).values()].flatMap((same) => {
    const tokens = same.reduce((sum, one) => sum + one.tokens, 0);
    const reason = `${plural(same.length, "section")} from here on are repeats. ${same[0].reason.replace("It", "Each")}`;
    return same.length > MAX_REPEATS
      ? { ...same[0], endLine: same.at(-1)?.endLine ?? 0, tokens, reason }
      : same;
  });
}

export const suggestionsFor = (
  input: SplitInput,
  source: SourceFile,
  targets: Targets,
): SplitSuggestion[] => [
  ...procedures(source, targets),
  ...imports(input, source, targets),
  ...repeats(input, source),
];
