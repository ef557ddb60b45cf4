import { isRecord } from "@lorewalk/core/internal";
import { type Keys, parseKeys } from "../engine/rule.ts";
import { headParser, scalarOf } from "../listing/head.ts";

/** A fence may have spaces on either side. */
function yamlOf(text: string): string | undefined {
  const lines = text.split("\n");
  const isFence = (line: string): boolean => line.trim() === "---";
  const end = isFence(lines[0] ?? "") ? lines.findIndex((line, i) => i > 0 && isFence(line)) : -1;
  return end < 0 ? undefined : `${lines.slice(1, end).join("\n")}\n`;
}

/** At any depth, it quotes a value that holds ": ", and a broken one that starts like a list. */
function repair(yaml: string): string {
  let blockDepth = Infinity;
  const lines = yaml.split(/\r?\n/).map((line) => {
    const depth = line.search(/\S/);
    if (depth < 0 || depth > blockDepth) return line;
    const [, key, written = ""] = /^([^:]+):\s+(\S.*)$/.exec(line) ?? [];
    blockDepth = /^[|>]/.test(written) ? depth : Infinity;
    const value = (written.split(/\s#/)[0] as string).trimEnd();
    if (!key || /^["'|>#]/.test(value)) return line;
    const isBroken =
      /:\s/.test(value) || (/^[[{@`]/.test(value) && "fault" in parseKeys(`a: ${value}`));
    return isBroken ? `${key}: ${JSON.stringify(value)}` : line;
  });
  return lines.join("\n");
}

const isText = (value: unknown): boolean => value == null || scalarOf(value) !== undefined;

/** It reads three keys, and passes over the rest, repeats and all. */
export const keysOf = headParser({
  yamlOf,
  repair,
  isMistyped: (keys) => !isText(keys.description) || mistypedKey(keys) !== undefined,
  unique: ["name", "description", "metadata"],
});

/** The key whose value has a type that Codex refuses, and what it must be. */
export function mistypedKey({ name, metadata }: Keys): [key: string, wanted: string] | undefined {
  if (!isText(name)) return ["name", "a string"];
  const isMap = metadata == null || (isRecord(metadata) && isText(metadata["short-description"]));
  return isMap ? undefined : ["metadata", "a map of strings"];
}
