import { splitFrontMatter } from "@lorewalk/core";
import { once } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import { type Keys, keyLines, parseKeys } from "../engine/rule.ts";
import { countNewlines, textOf, withoutBom } from "../engine/text.ts";

export interface Fault {
  line: number;
  /** Completes "its front matter ...". */
  problem: string;
  remedy: string;
}

export type Parsed = { keys: Keys } | { fault: Fault };

/** The top of a skill or sub-agent. */
export interface Head {
  yaml: string | undefined;
  body: string;
  hasBom: boolean;
  /** The line of each top-level key. */
  lines: Record<string, number>;
  /** As a strict YAML parser has it. */
  strict(): Parsed;
}

function absence(text: string): Fault {
  const opening = /^---[ \t]*\r?$/m.exec(text.slice(0, 2000));
  const after = opening ? text.slice(opening.index + 3, opening.index + 2000) : "";
  if (!opening || !/^\s*[\w-]+:/.test(after)) {
    const remedy = "Start it with a name and a description between two lines of ---.";
    if (text.includes("\0"))
      return { line: 1, problem: "is not UTF-8", remedy: "Save it as UTF-8." };
    return { line: 1, problem: "is missing", remedy };
  }
  if (opening.index === 0)
    return { line: 1, problem: "is never closed", remedy: "End it with a line of ---." };
  const line = countNewlines(text, opening.index) + 1;
  return { line, problem: "does not start on line 1", remedy: "Move it to the very top." };
}

/** Parses as a strict parser does, which takes no key twice. */
export function parseStrictly(yaml: string): Parsed {
  const parsed = parseKeys(yaml);
  const lines = yaml.split("\n");
  if ("fault" in parsed) {
    const { line, message } = parsed.fault;
    const hasColon = /^[\w-]+: +[^"'|>].*: /.test(lines[line - 2] ?? "");
    const problem = hasColon ? 'has an unquoted ": "' : `is not valid YAML (${message})`;
    return {
      fault: { line, problem, remedy: "Put the whole value in quotes, or write it after |." },
    };
  }
  const seen = new Set<string>();
  for (const [i, text] of lines.entries()) {
    const key = /^([\w-]+)[ \t]*:(?:\s|$)/.exec(text)?.[1];
    if (key && seen.has(key))
      return { fault: { line: i + 2, problem: `has "${key}" twice`, remedy: "Keep one of them." } };
    if (key) seen.add(key);
  }
  return parsed;
}

export const headOf = oncePerFile((bytes): Head => {
  const raw = textOf(bytes);
  const text = withoutBom(raw);
  const { yaml, body } = splitFrontMatter(text);
  return {
    yaml,
    body,
    hasBom: text !== raw,
    lines: keyLines(yaml ?? ""),
    strict: once(() => (yaml === undefined ? { fault: absence(text) } : parseStrictly(yaml))),
  };
});

export const BOM_FAULT: Parsed = {
  fault: { line: 1, problem: "follows a byte order mark", remedy: "Save it without the mark." },
};

/** A parser that tries again on what `repair` makes of broken YAML. The first fault is the one told. */
export function withSecondTry(repair: (yaml: string) => string): (bytes: Uint8Array) => Parsed {
  return oncePerFile((bytes) => {
    const { strict, yaml } = headOf(bytes);
    const first = strict();
    const second = "keys" in first || yaml === undefined ? first : parseStrictly(repair(yaml));
    return "keys" in second ? second : first;
  });
}

/** The first line with text, for agents that let it stand in for a description. */
export const firstLineOf = (body: string, pattern = /^[ \t]*(\S.*)/m): string =>
  pattern.exec(body)?.[1]?.trim() ?? "";

export const isTrue = (value: unknown): boolean => value === true || value === "true";

/** A string, or a number as it is written. */
export const scalarOf = (value: unknown): string | undefined =>
  typeof value === "string" || typeof value === "number" ? String(value) : undefined;
