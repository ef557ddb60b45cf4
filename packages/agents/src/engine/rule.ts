import { basename } from "node:path";
import { parseYaml } from "@lorewalk/core";
import { isRecord } from "@lorewalk/core/internal";
import { backtracks } from "@lorewalk/syntax/glob";
import type { Rule, Scope, Stripped } from "../types.ts";
import type { Draft, Run } from "./run.ts";

export interface RuleDialect {
  read(bytes: Uint8Array): Rule;
  matcher(globs: readonly string[]): (path: string) => boolean;
}

export type Keys = Record<string, unknown>;

const PLAIN = String.raw`(?!(?:true|false|null)\s*$)[A-Za-z](?!.*(?::(?:\s|$)|\s#))[^\n]*`;
const QUOTED = String.raw`"[^"\\\n]*"|'[^'\n]*'`;
const PAIR = new RegExp(`^([A-Za-z][\\w-]*):(?: +(${PLAIN}|${QUOTED}))?$`, "i");
const ITEM = new RegExp(`^( *)- +(${PLAIN}|${QUOTED})$`, "i");

export const unquote = (text: string): string => text.replace(/^(["'])(.*)\1$/, "$2");

/** Most front matter is strings and lists of them. Loading a YAML parser costs more than a run. */
function parseSimple(yaml: string): Keys | undefined {
  const keys: Keys = {};
  let list: { key: string; indent?: string; items: string[] } | undefined;
  for (const line of yaml.split("\n").map((raw) => raw.trimEnd())) {
    if (!line) continue;
    const [, flag, state] = /^([a-z][\w-]*): (true|false)$/.exec(line) ?? [];
    if (flag) {
      keys[flag] = state === "true";
      list = undefined;
      continue;
    }
    const [, key, value] = PAIR.exec(line) ?? [];
    if (key) {
      keys[key] = value === undefined ? null : unquote(value);
      list = value === undefined ? { key, items: [] } : undefined;
      continue;
    }
    const [, indent, item] = ITEM.exec(line) ?? [];
    if (!list || !item || (list.indent ?? indent) !== indent) return undefined;
    list.indent = indent;
    list.items.push(unquote(item));
    keys[list.key] = list.items;
  }
  return keys;
}

/** Parses front matter whose first line is line 2 of its file. */
export function parseKeys(
  yaml: string,
): { keys: Keys } | { fault: { line: number; message: string } } {
  const simple = parseSimple(yaml);
  if (simple) return { keys: simple };
  const parsed = parseYaml(yaml, { duplicateKeys: "last-wins" });
  if (parsed.ok) return { keys: isRecord(parsed.value) ? parsed.value : {} };
  return { fault: { line: parsed.line + 1, message: parsed.message.split("\n")[0] as string } };
}

/** The top-level `key: value` lines, for agents that read broken YAML line by line. */
export function keysByLine(yaml: string): Keys {
  const pairs = [...yaml.matchAll(/^([A-Za-z][\w-]*)[ \t]*:(.*)$/gm)];
  return Object.fromEntries(
    pairs.map(([, key, value = ""]) => [key, unquote((value.split(" #")[0] as string).trim())]),
  );
}

/** The line of the file on which each top-level key stands. */
export function keyLines(yaml: string): Record<string, number> {
  const pairs = yaml.split("\n").flatMap((line, i) => {
    const key = /^["']?([\w-]+)["']?[ \t]*:/.exec(line)?.[1];
    return key ? [[key, i + 2]] : [];
  });
  return Object.fromEntries(pairs);
}

export const quoteAll = (globs: readonly string[]): string =>
  globs.length > 4
    ? `${quoteAll(globs.slice(0, 3))} or ${globs.length - 3} more`
    : globs.map((glob) => `"${glob}"`).join(", ");

/** Reports front matter that the agent can't read, and globs that lorewalk won't try. */
export function reportRule(run: Run, path: string, rule: Rule): void {
  const base = { rule: "rule-frontmatter", severity: "warning", path } as const;
  if (rule.fault && !rule.fault.recovered) {
    const { line, message } = rule.fault;
    run.diagnostics.push({
      ...base,
      line,
      message: `The front matter of "${basename(path)}" is not valid YAML (${message}), so ${run.agent.name} always loads this rule.`,
      hint: "Put each glob in quotes.",
    });
  }
  for (const glob of rule.skipped ?? []) {
    const message = `The glob "${glob.slice(0, 80)}" has too many wildcards to test, and is taken to match nothing.`;
    run.diagnostics.push({ ...base, rule: "glob-too-complex", line: rule.line, message });
  }
}

/** The fields of a `Rule` that follow from its globs. */
export function scopedBy(globs: string[], line = 2): Pick<Rule, "globs" | "line" | "skipped"> {
  const skipped = globs.filter(backtracks);
  return { globs, line, ...(skipped.length > 0 && { skipped }) };
}

export function omitConditional(run: Run, path: string, { globs = [], line }: Rule): void {
  run.omit({
    path,
    cause: "conditional",
    reason: `loads when the agent reads a file that matches ${quoteAll(globs)}`,
    by: { path, line },
    globs,
    remedy: "It loads when such a file is read.",
  });
}

/** What an entry says of a rule that a read has just matched. */
export function matchedRule(path: string, scope: Scope, rule: Rule): Omit<Draft, "text"> {
  const { globs = [], line } = rule;
  return { scope, reason: `rule for ${quoteAll(globs)}`, globs, by: { path, line } };
}

/** The second try of Claude Code: spaces for leading tabs, and quotes around top-level values. */
export function repair(yaml: string): string {
  const lines = yaml.split(/\r?\n/).map((raw) => {
    const line = raw.replace(/^\t+/, (tabs) => "  ".repeat(tabs.length));
    const [, key, value = ""] = /^([A-Za-z_-]+):\s+(\S.*)$/.exec(line) ?? [];
    if (!key || /^(["']).*\1$/.test(value) || !/[{}[\]*&#!|>%@`]|: /.test(value)) return line;
    const isList = value.startsWith("[") && value.endsWith("]") && "keys" in parseKeys(line);
    return isList ? line : `${key}: ${JSON.stringify(value)}`;
  });
  return lines.join("\n");
}

/** The lines of front matter with the text `yaml`, and the two fences. */
export function frontMatterSpan(yaml: string | undefined): Stripped[] {
  if (yaml === undefined) return [];
  const lines = yaml.split("\n");
  const endColumn = (lines.at(-1)?.length ?? 0) + "---".length + 1;
  return [{ what: "front-matter", line: 1, column: 1, endLine: lines.length + 1, endColumn }];
}
