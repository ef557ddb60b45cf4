import { isAbsolute } from "node:path";
import { isInside } from "@lorewalk/core/internal";
import type { ToolUse, TranscriptFile } from "@lorewalk/transcript";
import type { Store } from "../store/store.ts";
import { cutUnits } from "../text.ts";
import { type Cursor, readMessages } from "../transcript/messages.ts";

/** A prompt of the user's, and all that followed it. */
export interface Turn {
  user: string;
  /** The end of what the agent said. */
  reply: string;
  wroteMemory: boolean;
  session?: string;
  /** Where the next turn starts. */
  end: Cursor;
}

const MAX_PROMPT = 200_000;
const MAX_REPLY = 4000;

const MEMORY_FOLDER = /[\\/](?:\.lorewalk|\.claude[\\/]projects[\\/][^\\/]+)[\\/]memory[\\/]/;
const MEMORY_COMMAND = /(?:lorewalk|bin\.js)\S{0,20} (?:-- )?memory (?:add|log|decide|act)\b/;
const MEMORY_TOOL =
  /memory[_.-]?(?:add|save|write)|(?:add|save|write)[_.-]?(?:memory|note)|remember/i;

function writesMemory(store: Store, { name, input }: ToolUse): boolean {
  if (name === "Bash") return MEMORY_COMMAND.test(String(input.command));
  if (!/^(?:Write|Edit|MultiEdit)$/.test(name)) return MEMORY_TOOL.test(name);
  const path = String(input.file_path);
  return MEMORY_FOLDER.test(`/${path}`) || (isAbsolute(path) && isInside(path, store.folder.path));
}

/** The turns from `cursor` on. The first has no prompt if the cursor stood inside a turn. */
export function* readTurns(store: Store, file: TranscriptFile, cursor: Cursor): Generator<Turn> {
  let turn: Turn | undefined;
  for (const message of readMessages(store, file, cursor)) {
    if (turn && message.role === "user" && !message.continues) {
      yield { ...turn, end: { ...cursor } };
      turn = undefined;
    }
    turn ??= { user: "", reply: "", wroteMemory: false, end: cursor };
    turn.session ??= message.session;
    turn.wroteMemory ||= message.tools.some((tool) => writesMemory(store, tool));
    if (message.role === "user" && turn.user.length < MAX_PROMPT) {
      turn.user += `${cutUnits(message.text, MAX_PROMPT)}\n`;
    } else if (message.role === "assistant" && message.text) {
      turn.reply = `${turn.reply}\n${message.text}`.slice(-MAX_REPLY);
    }
  }
  if (turn) yield { ...turn, end: { ...cursor } };
}
