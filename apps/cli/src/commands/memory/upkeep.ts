import { printable, UsageError } from "@lorewalk/core";
import { defineCommand } from "../../command.ts";
import { plural } from "../../output/numbers.ts";
import { MODEL_FLAGS, openMemory, required, STORE_FLAGS } from "./common.ts";

const SESSION_FLAG = {
  session: { help: "The session's id. Default: the one in the transcript", value: "ID" },
} as const;

export const extract = defineCommand({
  args: ["TRANSCRIPT"],
  description:
    "It reads Claude Code's JSON Lines or plain text, from where it last stopped. With no model it takes only what the user said to remember.",
  flags: {
    every: { help: "Wait for this many new turns. Default: 1", value: "N", min: 1 },
    ...SESSION_FLAG,
    ...MODEL_FLAGS,
    ...STORE_FLAGS,
  },
  examples: [
    ["memory extract chat.txt", 'Save each "Remember that ..."'],
    ['memory extract session.jsonl --model-command "claude -p"', "Let a model pick the facts"],
  ],
  async run({ args, flags, io }) {
    const [memory, target] = await openMemory(io, flags, { mayAskModel: true });
    const transcript = io.resolve(required(args)[0]);
    const { session, every } = flags;
    const json = await memory.extract({ ...target, transcript, session, every });
    const done = `Saved ${plural(json.saved.length, "note")} from ${plural(json.turns, "new turn")}.`;
    const text = () =>
      [json.reason ?? done, ...json.saved.map((name) => `  ${printable(name)}`)].join("\n");
    return { json, text };
  },
});

export const session = defineCommand({
  args: ["[TRANSCRIPT]"],
  description:
    "It is written at 30,000 tokens, then every 20,000, and before compaction. Without TRANSCRIPT it prints the summary of --session.",
  flags: {
    ...SESSION_FLAG,
    window: { help: "The context window. Default: 200000", value: "TOKENS", min: 1 },
    force: { help: "Write it although it is not due" },
    ...MODEL_FLAGS,
    ...STORE_FLAGS,
  },
  examples: [
    ["memory session session.jsonl", "Update the summary if it is due"],
    ["memory session --session 4f2a", "Print it"],
  ],
  async run({ args: [file], flags, io }) {
    const [memory, target] = await openMemory(io, flags, { mayAskModel: true });
    const { session, window, force } = flags;
    const transcript = file && io.resolve(file);
    const json = await memory.summarize({ ...target, transcript, session, window, force });
    const text = (): string => {
      if (!file) return printable(json.text, { multiline: true }) || "This session has no summary.";
      return json.updated ? `Wrote ${io.short(json.path)}` : (json.reason ?? "");
    };
    return { json, text };
  },
});

export const consolidate = defineCommand({
  args: [],
  description:
    "It also flags notes that name deleted files. It runs only when 24 hours and 5 sessions have passed since the last run.",
  flags: {
    force: { help: "Run although it is not due" },
    "dry-run": { help: "Say what it would do, and change nothing" },
    undo: { help: "Take back the last consolidation" },
    session: { help: "Count the model command's failures against this session", value: "ID" },
    ...MODEL_FLAGS,
    ...STORE_FLAGS,
  },
  examples: [
    ["memory consolidate --dry-run", "See what would change"],
    ["memory consolidate --force", "Do it now"],
  ],
  async run({ flags, io }) {
    const [memory, target] = await openMemory(io, flags, { mayAskModel: true });
    const { force, "dry-run": dryRun, session } = flags;
    if (flags.undo) {
      if (dryRun) throw new UsageError("--undo has no dry run.");
      const json = { ran: false, ...(await memory.undoConsolidation(target)) };
      const done = `Put back ${plural(json.reverted.length, "file")}.`;
      return { json, text: () => (json.undone ? done : "There is no consolidation to undo.") };
    }
    const requested = new Date(Date.now() - process.uptime() * 1000);
    const json = await memory.consolidate({ ...target, force, dryRun, session, requested });
    const done = `Folded ${plural(json.folded.length, "log entry", "log entries")}, merged ${plural(json.merged.length, "note")} and pruned ${plural(json.pruned.length, "index line")}.`;
    const lines = [
      ...json.folded.map(({ entry, into }) => `fold   ${entry.split("\n", 1)[0]} -> ${into}`),
      ...json.merged.map(({ name, into }) => `merge  ${name} -> ${into}`),
      ...json.pruned.map((line) => `prune  ${line}`),
      json.reason ?? done,
    ];
    return { json, text: () => lines.map((line) => printable(line)).join("\n") };
  },
});

export const clean = defineCommand({
  args: [],
  description:
    "These are the files in its tmp folder and those left by interrupted writes, once they are 7 days old.",
  flags: { "dry-run": { help: "List them, and remove nothing" }, ...STORE_FLAGS },
  examples: [["memory clean --dry-run", "See what would go"]],
  async run({ flags, io }) {
    const [memory, target] = await openMemory(io, flags);
    const json = await memory.clean({ ...target, dryRun: flags["dry-run"] });
    const total = `${flags["dry-run"] ? "Would remove" : "Removed"} ${plural(json.removed.length, "file")}.`;
    return { json, text: () => [...json.removed.map(io.short), total].join("\n") };
  },
});
