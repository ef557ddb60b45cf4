import { settingRows } from "@lorewalk/agents/internal";
import { printable } from "@lorewalk/core";
import { relativePosix } from "@lorewalk/core/internal";
import type { ClaudeHook, SettingsResult } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { table } from "../../output/layout.ts";
import { SETTINGS_FLAGS, startOptions } from "./flags.ts";
import { indented, placeText } from "./prose.ts";

const show = (value: unknown): string => printable(JSON.stringify(value));

function valueTable(result: SettingsResult, io: Io): string {
  const rows = settingRows(result).flatMap(({ keys, value, origin, overrides }) => [
    [printable(keys.join(".")), show(value), io.short(origin)],
    ...overrides.map((old) =>
      ["  overrides", show(old.value), io.short(old.origin)].map(io.style.dim),
    ),
  ]);
  const columns = [
    { title: "Setting", fit: "path" },
    { title: "Value", fit: "wrap" },
    { title: "From", fit: "path" },
  ] as const;
  return rows.length > 0 ? table(columns, rows, io) : "";
}

function hookLines(hook: ClaudeHook, note: string, io: Io): string {
  const event = hook.matcher ? `${hook.event} (${hook.matcher})` : hook.event;
  const type = hook.type === "command" ? "" : `[${hook.type}] `;
  return [
    indented(`${event}: ${type}${[hook.command, ...(hook.args ?? []).map(show)].join(" ")}`, 2, io),
    ...(hook.if ? [indented(`if ${hook.if}`, 4, io)] : []),
    indented(`from ${placeText(hook, io)}, ${note}`, 4, io, io.style.dim),
  ].join("\n");
}

function settingsText(result: SettingsResult, io: Io): string {
  const { layers, hooks, disabledHooks, ignored, unused = [], plugins = [] } = result;
  const list = (heading: string, lines: string[]): string =>
    lines.length > 0 ? [io.style.bold(heading), ...lines].join("\n") : "";
  const variables = ({ env }: ClaudeHook): string =>
    Object.entries(env)
      .map((pair) => pair.join("="))
      .join(" ");
  const parts = [
    `${io.style.bold("Claude Code's settings")}, started in ${io.short(result.directory)}`,
    list(
      "Files, weakest first",
      layers.map(({ scope, path }) => `  ${scope.padEnd(7)}  ${io.short(path)}`),
    ) || "No settings file applies.",
    valueTable(result, io),
    list(
      "Plug-ins",
      plugins.map(({ id, by, root = "", parts, reason }) => {
        const adds =
          parts.map((path) => relativePosix(root, path)).join(", ") ||
          "only what its manifest holds";
        const what = reason ?? `adds ${adds}, from ${io.short(root)}`;
        return indented(`${id}, enabled at ${placeText(by, io)}, ${what}.`, 2, io);
      }),
    ),
    list(
      "Hooks that will run",
      hooks.map((hook) => hookLines(hook, `with ${variables(hook)}`, io)),
    ),
    list(
      "Hooks that will not run",
      disabledHooks.map((hook) =>
        hookLines(
          hook,
          hook.reason ? `where ${hook.reason}` : `switched off at ${placeText(hook.by, io)}`,
          io,
        ),
      ),
    ),
    list(
      "Ignored",
      [
        ...ignored.map((file) => `${placeText(file, io)} ${file.reason}.`),
        ...unused.flatMap((item) =>
          item.kind === "hook" ? [] : `${placeText(item, io)}: "${item.subject}" ${item.reason}.`,
        ),
      ].map((line) => indented(line, 2, io)),
    ),
  ];
  return parts.filter(Boolean).join("\n\n");
}

export const settings = defineCommand({
  args: ["[DIR]"],
  description: "Merges the layers: user, project, local, --settings, managed, managed drop-ins.",
  flags: {
    ...SETTINGS_FLAGS,
    "show-secrets": { help: "Do not mask values that look like secrets" },
  },
  examples: [
    ["settings", "The settings and hooks in force here"],
    ["settings apps/web", "What is lost by starting in a package"],
  ],
  async run({ args: [dir], flags, io }) {
    const workspace = await io.open(dir);
    const json = await workspace.settings({
      ...startOptions(flags, io),
      showSecrets: flags["show-secrets"],
    });
    return { json, text: () => settingsText(json, io) };
  },
});
