import { redactSecrets } from "@lorewalk/core";
import { fit, type HookCall } from "../adapter/call.ts";
import { packInstructions, pendingInstructions } from "./instructions.ts";

/** What each part may take while instructions wait for the rest of the 10,000 characters. */
const SHARES = { state: 1500, summary: 2500, index: 3000 };

async function stateText(call: HookCall): Promise<string> {
  const { state } = call.noted(await call.memory.getState());
  const lines = Object.entries(state).map(
    ([key, value]) => `- ${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  if (lines.length === 0) return "";
  const text = redactSecrets(["Saved work state of this worktree:", ...lines].join("\n")).text;
  return fit(text, SHARES.state, "[`lorewalk memory state get` prints the rest.]");
}

async function summaryText(call: HookCall, session: string): Promise<string> {
  const { text, path } = call.noted(await call.memory.summarize({ session }));
  return fit(text.trim(), SHARES.summary, `[The rest is in ${call.short(path)}.]`);
}

/** The index, as a function of the room that it gets. */
async function indexText(
  call: HookCall,
  loaded: readonly string[],
): Promise<(room: number) => string> {
  const { text, path, truncated } = call.noted(await call.memory.index());
  if (text === "" || loaded.includes(path)) return () => "";
  const marker = `[The rest is in ${call.short(path)}.]`;
  const heading = `This repository's memory index, ${call.short(path)}. The notes are beside it.`;
  const whole = [heading, redactSecrets(text).text, ...(truncated ? [marker] : [])].join("\n");
  return (room) => fit(whole, room, marker);
}

export async function start(call: HookCall): Promise<void> {
  const { startedBy: source, session } = call.event;
  call.tellModel((await call.part("state", () => stateText(call))) ?? "");
  // A resumed or forked conversation still holds all that it was sent. Only the state may have moved on.
  if (source === "resume" || source === "fork") return;
  if (session && (source === "compact" || source === "clear")) {
    await call.part("recall", () => call.memory.resetSession({ session }));
  }
  if (session && source === "compact") {
    call.tellModel((await call.part("summary", () => summaryText(call, session))) ?? "");
  }
  const pending = await call.part("instructions", () =>
    pendingInstructions(call.host, call.options.agent),
  );
  const loaded = pending?.launch.map(({ realPath }) => realPath) ?? [];
  const index = await call.part("index", () => indexText(call, loaded));
  const reserved = (index?.(SHARES.index).length ?? 0) + 2;
  if (pending) call.tellModel(packInstructions(call, pending, call.room - reserved));
  call.tellModel(index?.(call.room) ?? "");
}
