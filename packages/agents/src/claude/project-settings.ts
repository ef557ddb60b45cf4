/* What `check` asks of one of a project's settings files. */
import { basename, join } from "node:path";
import { ancestorsOf, isInside, isRecord, nearest } from "@lorewalk/core/internal";
import { type ConfigParse, parseJsonConfig, valueAt } from "../engine/config-file.ts";
import { mask } from "../engine/mask.ts";
import type {
  ProjectSettings,
  Protections,
  SettingsRules,
  Surroundings,
} from "../engine/settings.ts";
import { stringsOf, textOf, withoutBom } from "../engine/text.ts";
import { type Unused, unusedKey } from "../engine/unused.ts";
import { parseSettings } from "../parse-settings.ts";
import { hooksIn, hooksOf } from "./hooks.ts";
import { examine, loadSetup } from "./layers.ts";
import { inspectPlugins } from "./published.ts";
import { faultsOf, withoutFaults } from "./schema.ts";
import { unusedSettings } from "./unused.ts";

const LISTS = ["allow", "ask", "deny"];
const SYSTEM_PATH = /^(?:Read|Edit)\(\/(Users|home|etc|tmp|var|usr|root|private)\//;
const WRITING_TOOL = /^(?:Write|MultiEdit|NotebookEdit)\b/;

const rulesIn = (value: unknown, list: string): string[] =>
  stringsOf(valueAt(value, ["permissions", list]));

/** Beside the rule that does its work, it loses nothing. */
function isCovered({ value }: ProjectSettings, { kind, subject }: Unused): boolean {
  if (kind !== "permission" || !WRITING_TOOL.test(subject)) return false;
  const covers = [subject.replace(WRITING_TOOL, "Edit"), "Edit"];
  return LISTS.map((list) => rulesIn(value, list)).some(
    (rules) => rules.includes(subject) && covers.some((other) => rules.includes(other)),
  );
}

/** One slash starts a path from the project, which its author seldom knows. */
function* meantAsAbsolute(file: ProjectSettings, around: Surroundings): Iterable<Unused> {
  for (const list of LISTS) {
    for (const [i, rule] of rulesIn(file.value, list).entries()) {
      const top = SYSTEM_PATH.exec(rule)?.[1];
      const path = top && join(file.folder, top);
      if (!path || around.source.lstat(path) || around.isIgnored(path)) continue;
      yield {
        keys: ["permissions", list, i],
        kind: "permission",
        subject: rule,
        reason:
          "matches nothing: a path that starts with one slash is relative to the project, not absolute",
        remedy: `Write "${rule.replace("(/", "(//")}".`,
        isPlain: true,
      };
    }
  }
}

function* unknownServers(file: ProjectSettings, around: Surroundings): Iterable<Unused> {
  for (const key of ["enabledMcpjsonServers", "disabledMcpjsonServers"]) {
    const names = stringsOf(file.value[key]);
    const paths = ancestorsOf(file.folder)
      .filter((up) => names.length > 0 && isInside(up, around.root))
      .map((up) => join(up, ".mcp.json"));
    const parsed = paths
      .map((path) => around.source.read(path))
      .flatMap((read) => (read.ok ? parseJsonConfig(withoutBom(textOf(read.bytes))) : []));
    if (paths.some((path) => around.isIgnored(path)) || parsed.some(({ ok }) => !ok)) continue;
    const servers = parsed.flatMap((json) => {
      const table = json.ok && (json.value.mcpServers ?? json.value);
      return isRecord(table) ? Object.keys(table) : [];
    });
    for (const [i, name] of names.entries()) {
      if (servers.includes(name)) continue;
      const likely = nearest(name, servers);
      const remedy = likely ? `Did you mean "${likely}"?` : "Correct or remove it.";
      const reason = `in ${key} is not a server in .mcp.json`;
      yield { ...unusedKey([key, i], reason, remedy), subject: name, isPlain: true };
    }
  }
}

function unused(file: ProjectSettings, around: Surroundings): Unused[] {
  const scope = basename(file.path) === "settings.json" ? "project" : "local";
  const idle = [
    ...unusedSettings(file.value, scope),
    ...hooksIn(file, scope, {}).flatMap((hook) => hook.unused ?? []),
  ].map((item) => ({
    ...item,
    subject: mask(item.subject),
    remedy: mask(item.remedy),
    isHarmless: isCovered(file, item),
  }));
  return [...idle, ...meantAsAbsolute(file, around), ...unknownServers(file, around)];
}

function protections(file: ProjectSettings): Protections {
  const live = withoutFaults(file.value, unusedSettings(file.value, "project"));
  const all = file.value.disableAllHooks === true ? [] : hooksIn(file, "project", {});
  const hooks = all.flatMap(({ hook, unused }) =>
    unused ? [] : `${hook.event}: ${mask(hook.command)}`,
  );
  const guards = [
    ...new Set(rulesIn(live, "deny").map((rule) => `deny ${mask(rule)}`)),
    ...hooks.filter((hook) => /^(?:PreToolUse|PermissionRequest):/.test(hook)),
  ];
  return { guards, hooks };
}

/** Only `hooks` means in front matter what it means in the settings. */
function frontMatterHooks(bytes: Uint8Array, path: string): ConfigParse | undefined {
  const text = withoutBom(textOf(bytes));
  const parsed = /^hooks:/m.test(text)
    ? parseSettings(path, text.replaceAll("\r\n", "\n"))
    : undefined;
  if (!parsed?.ok || !parsed.value.hooks) return undefined;
  const written = { hooks: parsed.value.hooks };
  return { ...parsed, value: withoutFaults(written, faultsOf(written)) };
}

export const projectSettings: SettingsRules = {
  parse(bytes, path) {
    if (path.endsWith(".md")) return frontMatterHooks(bytes, path);
    const { valid, problems } = examine(bytes);
    return problems.some(({ fatal }) => fatal) ? undefined : valid;
  },
  unused,
  selectors: [[["permissions", "additionalDirectories"], "path"]],
  commandKeys: ["statusLine", "fileSuggestion"],
  startFolder: { name: ".claude/settings.json", protections },
  inFrontMatter: ["skill", "subagent", "command"],
  inspectPlugins,
  disabledHooks: (run) => hooksOf(run, loadSetup(run)).disabledHooks,
};
