/** Works out a consolidation without writing. Text is only ever moved, never reworded. */
import { describeBody, formatNote, type NoteFields } from "../notes/format.ts";
import { applyChanges } from "../notes/index-file.ts";
import { logEntries } from "../notes/log.ts";
import { freeFile } from "../notes/names.ts";
import { loadNotes, matchNote, type Note } from "../notes/shelves.ts";
import { FOLDED_LOGS, INDEX, LOGS } from "../store/layout.ts";
import type { Store } from "../store/store.ts";
import { oneLine } from "../text.ts";
import { type Advice, findDuplicates, homeOf } from "./placement.ts";
import { pruneIndex } from "./prune.ts";

/** A text is absent where the file is. */
export interface FileChange {
  file: string;
  before?: string;
  after?: string;
}

export interface Plan {
  /** Each new text comes before the removal of the file that it was taken from. */
  changes: FileChange[];
  folded: { entry: string; into: string }[];
  merged: { name: string; into: string }[];
  /** The lines taken out of the index. */
  pruned: string[];
}

export interface LogFile {
  file: string;
  text: string;
  entries: string[];
}

/** A note as the plan has it so far. `text` is what its file holds, or empty for a new one. */
type Draft = NoteFields & { file: string; text: string; changed?: boolean; dropped?: boolean };

export function readLogs(store: Store): LogFile[] {
  const files = store.folder.list(LOGS).filter((name) => /^[^.].*\.md$/.test(name));
  return files.flatMap((name) => {
    const file = `${LOGS}/${name}`;
    const read = store.folder.read(file);
    if (read?.ok) return [{ file, text: read.text, entries: logEntries(read.text) }];
    if (read) store.warn("memory-damaged", store.folder.pathOf(file), `"${name}" ${read.reason}.`);
    return [];
  });
}

/** Adds to a body, unless the note would outgrow its limit. */
function extend(store: Store, draft: Draft, addition: string): boolean {
  const size = Buffer.byteLength(draft.body) + Buffer.byteLength(addition);
  if (draft.body !== "" && size > store.limits.noteBytes * 0.9) return false;
  const body = draft.body.trimEnd();
  const inList = addition.startsWith("- ") && body.startsWith("- ", body.lastIndexOf("\n") + 1);
  draft.body = `${body}${inList ? "\n" : "\n\n"}${addition}`.trimStart();
  draft.changed = true;
  return true;
}

function mergeInto(store: Store, kept: Draft, other: Draft): boolean {
  const lines = new Set(kept.body.split("\n").map(oneLine));
  const described = ![describeBody(other.body), kept.description].includes(other.description);
  const whole = described ? `${other.description}\n${other.body}` : other.body;
  const novel = whole.split("\n").filter((line) => !lines.has(oneLine(line)) && line.trim() !== "");
  if (novel.length > 0 && !extend(store, kept, novel.join("\n"))) return false;
  const paths = [...new Set([...kept.paths, ...other.paths])];
  kept.changed ||= paths.length > kept.paths.length;
  kept.paths = paths;
  other.dropped = true;
  return true;
}

function draftNamed(store: Store, drafts: Draft[], name: string, description: string): Draft {
  const known = matchNote(drafts, name);
  if (known && !known.dropped) return known;
  const file = freeFile(
    store.folder,
    name,
    drafts.map((draft) => draft.file),
  );
  const draft = { name, description, type: "project", paths: [], body: "", file, text: "" };
  drafts.push(draft);
  return draft;
}

/** Puts an entry into the note that it is about, or else into the month's journal. */
function fold(store: Store, drafts: Draft[], entry: string, day: string, home?: string): string {
  const line = `- ${day}: ${entry}`;
  const month = day.slice(0, 7);
  for (let n = home ? 0 : 1; ; n++) {
    const name = n === 0 ? (home as string) : `journal-${month}${n > 1 ? `-${n}` : ""}`;
    const about = n === 0 ? describeBody(entry) : `Log entries of ${month}`;
    const draft = draftNamed(store, drafts, name, about);
    // A run that was killed may have put it there already.
    if (`${draft.body}\n`.includes(`${line}\n`) || extend(store, draft, line)) return draft.name;
  }
}

function foldLogs(
  store: Store,
  drafts: Draft[],
  advice: Advice | undefined,
  plan: Plan,
): FileChange[] {
  const findHome = homeOf(
    drafts.filter(({ dropped, name }) => !dropped && !name.startsWith("journal-")),
  );
  return readLogs(store).flatMap(({ file, text, entries }) => {
    const name = file.slice(LOGS.length + 1);
    const day = /^\d{4}-\d\d-\d\d/.exec(name)?.[0] ?? "undated";
    for (const entry of entries) {
      const home = advice?.homes.get(entry) ?? findHome(entry);
      plan.folded.push({ entry, into: fold(store, drafts, entry, day, home) });
    }
    const archive = `${FOLDED_LOGS}/${name}`;
    const before = store.folder.readOrThrow(archive)?.text;
    const after = !before ? text : before.endsWith(text) ? before : `${before}\n${text}`;
    return [
      { file: archive, before, after },
      { file, before: text },
    ];
  });
}

function changeOf(store: Store, draft: Draft): FileChange[] {
  const { file, text, dropped, changed } = draft;
  if (dropped) return [{ file, before: text }];
  if (!changed) return [];
  const after = store.redact(formatNote(draft, { previous: text }), `"${draft.name}"`);
  return [{ file, before: text || undefined, after }];
}

export function planConsolidation(store: Store, advice?: Advice): Plan {
  const plan: Plan = { changes: [], folded: [], merged: [], pruned: [] };
  const notes: Note[] = loadNotes(store, ["private"]).sort((a, b) => a.modified - b.modified);
  const drafts: Draft[] = notes.map((note) => ({ ...note }));
  const advised = (advice?.merges ?? []).map((names) =>
    names.map((name) => matchNote(drafts, name)),
  );
  for (const [kept, other] of [...findDuplicates(drafts), ...advised]) {
    if (!kept || !other || kept === other || kept.dropped || other.dropped) continue;
    if (mergeInto(store, kept, other)) plan.merged.push({ name: other.name, into: kept.name });
  }
  const logChanges = foldLogs(store, drafts, advice, plan);
  const noteChanges = drafts.flatMap((draft) => changeOf(store, draft));
  const index = store.folder.readOrThrow(INDEX)?.text;
  const alive = drafts.filter(({ dropped }) => !dropped);
  const { text, pruned } = pruneIndex(store, applyChanges(index ?? "", noteChanges), alive);
  plan.pruned = pruned;
  const isSame = text.trimEnd() === (index ?? "").trimEnd();
  const indexChange = isSame ? [] : [{ file: INDEX, before: index, after: text }];
  const all = [...noteChanges, ...logChanges, ...indexChange].filter((c) => c.before !== c.after);
  const removals = all.filter(({ after }) => after === undefined);
  plan.changes = [...all.filter(({ after }) => after !== undefined), ...removals];
  return plan;
}
