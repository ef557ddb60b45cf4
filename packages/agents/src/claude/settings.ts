import { uniqueDiagnostics } from "@lorewalk/core";
import { mergeSettings } from "@lorewalk/merger";
import { strongest } from "../engine/config-file.ts";
import { child, foldersDown } from "../engine/folders.ts";
import { mask } from "../engine/mask.ts";
import type { Run } from "../engine/run.ts";
import { openRun } from "../registry.ts";
import type { ResolveOptions } from "../types.ts";
import { hooksOf } from "./hooks.ts";
import { loadSetup, type Setup } from "./layers.ts";
import { manifest } from "./manifest.ts";
import { memoryFolder, whyOff } from "./memory.ts";
import { enabledPlugins } from "./plugins.ts";
import { withoutFaults } from "./schema.ts";
import type { ClaudeHook, ClaudeSettings, IgnoredSettings } from "./settings-types.ts";
import { unusedSettings } from "./unused.ts";

export interface SettingsOptions extends Omit<ResolveOptions, "read" | "explore"> {
  /** Leaves values that look like secrets as they are. */
  showSecrets?: boolean;
}

/** Claude Code reads shared settings in the start folder only, not on the way up to the root. */
function passedOver(run: Run, { layers, ignored }: Setup): IgnoredSettings[] {
  const known = new Set([...layers, ...ignored].map(({ path }) => path));
  return foldersDown(run.gitRoot ?? run.cwd, run.cwd)
    .flatMap((folder) =>
      ["settings.json", "settings.local.json"].map((name) => child(folder, `.claude/${name}`)),
    )
    .filter((path) => !known.has(path) && run.isFile(path))
    .map((path) => ({ path, cause: "not-in-start-folder", reason: "is not in the start folder" }));
}

/** Claude Code's settings when it starts in `cwd`, with where each value came from. */
export function resolveSettings(options: SettingsOptions): ClaudeSettings {
  const run = openRun(manifest.id, options);
  const setup = loadSetup(run);
  const layers = setup.layers.map((layer) => ({
    ...layer,
    idle: unusedSettings(layer.value, layer.scope),
  }));
  // A chain of models is taken whole from one layer.
  const chain = strongest(layers, ["fallbackModel"])?.file;
  const merged = mergeSettings(
    layers.map((layer) => {
      const settings = withoutFaults(layer.value, layer.idle);
      if (layer !== chain && Array.isArray(settings.fallbackModel)) delete settings.fallbackModel;
      return { origin: layer.path, settings };
    }),
  );
  const unusedKeys = layers.flatMap(({ path, lineOf, idle }) =>
    idle.map(({ keys, ...unused }) => ({ path, line: lineOf(keys), ...unused })),
  );
  const shown = <T>(value: T, key?: string): T => (options.showSecrets ? value : mask(value, key));
  const { hooks, disabledHooks, unused } = hooksOf(run, setup);
  const plugins = enabledPlugins(run, setup).map(({ loaded: _, ...plugin }) => plugin);
  const shownHook = <T extends ClaudeHook & { reason?: string }>(hook: T): T => ({
    ...hook,
    command: shown(hook.command),
    // A flag's value is masked by the flag's name.
    ...(hook.args && {
      args: hook.args.map((arg, i, all) => shown(arg, /^--[\w-]+$/.exec(all[i - 1] ?? "")?.[0])),
    }),
    ...(hook.if && { if: shown(hook.if) }),
    ...(hook.reason && { reason: shown(hook.reason) }),
  });
  return {
    directory: run.cwd,
    memoryDirectory: memoryFolder(run, setup),
    ...(whyOff(run, setup) && { memoryOff: true }),
    settings: shown(merged.settings),
    origins: merged.origins,
    overridden: merged.overridden.map((lost) => ({
      ...lost,
      value: shown(lost.value, lost.pointer),
    })),
    layers: setup.layers.map(({ scope, path }) => ({ scope, path })),
    ignored: [...setup.ignored, ...passedOver(run, setup)],
    ...(plugins.length > 0 && { plugins }),
    hooks: hooks.map(shownHook),
    disabledHooks: disabledHooks.map(shownHook),
    unused: [...unusedKeys, ...unused].map((item) => ({
      ...item,
      subject: shown(item.subject),
      remedy: shown(item.remedy),
    })),
    diagnostics: uniqueDiagnostics(run.diagnostics),
  };
}
