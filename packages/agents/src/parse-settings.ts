import { parseYaml, splitFrontMatter } from "@lorewalk/core";
import { isRecord } from "@lorewalk/core/internal";
import { parseToml } from "./codex/config.ts";
import { parseRules } from "./codex/rules-file.ts";
import { type ConfigParse, parseJsonConfig } from "./engine/config-file.ts";
import { repair } from "./engine/rule.ts";

function parseYamlConfig(text: string, linesAbove = 0): ConfigParse {
  const parsed = parseYaml(text, { duplicateKeys: "last-wins" });
  if (!parsed.ok) return { ...parsed, line: parsed.line + linesAbove };
  const value = isRecord(parsed.value) ? parsed.value : {};
  return { ok: true, value, lineOf: (keys) => parsed.lineOf(keys) + linesAbove };
}

/** Any agent's settings file, or a text's front matter, as leniently as any agent reads it. */
export function parseSettings(path: string, text: string): ConfigParse {
  if (path.endsWith(".toml")) return parseToml(text);
  if (path.endsWith(".rules")) return parseRules(text);
  if (/\.mdc?$/i.test(path)) {
    const { yaml = "" } = splitFrontMatter(text);
    const parsed = parseYamlConfig(yaml, 1);
    return parsed.ok ? parsed : parseYamlConfig(repair(yaml), 1);
  }
  const isJson = /\.jsonc?$/i.test(path) || (!/\.ya?ml$/i.test(path) && /^\s*\{/.test(text));
  if (!isJson) return parseYamlConfig(text);
  return parseJsonConfig(text.trim() ? text : "{}", { comments: true, trailingCommas: true });
}
