/** Whether an agent that starts in a folder will call the adapter, and for which events. */

import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { borrowedHooksOffBy, disabledHooksOf } from "@lorewalk/agents/internal";
import type {
  ConnectFiles,
  Connection,
  HooksConnection,
  Manifest,
} from "@lorewalk/agents/manifests";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import { valueAt } from "@lorewalk/core/internal/json-edit";
import type { Connected } from "../agents.ts";
import type { Host } from "../host.ts";
import { pointAt } from "../moments.ts";
import { readSettings } from "../settings/edit-file.ts";
import { filesOf, userFolderOf } from "../settings/files.ts";
import type { HookEntry } from "../settings/hooks.ts";
import { type Installed, installedHooks } from "../settings/installed.ts";
import { trustTest } from "./trust.ts";

export interface Wiring {
  /** Each file whose hooks would guard tool calls. */
  installed: Installed[];
  /** Why no hook runs. */
  reason?: string;
  /** The points that reach the adapter, and the agent's tools whose calls do. */
  points: Set<string>;
  sees(tool: string): boolean;
}

export const shortPath = ({ root }: Host, path: string): string =>
  isInside(path, root) ? relativePosix(root, path) || "." : path;

const settingsAt = (host: Host, connect: Connection, files: ConnectFiles, key: readonly string[]) =>
  filesOf(host, connect, files).map((file) => ({
    path: file.path,
    set: valueAt(readSettings(file) ?? "", key),
  }));

/** The file whose setting switches the agent's hooks off. */
function switchedOffBy(host: Host, { id, connect }: Connected, hooks: HooksConnection) {
  const { source, dir: cwd, home, env } = host;
  const disabled = disabledHooksOf(id, { source, cwd, home, env });
  if (disabled) return disabled.find(({ command }) => command.includes(` adapter ${id} `))?.by.path;
  if (!hooks.offSwitch) return undefined;
  const { key, value, files = {} } = hooks.offSwitch;
  const strongest = [files, hooks.files]
    .flatMap((each) => settingsAt(host, connect, each, key))
    .find(({ set }) => set !== undefined);
  return strongest?.set === value ? strongest.path : undefined;
}

/** The file whose list of disabled hooks names this one. The lists of all files add up. */
function listedOffBy(
  host: Host,
  { connect }: Connected,
  hooks: HooksConnection,
  entry?: HookEntry,
) {
  const name = entry?.hook.name ?? entry?.hook.command;
  const lists = hooks.offList ? settingsAt(host, connect, hooks.files, hooks.offList) : [];
  return lists.find(({ set }) => Array.isArray(set) && set.includes(name))?.path;
}

function matcherTest(matcher: unknown): (tool: string) => boolean {
  if (typeof matcher !== "string" || matcher === "" || matcher === "*") return () => true;
  try {
    const pattern = new RegExp(/^[\w|]+$/.test(matcher) ? `^(?:${matcher})$` : matcher);
    return (tool) => pattern.test(tool);
  } catch {
    return () => false;
  }
}

/** `borrower` is the agent that runs these hooks, if they are not its own. */
export function wiringOf(host: Host, manifest: Manifest, borrower?: string): Wiring {
  const off = (reason: string, installed: Installed[] = []): Wiring => ({
    installed,
    reason,
    points: new Set(),
    sees: () => false,
  });
  const hooks = manifest.connect?.hooks;
  if (!hooks) return off("lorewalk does not support this agent's hooks.");
  const agent = manifest as Connected;
  const install = `lorewalk install ${agent.id}${hooks.byDefault ? "" : " --with guards"}`;
  const guarding = (from: Host): Installed[] =>
    installedHooks(from, agent).filter(({ guards }) => guards);
  const { repository } = host;
  const inStart = hooks.startFolderOnly && repository.kind !== "none";
  const seen = inStart ? { ...host, repository: { ...repository, root: host.dir } } : host;
  const installed = guarding(seen);
  const [first] = installed;
  if (!first) {
    const [above] = guarding(host);
    if (!above) return off(`It is not connected. Run ${install}.`);
    const reason = `It reads ${shortPath(host, above.file.path)} only when it starts in that project's root. Run ${install} --scope user.`;
    return off(reason, [above]);
  }
  const { source, dir: cwd, home, env } = host;
  const switchedOff = borrower
    ? borrowedHooksOffBy(borrower, { source, cwd, home, env })
    : switchedOffBy(seen, agent, hooks);
  if (switchedOff)
    return off(`A setting in ${shortPath(host, switchedOff)} switches its hooks off.`, installed);
  const gone = ({ words }: Installed) =>
    words.find((word) => isAbsolute(word) && !existsSync(word));
  const working = installed.filter((each) => !gone(each) && !each.refusal);
  if (working.length === 0 && first.refusal) {
    const { problem, remedy } = first.refusal;
    return off(
      `It refuses ${shortPath(host, first.file.path)}, which ${problem}. ${remedy}`,
      installed,
    );
  }
  if (working.length === 0) {
    return off(
      `Its hooks start ${gone(first)}, which does not exist. Run ${install} again.`,
      installed,
    );
  }
  const trusted = working.flatMap(({ file, events: all }) => {
    if (!hooks.trustFile) return all;
    const isTrusted = trustTest(
      join(userFolderOf(host, agent.connect) ?? "", hooks.trustFile),
      file.path,
    );
    return all.filter(({ entry }) => entry && isTrusted(entry));
  });
  const isGate = ({ event }: { event: string }): boolean => hooks.events[event] === "tool:pre";
  const disabledBy = ({ entry }: { entry?: HookEntry }) => listedOffBy(seen, agent, hooks, entry);
  const events = trusted.filter((each) => !disabledBy(each));
  const gates = events.filter(isGate);
  if (gates.length === 0) {
    const [list] = trusted.filter(isGate).map(disabledBy);
    const reason = list
      ? `${hooks.offList?.join(".")} in ${shortPath(host, list)} switches its hooks off.`
      : "You have not trusted these hooks yet, or have switched them off. Start the agent, and see /hooks.";
    return off(reason, installed);
  }
  const points = events.flatMap(({ event }) => {
    const moment = hooks.events[event];
    const who = hooks.hidesSubagents ? [false] : [false, true];
    return who.flatMap((inSubagent) => (moment && pointAt(hooks, moment, inSubagent)) || []);
  });
  const tests = gates.map(({ entry }) => matcherTest(entry?.group?.matcher));
  return { installed, points: new Set(points), sees: (tool) => tests.some((test) => test(tool)) };
}
