import { printable } from "@lorewalk/core";
import { defineCommand } from "../../command.ts";
import { openMemory, required, STORE_FLAGS } from "./common.ts";

const show = (value: unknown): string =>
  printable(typeof value === "string" ? value : JSON.stringify(value), { multiline: true });

const lines = (state: Record<string, unknown>): string =>
  Object.entries(state)
    .map(([key, value]) => `${printable(key)}: ${show(value)}`)
    .join("\n");

export const get = defineCommand({
  args: ["[KEY]"],
  flags: STORE_FLAGS,
  examples: [
    ["memory state get", "Print every key"],
    ["memory state get task", "Print one value"],
  ],
  async run({ args: [key], flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.getState({ ...target, key });
    const text = () => (key ? Object.values(json.state).map(show).join("") : lines(json.state));
    return { json, text };
  },
});

export const set = defineCommand({
  args: ["KEY", "VALUE"],
  description: "Each worktree has its own state.",
  flags: STORE_FLAGS,
  examples: [['memory state set task "Split the checkout form"', "Note what you are working on"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const [key, value] = required(args);
    const json = await memory.updateState({ ...target, set: { [key]: value } });
    return { json, text: () => lines(json.state) };
  },
});

export const clear = defineCommand({
  args: ["[KEY]"],
  flags: STORE_FLAGS,
  examples: [["memory state clear task", "Drop one key"]],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.updateState({ ...target, unset: args, clear: args.length === 0 });
    return { json, text: () => lines(json.state) };
  },
});
