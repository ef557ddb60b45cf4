/** lorewalk's entries among the hooks of a JSON settings file. */
import type { HookMoment, HooksConnection } from "@lorewalk/agents/manifests";
import { isRecord } from "@lorewalk/core/internal";
import { type JsonPath, removeValue, setValue, valueAt } from "@lorewalk/core/internal/json-edit";
import { FILE_TOOLS, MOMENTS, partsAt } from "../moments.ts";
import type { InstallPart } from "../types.ts";
import { leftAlone } from "./edit-file.ts";
import { callsAdapter, powerShellLine, shellLine, splitLine } from "./shell.ts";

/** What an event should have: the fields of its hook, and the tools that it is for. */
interface Wanted {
  hook: Record<string, unknown>;
  matcher?: string;
}

export interface HookEntry {
  event: string;
  /** Where it is in the file. */
  at: JsonPath;
  hook: Record<string, unknown>;
  /** Its group, in the form that has them. */
  group?: Record<string, unknown>;
}

const LINE_KEYS = ["command", "bash", "powershell"];

export const lineOf = (hook: Record<string, unknown>, platform = process.platform): string =>
  String(hook.command ?? (platform === "win32" ? hook.powershell : hook.bash));

const fileTools = ({ tools }: HooksConnection): string =>
  Object.keys(tools)
    .filter((name) => FILE_TOOLS.includes(tools[name] ?? ""))
    .join("|");

function hookOf(hooks: HooksConnection, words: string[], moment: HookMoment, isWindows: boolean) {
  const { seconds } = MOMENTS[moment];
  const [bash, powershell] = [shellLine(words), powerShellLine(words)];
  if (hooks.form === "list") return { type: "command", bash, powershell, timeoutSec: seconds };
  const timeout = hooks.timeoutUnit ? seconds * 1000 : seconds;
  // A line without quotes is the same in both shells. For any other, the shell must be known.
  const needsPowerShell = isWindows && bash !== powershell;
  if (hooks.form === "commands") return { command: needsPowerShell ? powershell : bash, timeout };
  const shell = needsPowerShell && hooks.shellKey && { [hooks.shellKey]: "powershell" };
  return { type: "command", command: needsPowerShell ? powershell : bash, ...shell, timeout };
}

/** The hook that each event should have. `words` start the adapter. */
export function wantedHooks(
  hooks: HooksConnection,
  words: string[],
  without: readonly InstallPart[],
  platform = process.platform,
): Map<string, Wanted> {
  const entries = Object.entries(hooks.events).flatMap(([event, moment]): [string, Wanted][] => {
    const parts = partsAt(hooks, moment).filter((part) => !without.includes(part));
    if (parts.length === 0) return [];
    const hook = hookOf(hooks, words, moment, platform === "win32");
    if (!hooks.byDefault || !moment.startsWith("tool:")) return [[event, { hook }]];
    return [[event, { hook, matcher: parts.includes("guards") ? "*" : fileTools(hooks) }]];
  });
  return new Map(entries);
}

const itemsOf = (value: unknown): Record<string, unknown>[] =>
  Array.isArray(value) ? value.map((item) => (isRecord(item) ? item : {})) : [];

/** The hooks in `text` that call this agent's adapter. */
export function findOurs(text: string, agent: string): HookEntry[] {
  const all = valueAt(text, ["hooks"]);
  const entries = Object.entries(isRecord(all) ? all : {}).flatMap(([event, items]) =>
    itemsOf(items).flatMap((item, i): HookEntry[] => {
      const at = ["hooks", event, i];
      if (!Array.isArray(item.hooks)) return [{ event, at, hook: item }];
      return itemsOf(item.hooks).map((hook, j) => ({
        event,
        at: [...at, "hooks", j],
        hook,
        group: item,
      }));
    }),
  );
  return entries.filter(({ hook }) => LINE_KEYS.some((key) => callsAdapter(hook[key], agent)));
}

const linesOf = ({ hook }: HookEntry) =>
  LINE_KEYS.filter((key) => key in hook).map((key) => [key, splitLine(String(hook[key]))] as const);

/** Whether the user has reworded the command so that our part can't be told from theirs. */
export const isReworded = (entry: HookEntry): boolean => linesOf(entry).some(([, line]) => !line);

/** Changes only our command. What the user has chained to it or set beside it stays. */
function update(text: string, entry: HookEntry, wanted: Wanted, hooks: HooksConnection): string {
  let result = text;
  for (const [key, line] of linesOf(entry)) {
    if (!line || !(key in wanted.hook)) continue;
    result = setValue(result, [...entry.at, key], line.before + wanted.hook[key] + line.after);
  }
  const { shellKey = "" } = hooks;
  const shell = wanted.hook[shellKey];
  if (shell) result = setValue(result, [...entry.at, shellKey], shell);
  const { matcher, hooks: members } = entry.group ?? {};
  const isOwnMatcher =
    itemsOf(members).length === 1 && ["*", fileTools(hooks)].includes(`${matcher}`);
  if (!wanted.matcher || !isOwnMatcher) return result;
  return setValue(result, [...entry.at.slice(0, 3), "matcher"], wanted.matcher);
}

function remove(text: string, entry: HookEntry): string {
  const lines = linesOf(entry).map(([key, line]) => {
    const { before = "", after = "" } = line ?? {};
    const rest =
      before && !after
        ? before.replace(/(?:&&|;)\s*$/, "")
        : before + after.replace(/^\s*(?:&&|;)\s*/, "");
    return [key, rest.trim()] as const;
  });
  if (lines.some(([, rest]) => rest)) {
    const edit = (now: string, [key, rest]: (typeof lines)[number]): string =>
      rest ? setValue(now, [...entry.at, key], rest) : removeValue(now, [...entry.at, key]);
    return lines.reduce(edit, text);
  }
  const isAlone = entry.group && itemsOf(valueAt(text, entry.at.slice(0, -1))).length === 1;
  return removeValue(text, isAlone ? entry.at.slice(0, 3) : entry.at);
}

/** Makes our hooks in a settings file's text the `wanted` ones, and touches no other. */
export function setHooks(
  { path, agent, hooks }: { path: string; agent: string; hooks: HooksConnection },
  text: string,
  wanted: Map<string, Wanted>,
): string {
  const all = valueAt(text, ["hooks"]);
  if (all !== undefined && !isRecord(all)) throw leftAlone(path, '"hooks" is not an object');
  const ours = findOurs(text, agent);
  const isFlat = hooks.form !== "groups";
  let result = text;
  if (isFlat && wanted.size > 0 && valueAt(text, ["version"]) === undefined) {
    result = setValue(result, ["version"], 1);
  }
  for (const [event, { hook, matcher }] of wanted) {
    if (all?.[event] !== undefined && !Array.isArray(all[event])) {
      throw leftAlone(path, `"hooks.${event}" is not a list`);
    }
    if (ours.some((entry) => entry.event === event)) continue;
    const item = isFlat ? hook : { ...(matcher && { matcher }), hooks: [hook] };
    result = setValue(result, ["hooks", event, -1], item);
  }
  // Backwards, so that a removal moves none that is still to come.
  for (const entry of ours.filter((each) => !isReworded(each)).reverse()) {
    const isFirst = entry === ours.find(({ event }) => event === entry.event);
    const own = isFirst ? wanted.get(entry.event) : undefined;
    result = own ? update(result, entry, own, hooks) : remove(result, entry);
  }
  const isSpent = isFlat && ours.length > 0 && Object.keys(valueAt(result) as object).length === 1;
  return isSpent ? removeValue(result, ["version"]) : result;
}
