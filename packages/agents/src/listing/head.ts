import { parseYaml, splitFrontMatter } from "@lorewalk/core";
import { isRecord, once } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import { type Keys, keyLines, keysByLine, parseKeys } from "../engine/rule.ts";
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
  // One in a block of code is a sample.
  const fences = text.slice(0, opening?.index ?? 0).match(/^ *(?:```|~~~)/gm)?.length ?? 0;
  const isSample = fences % 2 === 1 && !/^\s*(?:```|~~~)/.test(text);
  if (!opening || isSample || !/^\s*[\w-]+:/.test(after)) {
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

/** A key that stands twice in one map. With `only`, just those at the top level count. */
function repeatedKey(yaml: string, only?: readonly string[]): Fault | undefined {
  const seen = new Set<string>();
  let mayBeNested = false;
  for (const [i, text] of yaml.split("\n").entries()) {
    const [, indent = "", key] = /^( *)([\w-]+)[ \t]*:(?:\s|$)/.exec(text) ?? [];
    if (!key || seen.size < seen.add(indent + key).size) continue;
    if (indent) mayBeNested = true;
    else if (only?.includes(key) ?? true)
      return { line: i + 2, problem: `has "${key}" twice`, remedy: "Keep one of them." };
  }
  const parsed = mayBeNested && !only ? parseYaml(yaml) : undefined;
  return parsed?.ok === false
    ? { line: parsed.line + 1, problem: "has a key twice", remedy: "Keep one of them." }
    : undefined;
}

/** Parses as a strict parser does, which takes no key twice. */
function parseStrictly(yaml: string, unique?: readonly string[]): Parsed {
  const parsed = parseKeys(yaml);
  if ("keys" in parsed) {
    const fault = repeatedKey(yaml, unique);
    return fault ? { fault } : parsed;
  }
  const { line, message } = parsed.fault;
  const hasColon = /^[\w-]+: +[^"'|>].*: /.test(yaml.split("\n")[line - 2] ?? "");
  const problem = hasColon ? 'has an unquoted ": "' : `is not valid YAML (${message})`;
  return {
    fault: { line, problem, remedy: "Put the whole value in quotes, or write it after |." },
  };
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

/** How one agent's parser differs from the usual one. */
interface HeadDialect {
  /** The YAML at the top of a text, as the parser comes to see it. */
  yamlOf?(text: string): string | undefined;
  /** What it makes of broken YAML for a second try. The first fault is the one told. */
  repair?(yaml: string): string;
  /** Valid YAML that gets a second try all the same. */
  isMistyped?(keys: Keys): boolean;
  /** The only keys that may not stand twice. */
  unique?: readonly string[];
}

/** The pattern below would overflow the stack on a huge value. */
const MAX_FORGIVEN = 20_000;
const QUOTED_VALUE = /^[\w-]+: +(?:"(?:[^"\\]|\\[\s\S])*"|'(?:[^']|'')*')[ \t]*$/gm;

export function headParser(dialect: HeadDialect): (bytes: Uint8Array) => Parsed {
  const { yamlOf = (text) => splitFrontMatter(text).yaml, repair, isMistyped, unique } = dialect;
  const parse = (yaml: string): Parsed => {
    const parsed = parseStrictly(yaml, unique);
    if ("keys" in parsed || yaml.length > MAX_FORGIVEN) return parsed;
    const indented = yaml.replace(QUOTED_VALUE, (value) => value.replaceAll("\n", "\n "));
    return indented === yaml ? parsed : parseStrictly(indented, unique);
  };
  return oncePerFile((bytes) => {
    const text = withoutBom(textOf(bytes));
    const yaml = yamlOf(text);
    if (yaml === undefined) return { fault: absence(text) };
    const first = parse(yaml);
    if (!repair || ("keys" in first && !isMistyped?.(first.keys))) return first;
    const second = parse(repair(yaml));
    return "keys" in second ? second : first;
  });
}

/** Strict, except that a value in quotes may go on without an indent, as libyaml and js-yaml allow. */
export const usualKeysOf = headParser({});

/** For a parser that knows YAML 1.1's `<<`, which brings in the keys of other maps. */
export function withMerged(keys: Keys): Keys {
  const maps = [keys["<<"]].flat().filter(isRecord).reverse();
  return maps.length > 0 ? Object.fromEntries([...maps, keys].flatMap(Object.entries)) : keys;
}

/** For a parser that forgives broken YAML, or of which it is not known what it does. */
export function lenientKeys({ strict, yaml }: Head): Keys {
  const parsed = strict();
  return "keys" in parsed ? parsed.keys : keysByLine(yaml ?? "");
}

/** The first line with text, for agents that let it stand in for a description. */
export const firstLineOf = (body: string): string => /^[ \t]*(\S.*)/m.exec(body)?.[1]?.trim() ?? "";

export const isTrue = (value: unknown): boolean => value === true || value === "true";

/** A string, or a number or a switch as it is written. */
export const scalarOf = (value: unknown): string | undefined =>
  ["string", "number", "boolean"].includes(typeof value) ? String(value) : undefined;
