import type { AgentId, Entry } from "@lorewalk/agents";
import type { Survey } from "@lorewalk/agents/internal";
import { decodeText, estimateTokens } from "@lorewalk/core";
import { comparePaths } from "@lorewalk/core/internal";
import { readText, type Source } from "@lorewalk/source";
import { oncePerFile } from "@lorewalk/source/internal";
import { sectionsOf as markdownSections } from "@lorewalk/syntax/markdown";
import type { CostlySection } from "./types.ts";

/** One way in which a file arrives, and where it does. */
interface Arrival extends Pick<Entry, "cut" | "stripped"> {
  folders: Set<string>;
  agents: Set<AgentId>;
}

interface Section {
  line: number;
  heading: string;
  /** With their ends. */
  lines: string[];
  text: string;
  /** Its estimate, which serves every agent that gets it whole. */
  tokens: number;
}

const sectionsIn = oncePerFile((bytes): Section[] => {
  const document = decodeText(bytes);
  const lines = document.text.split(/(?<=\n)/);
  return markdownSections(document).map(({ line, endLine, heading }) => {
    const own = lines.slice(line - 1, endLine);
    const whole = own.join("");
    return { line, heading, lines: own, text: whole, tokens: estimateTokens(whole) };
  });
});

function arrivalsIn({ starts }: Survey): Map<string, Map<string, Arrival>> {
  const files = new Map<string, Map<string, Arrival>>();
  for (const { agent, directory, launch } of starts) {
    for (const file of launch.flatMap((entry): Partial<Entry>[] =>
      entry.inline ? [] : [entry, ...(entry.inlined ?? [])],
    )) {
      const { realPath = "", cut, stripped } = file;
      const ways = files.get(realPath) ?? new Map<string, Arrival>();
      const key = `${cut?.line} ${stripped?.length}`;
      const way = ways.get(key) ?? { cut, stripped, folders: new Set(), agents: new Set() };
      way.folders.add(directory);
      way.agents.add(agent);
      files.set(realPath, ways.set(key, way));
    }
  }
  return files;
}

function arrives({ cut, stripped = [] }: Arrival, line: number): boolean {
  return (
    line < (cut?.line ?? Infinity) &&
    !stripped.some((part) => part.line <= line && line <= part.endLine)
  );
}

function textOf({ line, lines, text }: Section, way: Arrival): string {
  if (!way.cut && !way.stripped) return text;
  return lines.filter((_, at) => arrives(way, line + at)).join("");
}

/** The sections that load at launch, by their tokens times the folders that load them. */
export function sectionsOf(
  survey: Survey,
  source: Source,
  countTokens?: (text: string) => number,
): CostlySection[] {
  const sections = [...arrivalsIn(survey)].flatMap(([path, ways]) => {
    const file = readText(source, path);
    return (file.ok ? sectionsIn(file.bytes) : []).flatMap((section) => {
      const { line, heading } = section;
      const sent = [...ways.values()]
        .map((way) => ({ way, text: textOf(section, way) }))
        .filter(({ text }) => text.trim());
      if (sent.length === 0) return [];
      const count = (text: string): number =>
        countTokens?.(text) ?? (text === section.text ? section.tokens : estimateTokens(text));
      const tokens = Math.max(...sent.map(({ text }) => count(text)));
      const folders = new Set(sent.flatMap(({ way }) => [...way.folders])).size;
      return {
        path,
        line,
        heading,
        tokens,
        folders,
        agents: [...new Set(sent.flatMap(({ way }) => [...way.agents]))],
      };
    });
  });
  return sections.sort(
    (a, b) =>
      b.tokens * b.folders - a.tokens * a.folders ||
      comparePaths(a.path, b.path) ||
      a.line - b.line,
  );
}
