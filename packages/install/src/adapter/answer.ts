import { dialectOf, type Guest, guestOf } from "@lorewalk/agents/internal/dialects";
import type { HookMoment } from "@lorewalk/agents/manifests";
import { UsageError } from "@lorewalk/core";
import { agentsOf, type Connected, connectedAgent } from "../agents.ts";
import type { Host } from "../host.ts";
import { FILE_TOOLS } from "../moments.ts";
import type { AnswerOptions } from "../types.ts";
import { HookCall } from "./call.ts";
import { runGuards } from "./guards.ts";
import { commonNames } from "./tools.ts";

const upkeep = () => import("../session/upkeep.ts");
const notes = () => import("./recall-notes.ts");

const touchesFiles = ({ hooks, event }: HookCall): boolean =>
  commonNames(hooks, event.tool ?? "").some((name) => FILE_TOOLS.includes(name));

/** What memory does at each moment, after the guards. */
const MEMORY: Partial<Record<HookMoment, (call: HookCall) => Promise<unknown>>> = {
  start: async (call) => (await import("../session/start.ts")).start(call),
  prompt: (call) => call.part("recall", async () => (await notes()).notesForPrompt(call)),
  "tool:post": async (call) =>
    touchesFiles(call) && call.part("recall", async () => (await notes()).notesForFiles(call)),
  compact: (call) => call.part("summary", async () => (await upkeep()).beforeCompaction(call)),
  stop: async (call) => call.hooks.byDefault && (await upkeep()).upkeep(call),
};

/** Whether the host also runs lorewalk's guards from a file that comes before this agent's. */
async function isAnsweredTwice(host: Host, guest: Guest, agent: string): Promise<boolean> {
  const { installedHooks } = await import("../settings/installed.ts");
  const earlier = [guest.id, ...guest.of.slice(0, guest.of.indexOf(agent))];
  return agentsOf(host)
    .filter(({ id, connect }) => earlier.includes(id) && connect)
    .some((other) =>
      installedHooks(host, other as Connected).some(
        // Of another agent's files, only the project's are sure to be read.
        ({ guards, file, refusal }) =>
          guards && !refusal && (other.id === guest.id || file.scope === "project"),
      ),
    );
}

export async function answer(host: Host, given: AnswerOptions): Promise<object> {
  const agent = connectedAgent(host, given.agent);
  const guest = guestOf(agent.id, given.event, host.env);
  const dialect = guest?.names ? guest.dialect : dialectOf(agent);
  if (!agent.connect.hooks || !dialect)
    throw new UsageError(`lorewalk does not support ${agent.name}'s hooks.`);
  const hooks = { ...agent.connect.hooks, ...guest?.names };
  const read = dialect.read(given.event);
  // An event without a name may be the one before a tool call.
  const gate = Object.keys(hooks.events).find((name) => hooks.events[name] === "tool:pre");
  const event = { ...read, name: read.name ?? gate ?? "" };
  const unreadable =
    given.unreadable ?? (read.name ? undefined : "The event does not say which it is.");
  const moment = Object.hasOwn(hooks.events, event.name) ? hooks.events[event.name] : undefined;
  if (!moment) return {};
  const call = new HookCall(host, { ...given, unreadable }, { hooks, dialect, event, moment });
  if (guest && (await isAnsweredTwice(host, guest, agent.id))) {
    call.parts.delete("guards");
    if (moment === "tool:post") call.parts.clear();
  }
  await call.part("guards", () => runGuards(call));
  if (!unreadable && !host.env.LOREWALK_MODEL_CALL) await MEMORY[moment]?.(call);
  return call.output();
}
