import { posix } from "node:path";
import { stringsOf, valueAt } from "@lorewalk/agents/internal";
import { isRecord } from "@lorewalk/core/internal";
import { type Command, commandsIn, scriptOf, unwrapped } from "@lorewalk/syntax/shell";
import type { Repository } from "../repository.ts";
import type { SettingsFile } from "./files.ts";

/** A script that a hook, or a setting such as the status line, runs. */
export interface ScriptUse {
  at: { path: string; line: number; column?: number };
  /** From the settings' folder. */
  script: string;
  /** The hook's event. */
  event: string | undefined;
  /** It is looked for from wherever the session has gone, from the project, or from the plug-in. */
  base: "current" | "project" | "plugin";
  /** No interpreter is named for it. */
  isDirect: boolean;
  /** The command tests for it or has a fallback, and so expects that it may be missing. */
  isOptional: boolean;
}

const PROJECT_DIR =
  /^(?:\$[A-Z]+_PROJECT_DIR|\$\{[A-Z]+_PROJECT_DIR(?::-[^}]*)?\}|\$\(git rev-parse --show-toplevel[^()]*\))(?:\/|$)/;

const PLUGIN_ROOT = /^\$\{?(?:[A-Z]+_)?PLUGIN_ROOT\}?(?:\/|$)/;

type Keys = (string | number)[];

function* handlersIn(
  repository: Repository,
  { value, agent }: SettingsFile,
): Iterable<{ keys: Keys; event?: string }> {
  for (const key of repository.agent(agent).settings?.commandKeys ?? []) yield { keys: [key] };
  const indexes = (list: unknown): number[] => (Array.isArray(list) ? [...list.keys()] : []);
  for (const [event, groups] of Object.entries(isRecord(value.hooks) ? value.hooks : {})) {
    for (const i of indexes(groups)) {
      yield { keys: ["hooks", event, i], event };
      for (const j of indexes(valueAt(groups, [i, "hooks"])))
        yield { keys: ["hooks", event, i, "hooks", j], event };
    }
  }
}

/** Where a written path leads from `folder`, or nothing if that depends on the machine. */
function follow(from: Place | undefined, written: string): Place | undefined {
  const route = written.replace(PROJECT_DIR, "").replace(PLUGIN_ROOT, "");
  if (/^[/~@-]|[$`*?%\\:]/.test(route)) return undefined;
  if (route !== written) return { route, base: PLUGIN_ROOT.test(written) ? "plugin" : "project" };
  return from && { ...from, route: from.route ? posix.join(from.route, route) : route };
}

interface Place {
  route: string;
  base: ScriptUse["base"];
}

function* scriptsOf(commands: readonly Pick<Command, "words" | "next">[], cwd?: string) {
  let folder: Place | undefined = { route: "", base: "current" };
  if (cwd) folder = follow(folder, cwd);
  let isTested = false;
  for (const command of commands) {
    const [program, target] = unwrapped(command.words).map(({ text }) => text);
    if (program === "cd") folder = follow(folder, target ?? "~");
    isTested ||= /^(?:test|\[\[?|chmod)$/.test(program ?? "");
    const word = scriptOf(command.words);
    const place = word && follow(folder, word.text);
    if (!word || !place) continue;
    const isOptional = isTested || commands.some(({ next }) => next === "||");
    yield { script: place.route, base: place.base, isDirect: word.direct, isOptional };
  }
}

export function* scriptUses(repository: Repository, file: SettingsFile): Iterable<ScriptUse> {
  const lines = repository.read(file.path)?.text.split("\n") ?? [];
  for (const { keys, event } of handlersIn(repository, file)) {
    const key = valueAt(file.value, [...keys, "bash"]) === undefined ? "command" : "bash";
    const [command, args, cwd] = [key, "args", "cwd"].map((one) =>
      valueAt(file.value, [...keys, one]),
    );
    if (typeof command !== "string" || command.length > 4000) continue;
    const commands = Array.isArray(args)
      ? [{ words: [command, ...stringsOf(args)].map((text) => ({ text, offset: 0 })) }]
      : commandsIn(command).filter(({ isSubstituted }) => !isSubstituted);
    for (const use of scriptsOf(commands, stringsOf(cwd)[0])) {
      const index = stringsOf(args).findIndex((arg) => arg.endsWith(use.script));
      const line = file.lineOf([...keys, ...(index < 0 ? [key] : ["args", index])]);
      const column = (lines[line - 1]?.indexOf(use.script) ?? -1) + 1;
      yield {
        ...use,
        event,
        at: { path: repository.real(file.path), line, ...(column && { column }) },
      };
    }
  }
}
