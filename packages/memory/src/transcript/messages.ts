import { stripVTControlCharacters } from "node:util";
import {
  type Event,
  eventOf,
  type Line,
  MAX_LINE_BYTES,
  rowOf,
  type TranscriptFile,
} from "@lorewalk/transcript";
import type { Store } from "../store/store.ts";
import { fingerprint } from "../text.ts";

/** One line's worth of the main conversation. */
export interface Message extends Omit<Event, "isSubAgent" | "isGenerated" | "row"> {
  /** The text goes on from the line before, in a plain transcript. */
  continues?: boolean;
}

/** Where reading stopped. */
export interface Cursor {
  offset: number;
  line: number;
  mark: string;
  /** Who was speaking there, in a plain transcript. */
  speaker: string;
}

export const START: Cursor = { offset: 0, line: 0, mark: "", speaker: "" };

/** A last line of plain text that has stood this long is not being written any more. */
const SETTLED_MS = 10_000;
const MAX_REPORTED = 5;
const OTHER: Message = { role: "other", text: "", tools: [], size: 0 };

/** Claude Code puts its own text into the user's messages, between such tags. */
const INJECTED =
  /<(system-reminder|command-[a-z]+|local-command-[a-z]+|bash-[a-z]+|task-notification|ide_[a-z_]+|user-prompt-submit-hook)>[\s\S]*?(?:<\/\1>|$)/g;

/** Keeps what the user and the main agent said themselves. */
function fromEvent({ isSubAgent, isGenerated, row: _, ...message }: Event): Message {
  const { role, session, size } = message;
  if (isSubAgent && role !== "compaction") return { ...OTHER, session };
  if (role !== "user") return message;
  const text = isGenerated ? "" : message.text.replace(INJECTED, "").trim();
  return { role: text ? role : "other", text, tools: [], size, session };
}

const SPEAKER =
  /^[#*\s]{0,6}(?:(user|human|me|you)|assistant|claude|ai|agent|model|system|tool)\*{0,2}:\**\s*/i;

/** With no `User:` or `Assistant:` before it, each line is a turn of the user's. */
function fromPlain(text: string, cursor: Cursor): Message {
  const label = SPEAKER.exec(text);
  if (label) cursor.speaker = label[1] ? "user" : "assistant";
  if (!cursor.speaker && text.trim() === "") return OTHER;
  const role = cursor.speaker === "assistant" ? "assistant" : "user";
  const continues = !label && cursor.speaker !== "";
  return { role, text: text.slice(label?.[0].length), tools: [], continues, size: text.length + 1 };
}

/** Nothing, if the line is no message. */
function parseLine(file: TranscriptFile, text: string, cursor: Cursor): Message | undefined {
  if (!file.isJson) return fromPlain(stripVTControlCharacters(text), cursor);
  if (text.trim() === "") return OTHER;
  const row = rowOf(text);
  return row && fromEvent(eventOf(row));
}

function isSettled(store: Store, file: TranscriptFile, { text = "", start }: Line): boolean {
  const old = store.now().getTime() - file.modified > SETTLED_MS;
  return file.isJson || old || start === 0 || /[.!?。]["')]?\s*$/.test(text.slice(-20));
}

/** Changes if the text before `offset` has been replaced, and not if more was appended. */
export const markAt = (file: TranscriptFile, offset: number): string =>
  fingerprint(file.endsAt(offset).toString("latin1"));

/** Where to go on from: `saved`, unless the file has been replaced since. */
export const resume = (file: TranscriptFile, saved: Cursor): Cursor =>
  saved.offset > 0 && saved.offset <= file.size && markAt(file, saved.offset) === saved.mark
    ? { ...START, offset: saved.offset, line: saved.line, speaker: saved.speaker }
    : { ...START };

/** The messages from `cursor` on. It moves past each one when the next is asked for. */
export function* readMessages(
  store: Store,
  file: TranscriptFile,
  cursor: Cursor,
): Generator<Message> {
  let skipped = 0;
  const report = (severity: "info" | "warning", message: string): void => {
    const place = { path: file.path, line: cursor.line + 1 };
    store.diagnostics.push({ rule: "transcript-line", severity, ...place, message });
  };
  for (const line of file.lines(cursor.offset)) {
    const readable = line.text !== undefined && (line.complete || isSettled(store, file, line));
    const message = readable ? parseLine(file, line.text as string, cursor) : undefined;
    if (message) yield message;
    else if (!line.complete) {
      report("info", "The last line is not finished, and is left for next time.");
      break;
    } else if (++skipped <= MAX_REPORTED) {
      const long = line.end - line.start > MAX_LINE_BYTES;
      const unread = long ? `over ${MAX_LINE_BYTES} bytes` : "not valid UTF-8 text";
      const fault = line.text === undefined ? unread : "not a JSON object";
      report("warning", `This line is ${fault}, and is skipped.`);
    }
    cursor.offset = line.end;
    if (line.complete) cursor.line++;
  }
  if (skipped > MAX_REPORTED) {
    store.warn("transcript-line", file.path, `${skipped - MAX_REPORTED} more lines were skipped.`);
  }
}
