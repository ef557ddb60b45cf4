import { isAbsolute, resolve } from "node:path";
import type { Evaluation, HookEvent } from "@lorewalk/hooks";
import { namedPaths } from "@lorewalk/hooks/internal";
import { MOMENTS, pointAt } from "../moments.ts";
import type { HookCall } from "./call.ts";
import { namesOf, toolCallOf } from "./tools.ts";

/** An agent goes ahead when a hook is out of time, so the answer must come this much sooner. */
const MARGIN_SECONDS = 15;

function responseOf({ event: { response }, moment }: HookCall): string | undefined {
  if (response === undefined || response === null) return undefined;
  if (typeof response === "string" && moment !== "tool:post") return response;
  try {
    return JSON.stringify(response);
  } catch {
    return '"[nested too deeply]"';
  }
}

/** What is known of any event, whatever its tool's input is like. */
function outlineOf({ event, options, hooks }: HookCall): HookEvent {
  const { session = "", subagent, subagentLabel, cwd, prompt, tool } = event;
  return {
    sessionKey: `${options.agent}:${session}${subagent ? `:subagent:${subagent}` : ""}`,
    subagentLabel: subagent && subagentLabel,
    cwd,
    prompt,
    ...namesOf(hooks, tool),
  };
}

/** Runs `work` with a signal that the caller's sets off, and so does the agent's time limit. */
async function inTime<T>(call: HookCall, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const { signal } = call.options;
  const controller = new AbortController();
  const seconds = MOMENTS[call.moment].seconds - MARGIN_SECONDS;
  const late = (): void => controller.abort(new Error(`The hooks took over ${seconds} seconds.`));
  const timer = setTimeout(late, seconds * 1000);
  try {
    return await work(signal ? AbortSignal.any([signal, controller.signal]) : controller.signal);
  } finally {
    clearTimeout(timer);
  }
}

/** Nobody knows which file such a call will change. With no old text, it makes the one named. */
function refuseGuessedPath(
  { hooks, event: { tool = "" }, host }: HookCall,
  event: HookEvent,
): void {
  const [, oldText] = Object.entries(hooks.guessesPaths ?? {}).find(([own]) => own === tool) ?? [];
  if (!oldText || event.toolArgs?.[oldText] === "") return;
  const isMissing = (path: string): boolean =>
    !isAbsolute(path) && !host.source.lstat(resolve(host.dir, event.cwd ?? ".", path));
  const missing = namedPaths(event).find(isMissing);
  if (missing) throw new Error(`"${missing}" does not exist. Give the file's whole path.`);
}

async function evaluate(call: HookCall, point: string): Promise<Evaluation> {
  const { host, hooks, options, moment } = call;
  const common = { point, skipInvalidRoot: true };
  const event = outlineOf(call);
  try {
    if (options.unreadable) throw new Error(options.unreadable);
    if (moment.startsWith("tool:")) Object.assign(event, toolCallOf(hooks, call.event));
    if (moment === "tool:pre") refuseGuessedPath(call, event);
    return await inTime(call, (signal) =>
      host.hooks.run({
        ...common,
        event: { ...event, response: responseOf(call) },
        // An agent that lorewalk started is still guarded, but must not start another in turn.
        action: host.env.LOREWALK_MODEL_CALL ? "block" : undefined,
        modelCommand: host.env.LOREWALK_MODEL_COMMAND,
        notifyCommand: host.env.LOREWALK_NOTIFY_COMMAND,
        print: options.print,
        signal,
      }),
    );
  } catch (error) {
    if (moment !== "tool:pre") throw error;
    const unreadable = (error as Error).message;
    const toolArgs = { paths: namedPaths(event) };
    try {
      const result = await host.hooks.run({ ...common, event: { ...event, toolArgs }, unreadable });
      if (!result.blocked) call.tellUser(`No hook ran. ${unreadable}`);
      return result;
    } catch (fault) {
      call.denial = `lorewalk could not find out which guards apply. ${(fault as Error).message}`;
      throw error;
    }
  }
}

/** Runs the HOOKS.yaml hooks of one moment. Only the one before a tool call can deny anything. */
export async function runGuards(call: HookCall): Promise<void> {
  const { moment } = call;
  const point = pointAt(call.hooks, moment, call.event.subagent !== undefined);
  if (!point) return;
  const { decidedBy, context, results, diagnostics } = await evaluate(call, point);
  // A file that does not load is a guard that is off. Once for each tool call is enough to say so.
  const isNews = ({ rule }: { rule: string }): boolean =>
    moment === "tool:pre" || rule.startsWith("hook-");
  call.noted({ diagnostics: diagnostics.filter(isNews) });
  for (const { action, message } of results) {
    if (action === "notify_user" && message) call.tellUser(message);
  }
  if (context && moment !== "stop" && moment !== "subagent:post") call.tellModel(context);
  if (!decidedBy) return;
  const reason = `${decidedBy.message ?? "Blocked."} (${call.short(decidedBy._source)}:${decidedBy._line})`;
  if (moment === "tool:pre") call.denial = reason;
  else call.tellUser(reason);
}
