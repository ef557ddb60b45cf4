import { dialectOf, type Refusal } from "@lorewalk/agents/internal/dialects";
import { valueAt } from "@lorewalk/core/internal/json-edit";
import type { Connected } from "../agents.ts";
import type { Place } from "../host.ts";
import { readSettings } from "./edit-file.ts";
import { filesOf, type SettingsFile } from "./files.ts";
import { findOurs, type HookEntry, lineOf } from "./hooks.ts";
import { pluginWords } from "./plugin.ts";
import { splitLine, wordsIn } from "./shell.ts";

export interface Installed {
  file: SettingsFile;
  /** The events that reach the adapter. A plug-in has no entries of its own. */
  events: { event: string; entry?: HookEntry }[];
  /** What starts the adapter. */
  words: string[];
  /** Whether the guards see tool calls. */
  guards: boolean;
  /** Why the agent refuses the whole file. */
  refusal?: Refusal;
}

/** Each of the agent's files that holds lorewalk's hooks, the strongest first. */
export function installedHooks(place: Place, agent: Connected): Installed[] {
  const { id, connect } = agent;
  const { hooks } = connect;
  if (!hooks) return [];
  return filesOf(place, connect, hooks.files).flatMap((file): Installed[] => {
    const text = readSettings(file, hooks.form !== "plugin");
    if (text === undefined) return [];
    if (hooks.form === "plugin") {
      const words = pluginWords(text);
      const events = Object.keys(hooks.events).map((event) => ({ event }));
      return words ? [{ file, events, words, guards: true }] : [];
    }
    const entries = findOurs(text, id);
    const gate = entries.find(({ event }) => hooks.events[event] === "tool:pre");
    const main = gate ?? entries[0];
    if (!main) return [];
    const line = lineOf(main.hook, place.platform);
    const events = entries.map((entry) => ({ event: entry.event, entry }));
    const guards = gate !== undefined && !line.includes("--without guards");
    const refusal = dialectOf(agent)?.refusalOf?.(valueAt(text) as Record<string, unknown>);
    return [{ file, events, words: wordsIn(splitLine(line)?.ours ?? ""), guards, refusal }];
  });
}
