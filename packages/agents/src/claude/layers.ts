import { resolve } from "node:path";
import { type Diagnostic, redactSecrets } from "@lorewalk/core";
import { nearest } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import {
  type ConfigFile,
  configBytes,
  type ParsedConfig,
  parseJsonConfig,
} from "../engine/config-file.ts";
import { child, mainCheckout } from "../engine/folders.ts";
import type { Run } from "../engine/run.ts";
import { textOf, withoutBom } from "../engine/text.ts";
import { faultsOf, HOOK_EVENTS, withoutFaults } from "./schema.ts";
import type { IgnoredSettings, SettingsScope } from "./settings-types.ts";

export interface Layer extends ConfigFile {
  scope: SettingsScope;
}

/** Claude Code's folders, and its settings from weakest to strongest. */
export interface Setup {
  /** `~/.claude`. */
  config: string | undefined;
  managed: string;
  /** What memory and approvals are filed under: the main checkout, or the start folder. */
  projectKey: string;
  layers: Layer[];
  /** The files that exist and count for nothing. */
  ignored: IgnoredSettings[];
}

interface Problem extends Pick<Diagnostic, "column" | "hint"> {
  line: number;
  what: string;
  fatal: boolean;
}

function syntaxProblem(
  text: string,
  failure: { message: string; line: number; column: number },
): Problem {
  const { message, line, column } = failure;
  const base = { line, column, fatal: true };
  const found = text.split("\n")[line - 1]?.slice(column - 1, column + 23) ?? "";
  if (/^\/[/*]/.test(found))
    return {
      ...base,
      what: `JSON has no comments (\`${found}\`)`,
      hint: "Remove the comment.",
    };
  const lenient = parseJsonConfig(text, { comments: true, trailingCommas: true }).ok;
  return {
    ...base,
    what: redactSecrets(message).text,
    hint: lenient ? "Remove the comma before it." : "Fix the JSON.",
  };
}

/** What is valid in a settings file, and what is not. */
export const examine = oncePerFile((bytes): { valid?: ParsedConfig; problems: Problem[] } => {
  const text = withoutBom(textOf(bytes));
  if (text.includes("\0")) {
    return {
      problems: [
        { line: 1, what: "The file is not UTF-8", hint: "Save it as UTF-8.", fatal: true },
      ],
    };
  }
  const parsed = parseJsonConfig(text.trim() ? text : "{}");
  if (!parsed.ok) return { problems: [syntaxProblem(text, parsed)] };
  const faults = faultsOf(parsed.value);
  const problems = faults.map(({ keys, problem, fatal }): Problem => {
    const isEvent = keys.length === 2 && keys[0] === "hooks";
    const meant =
      isEvent && !HOOK_EVENTS.includes(String(keys[1])) && nearest(String(keys[1]), HOOK_EVENTS);
    const hint = meant ? `Did you mean "${meant}"?` : "Correct the value, or remove it.";
    return { line: parsed.lineOf(keys), what: `"${keys.join(".")}" ${problem}`, hint, fatal };
  });
  return { valid: { ...parsed, value: withoutFaults(parsed.value, faults) }, problems };
});

function addLayer(run: Run, setup: Setup, scope: SettingsScope, path: string): void {
  const bytes = setup.layers.some((layer) => layer.path === path)
    ? undefined
    : configBytes(run, path);
  if (!bytes) return;
  if (
    scope !== "flag" &&
    scope !== "managed" &&
    run.options.settingSources?.includes(scope) === false
  ) {
    setup.ignored.push({ path, cause: "switched-off", reason: "is left out by --setting-sources" });
    return;
  }
  run.settingsFiles.push(path);
  const { valid, problems } = examine(bytes);
  // Managed settings lose only the bad key.
  const voiding = problems.filter(({ fatal }) => fatal && (scope !== "managed" || !valid));
  for (const { what, fatal: _, ...rest } of voiding.length > 0 ? voiding : problems) {
    const [severity, lost] =
      voiding.length > 0 ? (["error", "the whole file"] as const) : (["warning", "it"] as const);
    const message = `${what}, so Claude Code ignores ${lost}.`;
    run.diagnostics.push({ rule: "settings-invalid", severity, path, ...rest, message });
  }
  const [first] = voiding;
  if (first && scope === "managed") {
    const at = { path, line: first.line };
    run.refusal ??= {
      ...at,
      reason: `Claude Code refuses to start until ${run.at(at)} is fixed.`,
    };
  }
  if (first)
    setup.ignored.push({
      path,
      line: first.line,
      cause: "void",
      reason: `is invalid: ${first.what}`,
    });
  else if (valid) setup.layers.push({ ...valid, path, bytes, scope });
}

export function loadSetup(run: Run): Setup {
  const { cwd, source, gitRoot } = run;
  const config = run.userFolder("CLAUDE_CONFIG_DIR", ".claude");
  const managed = run.systemFolder("claude-code", {
    darwin: "/Library/Application Support/ClaudeCode",
    win32: "C:\\Program Files\\ClaudeCode",
  });
  const projectKey = gitRoot ? mainCheckout(source, gitRoot) : cwd;
  const setup: Setup = { config, managed, projectKey, layers: [], ignored: [] };
  const add = (scope: SettingsScope, path: string): void => addLayer(run, setup, scope, path);
  if (config) add("user", child(config, "settings.json"));
  for (const path of run.present(cwd, [".claude/settings.json"])) add("project", path);
  for (const folder of new Set([cwd, projectKey])) {
    for (const path of run.present(folder, [".claude/settings.local.json"])) add("local", path);
  }
  if (run.options.settingsFile) add("flag", resolve(cwd, run.options.settingsFile));
  add("managed", child(managed, "managed-settings.json"));
  const dropIns = child(managed, "managed-settings.d");
  for (const { name } of source.list(dropIns) ?? []) {
    if (name.endsWith(".json") && !name.startsWith(".")) add("managed", child(dropIns, name));
  }
  return setup;
}

export const takesSource = (run: Run, name: "user" | "project" | "local"): boolean =>
  run.options.settingSources?.includes(name) ?? true;
