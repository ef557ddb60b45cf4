import {
  type ConfigFile,
  type KeyPath,
  type ParsedConfig,
  strongest,
  valueAt,
} from "../engine/config-file.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf } from "../engine/text.ts";
import type { Unused } from "../engine/unused.ts";
import { type Declaring, type Plugin, partPaths } from "../plugin-layout.ts";
import type { Setup } from "./layers.ts";
import { conditionFault, matcherFault } from "./matchers.ts";
import { readJson } from "./plugin-faults.ts";
import { inlineParts, loadedPlugins } from "./plugins.ts";
import { type Fault, faultsOf, withoutFaults } from "./schema.ts";
import type { ClaudeHook, ClaudeSettings, UnusedSetting } from "./settings-types.ts";

/** As the schema lets them through. */
interface Group {
  matcher?: string;
  hooks: {
    type: string;
    timeout?: number;
    command?: string;
    args?: unknown;
    if?: string;
    prompt?: string;
    url?: string;
    tool?: string;
  }[];
}

type Handler = Group["hooks"][number];

/** Why a hook never does anything, and the key in its group that makes it so. */
function faultOf(event: string, { matcher }: Group, hook: Handler, index: number) {
  const inMatcher = matcherFault(event, matcher);
  if (inMatcher) return { keys: ["matcher"], subject: matcher as string, ...inMatcher };
  const inIf = hook.if && conditionFault(event, matcher, hook.if);
  if (inIf) return { keys: ["hooks", index, "if"], subject: hook.if as string, ...inIf };
  if (hook.type !== "command") return undefined;
  const { command = "", args } = hook;
  const keys = ["hooks", index, "command"];
  if (!command.trim())
    return {
      keys,
      subject: "command",
      reason: "is blank",
      remedy: "Fill it in, or remove the hook.",
    };
  if (!Array.isArray(args)) return undefined;
  const unfilled = [command, ...stringsOf(args)].find((word) =>
    word.startsWith("$CLAUDE_PROJECT_DIR/"),
  );
  if (unfilled) {
    const reason = 'is not filled in, since a hook with "args" has no shell';
    return { keys, subject: unfilled, reason, remedy: "Put braces around the variable's name." };
  }
  const reason = 'is taken for one program\'s name, since the hook has "args"';
  return /^[\w.-]+ /.test(command)
    ? { keys, subject: command, reason, remedy: 'Move its arguments into "args".' }
    : undefined;
}

export function hooksIn(
  file: ParsedConfig & { path: string },
  scope: ClaudeHook["scope"],
  variables: Record<string, string>,
): { hook: ClaudeHook; unused?: Unused }[] {
  const { path } = file;
  const events = Object.entries((file.value.hooks ?? {}) as Record<string, Group[] | null>);
  return events.flatMap(([event, groups]) =>
    (groups ?? []).flatMap((group, i) =>
      group.hooks.map((handler, j) => {
        const { type, timeout, command, args, prompt, url, tool } = handler;
        const hook = {
          scope,
          event,
          ...(group.matcher && { matcher: group.matcher }),
          type,
          command: command ?? prompt ?? url ?? tool ?? "",
          ...(Array.isArray(args) && { args: stringsOf(args) }),
          ...(handler.if && { if: handler.if }),
          ...(timeout && { timeout }),
          path,
          line: file.lineOf(["hooks", event, i, "hooks", j]),
          env: {
            ...variables,
            ...(event === "SessionStart" && { CLAUDE_ENV_FILE: "(a new file in each session)" }),
          },
        };
        const fault = faultOf(event, group, handler, j);
        if (!fault) return { hook };
        const keys = ["hooks", event, i, ...fault.keys];
        return { hook, unused: { kind: "hook" as const, ...fault, keys } };
      }),
    ),
  );
}

/** The same, with the line of each fault. */
const placedHooks = (...given: Parameters<typeof hooksIn>) =>
  hooksIn(...given).map(({ hook, unused }): { hook: ClaudeHook; unused?: UnusedSetting } => {
    if (!unused) return { hook };
    const { kind, keys, ...verdict } = unused;
    return { hook, unused: { kind, path: hook.path, line: given[0].lineOf(keys), ...verdict } };
  });

/** A plug-in's hooks, from its files and its manifests, each as if it were a settings file. */
export function pluginHookFiles(run: Run, plugin: Plugin): (Declaring & { faults: Fault[] })[] {
  const files = partPaths(run.source, plugin, "hooks").flatMap(
    (path) => readJson(run.source, path).file ?? [],
  );
  return [...files.map((file) => ({ file, keys: [] })), ...inlineParts(plugin, "hooks")].map(
    ({ file, keys }) => {
      const isWrapped = keys.length === 0 || valueAt(file.value, [...keys, "hooks"]) !== undefined;
      const at = isWrapped ? [...keys, "hooks"] : keys;
      const written = { hooks: valueAt(file.value, at) ?? {} };
      const faults = faultsOf(written);
      const lineOf = ([, ...rest]: KeyPath): number => file.lineOf([...at, ...rest]);
      return { ok: true, path: file.path, value: withoutFaults(written, faults), lineOf, faults };
    },
  );
}

/** The hooks of every layer and plugin. An identical command runs once. */
export function hooksOf(
  run: Run,
  setup: Setup,
): Required<Pick<ClaudeSettings, "hooks" | "disabledHooks" | "unused">> {
  const { layers } = setup;
  const variables = { CLAUDE_PROJECT_DIR: run.cwd };
  const all = [
    ...layers.flatMap((layer) => placedHooks(layer, layer.scope, variables)),
    ...loadedPlugins(run, setup).flatMap((plugin) =>
      pluginHookFiles(run, plugin).flatMap((file) =>
        placedHooks(file, "plugin", { ...variables, CLAUDE_PLUGIN_ROOT: plugin.root }),
      ),
    ),
  ];
  const managed = layers.filter(({ scope }) => scope === "managed");
  const placeIfOn = (from: readonly ConfigFile[], key: string) => {
    const setting = strongest(from, [key]);
    return setting?.value === true ? setting.place() : undefined;
  };
  const allOff = placeIfOn(managed, "disableAllHooks");
  const othersOff =
    allOff ?? placeIfOn(managed, "allowManagedHooksOnly") ?? placeIfOn(layers, "disableAllHooks");
  const hooks = new Map<string, ClaudeHook>();
  const disabledHooks: ClaudeSettings["disabledHooks"] = [];
  for (const { hook, unused } of all) {
    const by = hook.scope === "managed" ? allOff : othersOff;
    const { event, matcher, type, command, args, env } = hook;
    const key = JSON.stringify([event, matcher, type, command, args, hook.if, env]);
    if (by) disabledHooks.push({ ...hook, by });
    else if (unused) {
      const { path, line, subject, reason } = unused;
      disabledHooks.push({ ...hook, by: { path, line }, reason: `"${subject}" ${reason}` });
    } else if (!hooks.has(key)) hooks.set(key, hook);
  }
  return {
    hooks: [...hooks.values()],
    disabledHooks,
    unused: all.flatMap(({ unused }) => unused ?? []),
  };
}
