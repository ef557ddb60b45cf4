import { parseYaml } from "@lorewalk/core";
import { isRecord } from "@lorewalk/core/internal";
import { parseToml } from "./codex/config.ts";
import { type ConfigParse, parseJsonConfig } from "./engine/config-file.ts";

/** Any agent's settings file, as leniently as any of them reads it. */
export function parseSettings(path: string, text: string): ConfigParse {
  if (path.endsWith(".toml")) return parseToml(text);
  if (!/\.ya?ml$/i.test(path))
    return parseJsonConfig(text, { comments: true, trailingCommas: true });
  const parsed = parseYaml(text);
  return parsed.ok ? { ...parsed, value: isRecord(parsed.value) ? parsed.value : {} } : parsed;
}
