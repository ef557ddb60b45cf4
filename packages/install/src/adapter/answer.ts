import type { HookMoment } from "@lorewalk/agents/manifests";
import { UsageError } from "@lorewalk/core";
import { agentsOf, type Connected, connectedAgent } from "../agents.ts";
import type { Host } from "../host.ts";
import { FILE_TOOLS } from "../moments.ts";
import type { AnswerOptions } from "../types.ts";
import { HookCall } from "./call.ts";
import { DIALECTS } from "./dialects.ts";
import { runGuards } from "./guards.ts";
import { commonNames } from "./tools.ts";

const claudeUpkeep = () => import("../claude/claude-upkeep.ts");
const notes = () => import("./recall-notes.ts");

const touchesFiles = ({ hooks, event }: HookCall): boolean =>
  commonNames(hooks, event.tool ?? "").some((name) => FILE_TOOLS.includes(name));

/** What memory does at each moment, after the guards. */
const MEMORY: Partial<Record<HookMoment, (call: HookCall) => Promise<unknown>>> = {
  start: async (call) => (await import("../claude/session-start.ts")).start(call),
  prompt: (call) => call.part("recall", async () => (await notes()).notesForPrompt(call)),
  "tool:post": async (call) =>
    touchesFiles(call) && call.part("recall", async () => (await notes()).notesForFiles(call)),
  compact: (call) =>
    call.part("summary", async () => (await claudeUpkeep()).beforeCompaction(call)),
  stop: async (call) => call.hooks.byDefault && (await claudeUpkeep()).upkeep(call),
};

/** Whether another agent is running this one's hooks, and has guards of its own that run too. */
async function isAnsweredTwice(host: Host, { agent, event }: AnswerOptions): Promise<boolean> {
  // Its shell commands inherit the variable, but only its own events have a time.
  const caller = agentsOf(host).find(({ connect }) => {
    const { agent: borrowed, variable = "" } = connect?.hooks?.alsoRuns ?? {};
    return borrowed === agent && host.env[variable] && "timestamp" in event;
  });
  if (!caller) return false;
  const { installedHooks } = await import("../settings/installed.ts");
  return installedHooks(host, caller as Connected).some(({ guards }) => guards);
}

export async function answer(host: Host, given: AnswerOptions): Promise<object> {
  const { name: title, connect } = connectedAgent(host, given.agent);
  const { hooks } = connect;
  if (!hooks) throw new UsageError(`lorewalk does not support ${title}'s hooks.`);
  const read = DIALECTS[hooks.dialect].read(given.event);
  // An event without a name may be the one before a tool call.
  const gate = Object.keys(hooks.events).find((name) => hooks.events[name] === "tool:pre");
  const event = { ...read, name: read.name ?? gate ?? "" };
  const unreadable =
    given.unreadable ?? (read.name ? undefined : "The event does not say which it is.");
  const moment = Object.hasOwn(hooks.events, event.name) ? hooks.events[event.name] : undefined;
  if (!moment) return {};
  const call = new HookCall(host, { ...given, unreadable }, { hooks, event, moment });
  if (await isAnsweredTwice(host, given)) {
    call.parts.delete("guards");
    if (moment === "tool:post") call.parts.clear();
  }
  await call.part("guards", () => runGuards(call));
  if (!unreadable && !host.env.LOREWALK_MODEL_CALL) await MEMORY[moment]?.(call);
  return call.output();
}
