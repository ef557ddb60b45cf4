import { dialectOf } from "@lorewalk/agents/internal/dialects";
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

/** Whether another agent is running this one's hooks, and has guards of its own that run too. */
async function isAnsweredTwice(host: Host, { agent, event }: AnswerOptions): Promise<boolean> {
  const caller = agentsOf(host).find(
    (other) =>
      other.connect?.hooks?.alsoRuns === agent && dialectOf(other)?.hasSent?.(event, host.env),
  );
  if (!caller) return false;
  const { installedHooks } = await import("../settings/installed.ts");
  return installedHooks(host, caller as Connected).some(({ guards }) => guards);
}

export async function answer(host: Host, given: AnswerOptions): Promise<object> {
  const agent = connectedAgent(host, given.agent);
  const [{ hooks }, dialect] = [agent.connect, dialectOf(agent)];
  if (!hooks || !dialect) throw new UsageError(`lorewalk does not support ${agent.name}'s hooks.`);
  const read = dialect.read(given.event);
  // An event without a name may be the one before a tool call.
  const gate = Object.keys(hooks.events).find((name) => hooks.events[name] === "tool:pre");
  const event = { ...read, name: read.name ?? gate ?? "" };
  const unreadable =
    given.unreadable ?? (read.name ? undefined : "The event does not say which it is.");
  const moment = Object.hasOwn(hooks.events, event.name) ? hooks.events[event.name] : undefined;
  if (!moment) return {};
  const call = new HookCall(host, { ...given, unreadable }, { hooks, dialect, event, moment });
  if (await isAnsweredTwice(host, given)) {
    call.parts.delete("guards");
    if (moment === "tool:post") call.parts.clear();
  }
  await call.part("guards", () => runGuards(call));
  if (!unreadable && !host.env.LOREWALK_MODEL_CALL) await MEMORY[moment]?.(call);
  return call.output();
}
