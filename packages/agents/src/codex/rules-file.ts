import { positionFinder } from "@lorewalk/core/internal";
import type { ConfigParse } from "../engine/config-file.ts";

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const CALL = new RegExp(String.raw`\b(?:prefix_rule)\s*\(((?:${STRING}|[^"'()])*)\)`, "g");

/** A `.rules` file is Starlark. One that holds more than plain calls of `prefix_rule` is not read. */
export function parseRules(text: string): ConfigParse {
  const blank = (piece: string): string => piece.replace(/./g, " ");
  const code = text.replace(new RegExp(`${STRING}|#.*`, "g"), (piece) =>
    piece.startsWith("#") ? blank(piece) : piece,
  );
  const positionAt = positionFinder(text);
  const other = code.replace(CALL, blank).search(/\S/);
  if (other >= 0) return { ok: false, message: "It holds more than rules", ...positionAt(other) };
  const rules = new Map<string, { pattern: string; line: number }[]>();
  for (const { 1: args = "", index } of code.matchAll(CALL)) {
    const bare = args.replace(
      new RegExp(STRING, "g"),
      (piece) => `"${"_".repeat(piece.length - 2)}"`,
    );
    const argument = (name: string): string | undefined => {
      const [from, to] =
        new RegExp(String.raw`\b${name}\s*=\s*([^=]*?),?\s*(?:\w+\s*=|$)`, "d").exec(bare)
          ?.indices?.[1] ?? [];
      return from === undefined ? undefined : args.slice(from, to);
    };
    const [pattern, decision = '"allow"'] = [argument("pattern"), argument("decision")];
    const kind = /^["'](allow|prompt|forbidden)["']$/.exec(decision)?.[1];
    if (!pattern || !kind)
      return { ok: false, message: "A rule is not plain", ...positionAt(index) };
    const rule = { pattern: pattern.replace(/\s+/g, " "), line: positionAt(index).line };
    if (!rules.get(kind)?.push(rule)) rules.set(kind, [rule]);
  }
  const patterns = [...rules].map(([kind, all]) => [kind, all.map(({ pattern }) => pattern)]);
  return {
    ok: true,
    value: { prefix_rule: Object.fromEntries(patterns) },
    lineOf: ([, kind, i]) => rules.get(String(kind))?.[Number(i)]?.line ?? 1,
  };
}
