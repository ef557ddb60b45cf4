/** Brings files from elsewhere into a store that may have its own: for restore and import. */
import { parseNote, stemOf } from "../notes/format.ts";
import { entryOf, indexLines, joinLines } from "../notes/index-file.ts";
import { INDEX, isNoteFile, STATE } from "./layout.ts";
import { formatRecord, parseRecord } from "./records.ts";
import type { Store } from "./store.ts";

/** The lines of `incoming` come first, as they are the older. Each note keeps one entry. */
function mergeIndexes(incoming: string, present: string): string {
  const [theirs, ours] = [indexLines(incoming), indexLines(present)];
  const entries = new Map(ours.map((line) => [entryOf(line), line]));
  entries.delete(undefined);
  const merged = theirs.map((line) => entries.get(entryOf(line)) ?? line);
  const known = new Set(merged);
  const own = new Set(ours);
  if (merged.every((line) => own.has(line))) return present;
  return joinLines([...merged, ...ours.filter((line) => !known.has(line))]);
}

function mergeLogs(incoming: string, present: string): string {
  if (present.includes(incoming.replace(/^# .*\n+/, "").trim())) return present;
  if (incoming.startsWith(present)) return incoming;
  return `${incoming.trimEnd()}\n${present.replace(/^# .*\n+/, "")}`;
}

function mergeStates(incoming: string, present: string): string {
  const [theirs, ours] = [incoming, present].map((text) => parseRecord(text, { state: {} }));
  if (!theirs?.ok || !ours?.ok) return present;
  return formatRecord({ state: { ...theirs.value.state, ...ours.value.state } });
}

/**
 * Writes `text` as `file`, joined with what is there. Two notes or cycles can't be joined: then
 * nothing is written and the result is `conflict`.
 */
export function mergeFile(
  store: Store,
  file: string,
  text: string,
): "written" | "same" | "conflict" {
  const folder = file.endsWith(".json") ? store.records : store.folder;
  const present = folder.readOrThrow(file)?.text;
  let merged = text;
  if (present !== undefined && present !== text) {
    if (file === INDEX) merged = mergeIndexes(text, present);
    else if (file.startsWith(`${STATE}/`)) merged = mergeStates(text, present);
    else if (isNoteFile(file) || file.endsWith(".json")) return "conflict";
    else merged = mergeLogs(text, present);
  }
  if (merged === present) return "same";
  store.write(folder, file, merged);
  return "written";
}

export const nameOf = (file: string, text: string | undefined): string =>
  text === undefined ? stemOf(file) : parseNote(file, text).name;
