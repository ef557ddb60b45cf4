import { UsageError } from "@lorewalk/core";
import type { Store } from "../store/store.ts";
import { withBackup } from "../store/sync.ts";
import { lookOver, transact } from "../store/transaction.ts";
import { describeBody, formatNote, type NoteFields, parseNote } from "./format.ts";
import { readIndex } from "./index-load.ts";
import { checkName, freeFile, slugOf } from "./names.ts";
import {
  backupKey,
  findNote,
  LOCAL_SCOPES,
  loadNotes,
  matchNote,
  type Note,
  type Scope,
  shelf,
} from "./shelves.ts";

export interface AddOptions extends Partial<NoteFields> {
  name: string;
  body: string;
  /** Saves it in the working tree, to be committed. */
  team?: boolean;
  /** Adds to the body of the note of this name, instead of replacing it. */
  append?: boolean;
}

export interface Saved {
  name: string;
  path: string;
  /** How many secrets were taken out. */
  redactions: number;
}

export function checkSize(store: Store, text: string, what = "The note"): void {
  const [bytes, limit] = [Buffer.byteLength(text), store.limits.noteBytes];
  if (bytes <= limit) return;
  throw new UsageError(`${what} has ${bytes} bytes, over the limit of ${limit}.`);
}

/** A text from the user, fit to be stored. */
export function cleanText(store: Store, text: string, what: string): string {
  checkSize(store, text, what.replace(/^t/, "T"));
  if (text.includes("\0")) throw new UsageError(`There is binary data in ${what}.`);
  return store.redact(text.replace(/\r\n?/g, "\n").toWellFormed(), what);
}

/** Writes a note's file. `sync` backs up the store's own notes, and the others are backed up here. */
export function putNote(store: Store, scope: Scope, file: string, text: string): string {
  checkSize(store, text);
  const folder = shelf(store, scope);
  const old = folder.readOrThrow(file)?.text;
  const keep = (version: string | undefined): void => {
    if (scope === "private" || version === undefined) return;
    withBackup(store, () => store.backup.addVersion(backupKey(scope, file), version));
  };
  keep(old);
  if (scope === "private" && old !== undefined) store.replaced.set(file, old);
  store.write(folder, file, text);
  keep(text);
  return folder.pathOf(file);
}

/** The note that saving `name` replaces. "C" is not "C++", although that one lives in C.md. */
function noteToReplace(notes: readonly Note[], name: string): Note | undefined {
  const note = matchNote(notes, name);
  if (!note || note.name === name || note.name.replaceAll(" ", "-") === name) return note;
  const madeFromName = [name, name.replace(/-\d+$/, "")].includes(slugOf(note.name));
  return madeFromName ? undefined : note;
}

/** Saves redacted fields as a note, or into the note of that name. Needs the lock. */
export function saveNote(
  store: Store,
  scope: Scope,
  { name, body, description, type, paths, append }: AddOptions,
  notes: readonly Note[] = loadNotes(store, [scope]),
): Note & { replaced: boolean } {
  const folder = shelf(store, scope);
  const old = append ? matchNote(notes, name) : noteToReplace(notes, name);
  // A damaged file of this name is the note that is meant, and must not get a twin.
  if (!old) folder.readOrThrow(`${slugOf(name)}.md`);
  const described = old && old.description !== describeBody(old.body);
  const fields = {
    name: old?.name ?? name,
    body: append && old ? `${old.body.trimEnd()}\n\n${body}` : body,
    description: description ?? (described ? old.description : undefined),
    type: type ?? old?.type,
    paths: paths ?? old?.paths,
  };
  // A person may have put a secret into the parts that are carried over.
  const text = store.redact(formatNote(fields, { previous: old?.text }), "the note");
  const file = old?.file ?? freeFile(folder, name);
  const path = putNote(store, scope, file, text);
  const place = { scope, file, path, text, modified: store.now().getTime() };
  return { ...parseNote(file, text), ...place, replaced: old !== undefined && !append };
}

/** Checks and redacts every field of a note that came from outside. */
export function cleanNote(store: Store, options: AddOptions): AddOptions {
  const clean = (text: string | undefined, what: string): string | undefined =>
    text === undefined ? undefined : cleanText(store, text, what);
  const note = {
    ...options,
    name: checkName(cleanText(store, options.name, "the name")),
    body: cleanText(store, options.body, "the body"),
    description: clean(options.description, "the description"),
    type: clean(options.type, "the type"),
    paths: options.paths?.map((path) => cleanText(store, path, "a path")),
  };
  if (note.body.trim() !== "") return note;
  throw new UsageError(`The note "${note.name}" has no body.`);
}

export async function add(
  store: Store,
  options: AddOptions,
): Promise<Saved & { replaced: boolean }> {
  const note = cleanNote(store, options);
  checkSize(store, formatNote(note));
  const scope = note.team ? "team" : "private";
  const { name, path, replaced } = await transact(store, () => saveNote(store, scope, note));
  if (!note.team) readIndex(store);
  return { name, path, replaced, redactions: store.redactions };
}

export interface NameOptions {
  name: string;
  /** Means the team's note, where a private one has the same name. */
  team?: boolean;
}

export async function remove(
  store: Store,
  { name, team }: NameOptions,
): Promise<{ name: string; path: string }> {
  const find = (): Note => findNote(store, team ? ["team"] : LOCAL_SCOPES, name);
  await lookOver(store);
  // A wrong name should not make a store.
  find();
  return transact(store, () => {
    const note = find();
    // Not `withBackup`: a note that can't be brought back is not removed.
    store.backup.addVersion(backupKey(note.scope, note.file), note.text);
    store.remove(shelf(store, note.scope), note.file);
    return { name: note.name, path: note.path };
  });
}
