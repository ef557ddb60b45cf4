import { statSync } from "node:fs";
import { dirname } from "node:path";
import { dialectOf, guestOf } from "@lorewalk/agents/internal/dialects";
import { MANIFESTS } from "@lorewalk/agents/manifests";
import { printable, UsageError } from "@lorewalk/core";
import { isRecord } from "@lorewalk/core/internal";
import type { AdapterOptions } from "@lorewalk/workspace";
import { defineCommand } from "../../command.ts";
import type { Io } from "../../io.ts";
import { abortOnSignals } from "../../signals.ts";
import { readWaitingInput } from "../hooks/shared.ts";
import { WITHOUT_FLAG } from "./parts.ts";

/** An event holds the whole of a file that the agent writes. */
const MAX_EVENT_BYTES = 64 * 1024 * 1024;
const SALVAGED = /"(hook_event_name|cwd)"\s*:\s*"([^"\\]*)"/g;

async function readEvent(io: Io): Promise<Pick<AdapterOptions, "event" | "unreadable">> {
  if (io.terminal.stdin) throw new UsageError("The adapter reads a hook event on stdin.");
  let text = "";
  try {
    text = new TextDecoder().decode(await readWaitingInput(io, MAX_EVENT_BYTES));
    // Not `parseJson`, whose bound on nesting would take a sound event for a broken one.
    const event: unknown = JSON.parse(text);
    if (isRecord(event)) return { event };
  } catch (error) {
    if (error instanceof UsageError) return { event: {}, unreadable: error.message };
  }
  const fields = [...text.matchAll(SALVAGED)].map(([, key, value]) => [key, value]);
  const event = Object.fromEntries(fields.reverse());
  return { event, unreadable: "The hook event is not a JSON object." };
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export const adapter = defineCommand({
  args: ["AGENT"],
  description:
    "It reads the event on stdin and prints the answer as JSON. It always exits 0, and reports denials and errors in the JSON.",
  flags: {
    ...WITHOUT_FLAG,
    protocol: { help: "The version of the installed command line", choices: ["1"] },
  },
  examples: [["adapter claude < event.json", "See what Claude Code would be told"]],
  async run({ args: [agent = ""], flags, io }) {
    const { event, unreadable } = await readEvent(io);
    const manifest = MANIFESTS.find(({ id }) => id === agent);
    const { startVariable = "" } = manifest?.connect?.hooks ?? {};
    const dialect = guestOf(agent, event, io.env)?.dialect ?? (manifest && dialectOf(manifest));
    // The start folder, even if the agent has since changed folder, unless it has been removed.
    const named = [io.env[startVariable], dialect?.read(event).cwd ?? event.cwd].filter(
      (path): path is string => typeof path === "string" && path !== "",
    );
    const dir = named.find(isFolder) ?? named[0] ?? ".";
    // A tool may still name files elsewhere, so its call is judged from the nearest folder.
    let start = io.resolve(dir);
    const isToolCall = unreadable || "tool_name" in event || "toolName" in event;
    while (isToolCall && !isFolder(start) && dirname(start) !== start) start = dirname(start);
    const output = await (await io.open(start)).answer({
      agent,
      event,
      unreadable,
      without: flags.without,
      print: (line) => io.err(`${printable(line)}\n`),
      signal: abortOnSignals({ thenEnd: true }),
    });
    io.out(`${JSON.stringify(output)}\n`);
    return undefined;
  },
  onFailure(message, io) {
    try {
      io.out(`${JSON.stringify({ systemMessage: `lorewalk: ${printable(message)}` })}\n`);
    } catch {
      // With stdout broken nobody can be told, and the agent must still go on.
    }
    return 0;
  },
});
