import { MANIFESTS } from "@lorewalk/agents/manifests";
import { decodeText, UsageError } from "@lorewalk/core";
import type { MemoryTarget, Workspace } from "@lorewalk/workspace";
import type { FlagValues } from "../../command.ts";
import type { Io } from "../../io.ts";
import { abortOnSignals } from "../../signals.ts";

const MEMORY_STORES = MANIFESTS.filter(({ hasMemory }) => hasMemory).map(({ id }) => id);

export const STORE_FLAGS = {
  store: {
    help: "Use lorewalk's notes (the default) or Claude Code's own",
    choices: ["lorewalk", ...MEMORY_STORES],
  },
  dir: { help: "Use the repository that this folder is in", value: "DIR" },
} as const;

export const MODEL_FLAGS = {
  "model-command": {
    help: "A command that reads a prompt on stdin and prints the answer",
    value: "COMMAND",
  },
  "model-timeout": { help: "How long to wait for the model command", value: "SECONDS", min: 1 },
  "no-model": { help: "Do not use the model command from your configuration" },
} as const;

export const PATH_FLAG = {
  path: { help: "A file, folder or glob that the note is about", value: "GLOB", repeat: true },
} as const;

export const TEAM_FLAG = {
  team: { help: "Use the team's note of this name, not your own" },
} as const;

/** The repository's memory, and the options that every one of its methods takes. */
export async function openMemory(
  io: Io,
  flags: FlagValues<typeof STORE_FLAGS & typeof MODEL_FLAGS>,
  { mayAskModel = false } = {},
): Promise<[Workspace["memory"], MemoryTarget]> {
  const { memory } = await io.open(flags.dir);
  const modelCommand = flags["no-model"] ? false : flags["model-command"];
  const signal = mayAskModel ? abortOnSignals({ thenEnd: true }) : undefined;
  return [
    memory,
    { store: flags.store, modelCommand, modelTimeoutSeconds: flags["model-timeout"], signal },
  ];
}

/** Enough for the largest note that can be configured, in any encoding. */
const MAX_INPUT = 16 * 1024 * 1024;

export async function readInput(io: Io, what: string, maxBytes = MAX_INPUT): Promise<string> {
  if (io.terminal.stdin) io.err(`Type ${what}, and end with Ctrl-D.\n`);
  const { text, binary } = decodeText(await io.readStdin(maxBytes));
  if (binary) throw new UsageError("The input is binary, not text.");
  return text;
}

/** The arguments, when the command has declared that many. */
export const required = (args: readonly string[]): [string, string] => args as [string, string];
