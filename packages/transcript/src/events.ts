import { parseJson } from "@lorewalk/core";
import { isRecord } from "@lorewalk/core/internal";

export type Row = Record<string, unknown>;

export interface ToolUse {
  name: string;
  input: Row;
}

/** What one row of a log records. Nothing is dropped: the rest is in `row`. */
export interface Event {
  /** `other` is all that is in neither party's name. */
  role: "user" | "assistant" | "compaction" | "other";
  text: string;
  tools: ToolUse[];
  /** How many characters it adds to the context. */
  size: number;
  /** The size of the whole context at this point, where the log states it. */
  tokens?: number;
  session?: string;
  /** It belongs to a sub-agent's conversation, whose "user" is the agent. */
  isSubAgent: boolean;
  /** The agent wrote it in the user's name, as it does a summary. */
  isGenerated: boolean;
  row: Row;
}

/** A line's object, or nothing if it holds none. */
export function rowOf(line: string): Row | undefined {
  // Only whole objects go to the parser, whose search for a fault's place is slow.
  const parsed = line.trimEnd().endsWith("}") ? parseJson(line) : undefined;
  return parsed?.ok && isRecord(parsed.value) ? parsed.value : undefined;
}

function contextTokens(usage: unknown): number | undefined {
  if (!isRecord(usage)) return undefined;
  const kinds = ["input", "cache_creation_input", "cache_read_input", "output"];
  return kinds.reduce((sum, kind) => sum + (Number(usage[`${kind}_tokens`]) || 0), 0);
}

function messageOf(row: Row): Row {
  const { attachment } = row;
  // What the user types while the agent works is saved as an attachment.
  if (isRecord(attachment) && attachment.type === "queued_command") {
    const { commandMode = "prompt", prompt: content, isMeta, origin } = attachment;
    const isTyped = commandMode === "prompt" && (!isRecord(origin) || origin.kind === "human");
    return isTyped && !isMeta ? { role: "user", content } : {};
  }
  const message = isRecord(row.message) ? row.message : row;
  // Claude Code also logs its requests, whose messages repeat the conversation under other types.
  const isBare = /^(?:message|human)$/.test(String(row.type ?? "message"));
  return isBare ? message : { ...message, role: row.type };
}

/** Reads a row in the form of Claude Code's log, or a bare `{ role, content }`. */
export function eventOf(row: Row): Event {
  const event: Event = {
    role: row.subtype === "compact_boundary" ? "compaction" : "other",
    text: "",
    tools: [],
    size: 0,
    session: typeof row.sessionId === "string" ? row.sessionId : undefined,
    isSubAgent: Boolean(row.isSidechain),
    isGenerated: Boolean(row.isMeta || row.isCompactSummary),
    row,
  };
  const { role, content, usage } = messageOf(row);
  if (event.role === "compaction" || (role !== "user" && role !== "assistant")) return event;
  const blocks = Array.isArray(content)
    ? content.filter(isRecord)
    : [{ type: "text", text: content }];
  const texts = blocks.flatMap(({ type, text }) =>
    type === "text" && typeof text === "string" ? text : [],
  );
  return {
    ...event,
    role,
    text: texts.join("\n").replaceAll("\0", " "),
    tools: blocks
      .filter(({ type }) => type === "tool_use")
      .map(({ name, input }: Row) => ({ name: String(name), input: isRecord(input) ? input : {} })),
    size: blocks.reduce(
      (sum, block) => sum + (block.type === "image" ? 0 : JSON.stringify(block).length),
      0,
    ),
    tokens: contextTokens(usage),
  };
}
