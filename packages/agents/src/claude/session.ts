import { oncePerFile } from "@lorewalk/source/internal";
import { type ConfigFile, parseJsonConfig, strongest, valueAt } from "../engine/config-file.ts";
import { child } from "../engine/folders.ts";
import { isOn } from "../engine/names.ts";
import type { Run } from "../engine/run.ts";
import { textOf, withoutBom } from "../engine/text.ts";
import type { Omission, Place } from "../types.ts";
import { reportSlowExcludes } from "./filters.ts";
import { loadSetup, type Setup, takesSource } from "./layers.ts";
import type { RuleFolder } from "./rule-folders.ts";

/** These are read before any settings are. */
const SHELL_ONLY = /^CLAUDE_CODE_(?:SIMPLE|SAFE_MODE)$/;
const PLUGIN_IDS = ["agents-md@builtin", "cc-plugin-agents-md@builtin"];
const MODES = [
  "claude-md-or-agents-md",
  "claude-md-and-agents-md",
  "claude-md",
  "managed-only",
] as const;

export type Off = Omit<Omission, "path">;

/** What one start of Claude Code has settled, and carries from read to read. */
export interface Session {
  run: Run;
  setup: Setup;
  /** The user has approved imports from outside the start folder. */
  approved: boolean;
  mode: (typeof MODES)[number];
  /** Why no AGENTS.md loads, if none does. */
  agentsOff: Off | undefined;
  /** The managed and the user's rules. */
  outerRules: RuleFolder[];
  /** Paths sent, or read by the model itself. */
  known: Set<string>;
  /** Folders with no rules, links or imports, and their files: a later read gets nothing new there. */
  settled: Map<string, string[]>;
  /** What no AGENTS.md may repeat: paths, and each project text with its first path. */
  agentsSent: { paths: Set<string>; texts: Map<string, string> };
}

/** A variable's value. The `env` block of the settings beats the shell. */
export function variable(
  run: Run,
  { layers }: Setup,
  name: string,
): { value?: string; by?: Place } {
  const setting = SHELL_ONLY.test(name) ? undefined : strongest(layers, ["env", name]);
  return setting ? { value: String(setting.value), by: setting.place() } : { value: run.env[name] };
}

/** The first of the variables `names` that is on, as a cause. */
export function switchedOffBy(run: Run, setup: Setup, names: readonly string[]): Off | undefined {
  for (const name of names) {
    const { value, by } = variable(run, setup, name);
    if (!isOn(value)) continue;
    const reason = `is switched off by ${name}${by ? ` (${run.at(by)})` : ""}`;
    return { cause: "switched-off", reason, ...(by && { by }), remedy: "Unset that variable." };
  }
  return undefined;
}

const stateOf = oncePerFile((bytes) => parseJsonConfig(withoutBom(textOf(bytes))));

/** `~/.claude.json`. */
export function userState(run: Run, { config }: Setup): ConfigFile | undefined {
  const folder = run.env.CLAUDE_CONFIG_DIR ? config : run.home;
  const path = folder && child(folder, ".claude.json");
  // This file holds the user's history, and can grow far past any instruction file.
  const file = path ? run.source.read(path, { maxBytes: 2 ** 27 }) : undefined;
  const state = file?.ok ? stateOf(file.bytes) : undefined;
  return path && file?.ok && state?.ok ? { ...state, path, bytes: file.bytes } : undefined;
}

/** Where that file keeps what is known of this project. */
export const projectKeys = ({ projectKey }: Setup): string[] => [
  "projects",
  projectKey.replaceAll("\\", "/"),
];

const isApproved = (run: Run, setup: Setup): boolean =>
  valueAt(userState(run, setup)?.value, [
    ...projectKeys(setup),
    "hasClaudeMdExternalIncludesApproved",
  ]) === true;

/** A project's settings can't choose the mode, but they can disable the plugin that has it. */
function modeOf(run: Run, { layers }: Setup): Pick<Session, "mode" | "agentsOff"> {
  const own = layers.filter(({ scope }) => scope !== "project" && scope !== "local");
  const disabled = PLUGIN_IDS.map((id) => strongest(layers, ["enabledPlugins", id])).find(
    (setting) => setting?.value === false,
  );
  const chosen = PLUGIN_IDS.map((id) =>
    strongest(own, ["pluginConfigs", id, "options", "instructionFiles"]),
  ).findLast(Boolean);
  const mode = disabled ? "claude-md" : (MODES.find((name) => name === chosen?.value) ?? MODES[0]);
  const by = (disabled ?? chosen)?.place();
  if (!by || mode.endsWith("agents-md")) return { mode, agentsOff: undefined };
  const reason = `is switched off by ${disabled ? "enabledPlugins" : `instructionFiles: "${mode}"`} (${run.at(by)})`;
  return { mode, agentsOff: { cause: "switched-off", reason, by, remedy: "Remove that setting." } };
}

export function openSession(run: Run): Session {
  const setup = loadSetup(run);
  const { config, managed } = setup;
  reportSlowExcludes(run, setup.layers);
  const outerRules: RuleFolder[] = [
    { path: child(managed, ".claude/rules"), scope: "managed", base: run.cwd },
  ];
  if (config && takesSource(run, "user"))
    outerRules.push({ path: child(config, "rules"), scope: "user", base: run.cwd });
  return {
    run,
    setup,
    approved: isApproved(run, setup),
    ...modeOf(run, setup),
    outerRules,
    known: new Set(),
    settled: new Map(),
    agentsSent: { paths: new Set(), texts: new Map() },
  };
}
