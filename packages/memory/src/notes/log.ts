import { UsageError } from "@lorewalk/core";
import { LOGS } from "../store/layout.ts";
import type { Store } from "../store/store.ts";
import { transact } from "../store/transaction.ts";
import { clockOf, dayOf } from "../text.ts";
import { cleanText } from "./write.ts";

/** Appends an entry to today's log. A day that outgrows a note's size goes on in a new file. */
export async function log(
  store: Store,
  { text }: { text: string },
): Promise<{ path: string; redactions: number }> {
  const entry = cleanText(store, text, "the entry").trim().replaceAll("\n", "\n  ");
  if (entry === "") throw new UsageError("The log entry is empty.");
  return transact(store, () => {
    const now = store.now();
    const isFull = (name: string): boolean =>
      (store.folder.stat(name)?.size ?? 0) > store.limits.noteBytes;
    let file = `${LOGS}/${dayOf(now)}.md`;
    for (let n = 2; isFull(file); n++) file = `${LOGS}/${dayOf(now)}_${n}.md`;
    const old = store.folder.readOrThrow(file)?.text.trimEnd() ?? `# ${dayOf(now)}\n`;
    store.write(store.folder, file, `${old}\n- ${clockOf(now)} ${entry}\n`);
    return { path: store.folder.pathOf(file), redactions: store.redactions };
  });
}

/** The entries of a log, without their times. Loose lines that a person added count too. */
export function logEntries(text: string): string[] {
  const entries: string[] = [];
  for (const line of text.split("\n").map((each) => each.trimEnd())) {
    if (line === "" || /^#\s\d{4}-\d\d-\d\d$/.test(line)) continue;
    if (/^\s/.test(line) && entries.length > 0) entries.push(`${entries.pop()}\n${line}`);
    else entries.push(line.replace(/^[-*]\s(?:\d\d:\d\d\s)?/, ""));
  }
  return entries;
}
