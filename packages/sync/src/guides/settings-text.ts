import { createRequire } from "node:module";
import { isDeepStrictEqual } from "node:util";
import { parseJsonConfig } from "@lorewalk/agents/internal";
import { isRecord } from "@lorewalk/core/internal";
import { setValue, valueAt } from "@lorewalk/core/internal/json-edit";
import type * as Toml from "smol-toml";

const require = createRequire(import.meta.url);

/** A number to set, or an item to add to a list. */
export type Setting = number | string;

function parseToml(text: string): Record<string, unknown> | undefined {
  const toml: typeof Toml = require("smol-toml");
  try {
    return { ...toml.parse(text) };
  } catch {
    return undefined;
  }
}

/** Only the key's own characters change. The result is parsed, to be sure that no more did. */
function setToml(text: string, key: string, value: Setting): string | undefined {
  const old = parseToml(text);
  const had = old?.[key];
  if (!old) return undefined;
  if (Array.isArray(had) && had.includes(value)) return text;
  const isItem = typeof value === "string";
  const written = JSON.stringify(value);
  const newline = /\r?\n/.exec(text)?.[0] ?? "\n";
  const start = String.raw`^([ \t]*["']?${key}["']?[ \t]*=[ \t]*`;
  const line = `${key} = ${isItem ? `[${written}]` : written}${newline}`;
  let edited = text.replace(/^(?:#:.*\r?\n)*/, (schema) => schema + line);
  if (had !== undefined) {
    edited = isItem
      ? text.replace(
          new RegExp(String.raw`${start}\[[^\]]*?)(,?\s*\])`, "m"),
          (_, head: string, end) => `${head}${head.endsWith("[") ? "" : ", "}${written}${end}`,
        )
      : text.replace(new RegExp(String.raw`${start})\w+`, "m"), (_, head) => head + written);
  }
  const expected = { ...old, [key]: isItem ? [had ?? [], value].flat() : value };
  return isDeepStrictEqual(parseToml(edited), expected) ? edited : undefined;
}

function setJson(text: string, key: string, value: Setting): string | undefined {
  const steps = key.split(".");
  const whole = typeof value === "string" ? [value] : value;
  if (!text) {
    const fresh = steps.reduceRight<unknown>((inner, step) => ({ [step]: inner }), whole);
    return `${JSON.stringify(fresh, null, 2)}\n`;
  }
  if (!parseJsonConfig(text, { comments: true, trailingCommas: true }).ok) return undefined;
  const [parent = {}, had] = [valueAt(text, steps.slice(0, -1)), valueAt(text, steps)];
  if (!isRecord(parent)) return undefined;
  if (had === undefined || typeof value === "number") return setValue(text, steps, whole);
  if ([had].flat().includes(value)) return text;
  if (typeof had === "string") return setValue(text, steps, [had, value]);
  return Array.isArray(had) ? setValue(text, [...steps, -1], value) : undefined;
}

/** The text of the settings file `path` with one key changed, if that can be done. */
export function withSetting(path: string, text: string, key: string, value: Setting) {
  const bom = text.startsWith("\ufeff") ? "\ufeff" : "";
  const edited = (path.endsWith(".toml") ? setToml : setJson)(text.slice(bom.length), key, value);
  return edited && bom + edited;
}

/** Whether the settings file `path` sets some of `keys`, and nothing else. */
export function hasOnly(path: string, text: string, keys: readonly string[]): boolean {
  const json = path.endsWith(".toml")
    ? undefined
    : parseJsonConfig(text, { comments: true, trailingCommas: true });
  const leaves = (value: unknown, at: string): string[] =>
    isRecord(value)
      ? Object.entries(value).flatMap(([key, own]) => leaves(own, at ? `${at}.${key}` : key))
      : [at];
  const own = leaves(json ? json.ok && json.value : parseToml(text), "");
  return own.length > 0 && own.every((key) => keys.includes(key));
}
