import { isRecord } from "@lorewalk/core/internal";
import type { HooksListResult, SettingsResult } from "@lorewalk/workspace";
import { type IsPrivate, screenDiagnostics } from "./guard.ts";

export interface ShownSettings extends SettingsResult {
  /** The layers whose values are left out. */
  withheld?: string[];
}

const step = (key: string): string => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;

/** The merged settings without any value, or key, that only private files set. */
function prune({ settings, origins }: SettingsResult, isPrivate: IsPrivate) {
  const kept: Record<string, string> = {};
  /** `to` is the pointer once the items before it have been dropped. */
  function keep(value: unknown, from: string, to: string): unknown {
    const origin = origins[from];
    if (origin !== undefined) {
      if (isPrivate(origin)) return undefined;
      kept[to] = origin;
      return value;
    }
    const entries: [string, unknown][] = [];
    for (const [key, item] of isRecord(value) || Array.isArray(value)
      ? Object.entries(value)
      : []) {
      const newKey = Array.isArray(value) ? String(entries.length) : key;
      const shown = keep(item, from + step(key), to + step(newKey));
      if (shown !== undefined) entries.push([newKey, shown]);
    }
    if (entries.length === 0) return undefined;
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }
  return { settings: (keep(settings, "", "") ?? {}) as Record<string, unknown>, origins: kept };
}

export function screenSettings(result: SettingsResult, isPrivate: IsPrivate): ShownSettings {
  const withheld = result.layers.map(({ path }) => path).filter(isPrivate);
  const screenHook = <Hook extends SettingsResult["hooks"][number]>(hook: Hook): Hook =>
    isPrivate(hook.path)
      ? {
          ...hook,
          event: "",
          matcher: undefined,
          type: "",
          command: "",
          timeout: undefined,
          env: {},
          args: undefined,
          if: undefined,
          reason: undefined,
        }
      : hook;
  return {
    ...screenDiagnostics(result, isPrivate),
    ...(withheld.length > 0 && { ...prune(result, isPrivate), withheld }),
    overridden: result.overridden.filter(({ origin }) => !isPrivate(origin)),
    ignored: result.ignored.map((file) =>
      isPrivate(file.path) ? { ...file, reason: `is ignored (${file.cause})` } : file,
    ),
    hooks: result.hooks.map(screenHook),
    disabledHooks: result.disabledHooks.map(screenHook),
  };
}

/** A hooks file can be a link to anywhere. `withheld` lists those that lead out. */
export function screenHooks(
  result: HooksListResult,
  isPrivate: IsPrivate,
): HooksListResult & { withheld?: string[] } {
  const withheld = result.configs.map(({ path }) => path).filter(isPrivate);
  return {
    ...screenDiagnostics(result, isPrivate),
    configs: result.configs.map((file) =>
      isPrivate(file.path) ? { path: file.path, config: { version: "", hooks: [] } } : file,
    ),
    hooks: result.hooks.filter(({ _source }) => !isPrivate(_source)),
    conflicts: result.conflicts.filter(({ sources }) => !sources.every(isPrivate)),
    trust: result.trust.map((file) => (isPrivate(file.path) ? { ...file, grants: [] } : file)),
    ...(withheld.length > 0 && { withheld }),
  };
}
