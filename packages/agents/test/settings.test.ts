import { writeFileSync } from "node:fs";
import type { TreeSpec } from "@lorewalk-dev/testkit";
import { expect, test } from "vitest";
import { resolveSettings, type SettingsOptions } from "../src/index.ts";
import { start } from "./start.ts";

const json = (value: unknown) => JSON.stringify(value, null, 1);
const hooks = (event: string, command: string) => ({
  hooks: { [event]: [{ hooks: [{ type: "command", command }] }] },
});
const [PROJECT, MANAGED] = [".claude/settings.json", "etc/claude-code/managed-settings.json"];

function settings(files: TreeSpec, cwd = ".", more: Partial<SettingsOptions> = {}) {
  const options = start(files, cwd);
  return options.short(resolveSettings({ ...options, ...more }));
}

test("layers run from the user's to the last managed drop-in", () => {
  const names = [
    "~/.claude/settings.json",
    PROJECT,
    ".claude/settings.local.json",
    "flag.json",
    MANAGED,
    "etc/claude-code/managed-settings.d/1.json",
  ];
  const files = Object.fromEntries(
    names.map((name, i) => [
      name,
      json({ model: `m${i}`, permissions: { allow: ["Read", `T${i}`] } }),
    ]),
  );
  const result = settings(files, ".", { settingsFile: "flag.json" });
  expect(result.settings).toEqual({
    model: "m5",
    permissions: { allow: ["Read", "T0", "T1", "T2", "T3", "T4", "T5"] },
  });
  expect(result.origins["/permissions/allow/2"]).toBe(PROJECT);
  expect(result.overridden.map(({ value }) => value)).toEqual(["m0", "m1", "m2", "m3", "m4"]);
});

test.for([
  ["a comment", '{\n// note\n"model": "x"}'],
  ["a trailing comma", '{"model": "x",\n}'],
  ["a wrong type", '{"model": "x",\n"cleanupPeriodDays": "soon"}'],
  ["a broken guard", '{"model": "x", "hooks":\n{"PreToolUse": [{"command": "x"}]}}'],
])("%s voids the file, and the line is given", ([, text = ""]) => {
  expect(settings({ [PROJECT]: text })).toMatchObject({
    layers: [],
    ignored: [{ path: PROJECT, cause: "void", line: 2 }],
    diagnostics: [{ rule: "settings-invalid", severity: "error", line: 2 }],
  });
});

test("a managed file loses only its bad key, and an unknown event only itself", () => {
  const result = settings({
    [MANAGED]: json({ model: "x", verbose: 1 }),
    [PROJECT]: json({ language: "de", ...hooks("preToolUse", "x") }),
  });
  expect(result.settings).toEqual({ model: "x", language: "de", hooks: {} });
  expect(result.diagnostics).toMatchObject([
    { hint: 'Did you mean "PreToolUse"?' },
    { severity: "warning" },
  ]);
});

test("a BOM and CRLF do no harm", () => {
  expect(settings({ [PROJECT]: '\ufeff{\r\n"model": "x"\r\n}' }).settings).toEqual({ model: "x" });
});

test("from a package, the root's shared settings are ignored and its local ones apply", () => {
  const result = settings(
    { [PROJECT]: json({ model: "x" }), ".claude/settings.local.json": json({ language: "de" }) },
    "pkg",
  );
  expect(result.settings).toEqual({ language: "de" });
  expect(result.ignored).toMatchObject([{ path: PROJECT, cause: "not-in-start-folder" }]);
});

test("hooks get their variables, and an identical command runs once", () => {
  const options = start({
    "~/.claude/settings.json": json({
      ...hooks("SessionStart", "a"),
      enabledPlugins: { "p@m": true },
    }),
    "~/.claude/plugins/": "",
    [PROJECT]: json(hooks("SessionStart", "a")),
    "plugin/hooks/hooks.json": json(hooks("Stop", "b")),
  });
  const installed = { plugins: { "p@m": [{ installPath: options.at("plugin") }] } };
  writeFileSync(options.at("../home/.claude/plugins/installed_plugins.json"), json(installed));
  expect(resolveSettings(options).hooks).toMatchObject([
    { command: "a", env: { CLAUDE_PROJECT_DIR: options.cwd, CLAUDE_ENV_FILE: expect.any(String) } },
    { command: "b", scope: "plugin", env: { CLAUDE_PLUGIN_ROOT: options.at("plugin") } },
  ]);
});

test("a project's disableAllHooks spares managed hooks", () => {
  const result = settings({
    [MANAGED]: json(hooks("Stop", "a")),
    [PROJECT]: json({ disableAllHooks: true, ...hooks("Stop", "b") }),
  });
  expect([result.hooks, result.disabledHooks]).toMatchObject([
    [{ command: "a" }],
    [{ command: "b", by: { line: 2 } }],
  ]);
});

test("secrets are masked everywhere unless asked for", () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const files = {
    "~/.claude/settings.json": json({ env: { API_KEY: "older-value" } }),
    [PROJECT]: json({
      env: { API_KEY: "plain-value", MAX_THINKING_TOKENS: "8000" },
      ...hooks("Stop", `notify ${token}`),
    }),
  };
  const masked = settings(files);
  expect(json(masked)).not.toMatch(/older-value|plain-value|a1B2/);
  expect(masked.settings.env).toMatchObject({ MAX_THINKING_TOKENS: "8000" });
  expect(json(settings(files, ".", { showSecrets: true }))).toContain(token);
});
