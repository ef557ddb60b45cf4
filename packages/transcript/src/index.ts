export { type Event, eventOf, type Row, rowOf, type ToolUse } from "./events.ts";
export { type Line, MAX_LINE_BYTES, TranscriptFile } from "./file.ts";
export { rowsOf } from "./rows.ts";
