import { redactSecrets, UsageError } from "@lorewalk/core";
import { MAX_FILE_BYTES } from "../limits.ts";
import { formatNote, parseNote } from "../notes/format.ts";
import { freeFile } from "../notes/names.ts";
import { loadNotes } from "../notes/shelves.ts";
import { dropStaleState, redactValue, savedState, stateFile } from "../state.ts";
import { excerpt } from "../text.ts";
import { isKept, isNoteFile, keptFiles, STATE } from "./layout.ts";
import { mergeFile, nameOf } from "./merge.ts";
import { formatRecord, parseRecord, VERSION } from "./record-format.ts";
import type { Store } from "./store.ts";
import { lookOver, transact } from "./transaction.ts";

const FORMAT = "lorewalk-memory";
/** Worktrees have other names on another machine, so the exporter's state becomes the importer's. */
const OWN_STATE = `${STATE}/_current.json`;

/** A store as one JSON value. */
export interface Archive {
  format: typeof FORMAT;
  version: number;
  /** The texts, by their paths in the store. */
  files: Record<string, string>;
}

/** JSON is redacted value by value, as its escapes would hide a secret's shape. */
function redactFile(store: Store, file: string, text: string): string | undefined {
  if (!file.endsWith(".json")) return store.redact(text, `"${file}"`);
  const parsed = parseRecord(text, {});
  if (!parsed.ok) return undefined;
  return formatRecord(redactValue(store, parsed.value, `"${file}"`) as object);
}

export async function exportStore(store: Store): Promise<Archive> {
  await lookOver(store);
  const files: Archive["files"] = {};
  for (const folder of new Set([store.folder, store.records])) {
    for (const file of keptFiles(folder)) {
      const read = folder.read(file);
      const text = read?.ok ? redactFile(store, file, read.text) : undefined;
      const own = text && file === stateFile(store) ? parseRecord(text, { state: {} }) : undefined;
      if (own?.ok) {
        // Without its owner, which is a worktree of this machine.
        files[OWN_STATE] = formatRecord({ state: savedState(store).stale ? {} : own.value.state });
      } else if (text !== undefined) files[file] = text;
      else {
        const reason = read && !read.ok ? read.reason : "is damaged";
        store.warn("memory-damaged", folder.pathOf(file), `"${file}" ${reason}. It is left out.`);
      }
    }
  }
  return { format: FORMAT, version: VERSION, files };
}

function faultOf(store: Store, file: string, text: unknown): string | undefined {
  if (!isKept(file) || /[\\:\p{Cc}]/u.test(file) || Buffer.byteLength(file) > 200) {
    return "that path does not belong in a memory store";
  }
  if (redactSecrets(file).secrets.length > 0) return "its name holds a secret";
  if (typeof text !== "string" || text.includes("\0")) return "it is not text";
  const limit = isNoteFile(file) ? store.limits.noteBytes : MAX_FILE_BYTES;
  if (Buffer.byteLength(text) > limit) return `it is over the limit of ${limit} bytes`;
  return file.endsWith(".json") && !parseRecord(text, {}).ok ? "it is damaged" : undefined;
}

/** The archive's files that are fit to be written, by their places here. */
function readArchive(store: Store, archive: string | Archive): [string, string][] {
  const text = typeof archive === "string" ? archive : JSON.stringify(archive);
  const parsed = parseRecord(text, { format: "", files: {} as Record<string, unknown> });
  if (!parsed.ok) throw new UsageError(`The export ${parsed.reason}.`);
  if (parsed.value.format !== FORMAT)
    throw new UsageError("This file was not written by `lorewalk memory export`.");
  return Object.entries(parsed.value.files).flatMap(([file, content]): [string, string][] => {
    const fault = faultOf(store, file, content);
    const clean = fault ? undefined : redactFile(store, file, content as string);
    if (clean !== undefined) return [[file === OWN_STATE ? stateFile(store) : file, clean]];
    const message = `"${excerpt(redactSecrets(file).text, 80)}" was not imported: ${fault}.`;
    store.warn("memory-import-refused", store.folder.path, message);
    return [];
  });
}

/** Keeps both: the imported note gets another name. Returns that name, unless it is there already. */
function importBeside(store: Store, file: string, text: string): string | undefined {
  const note = parseNote(file, text);
  const notes = loadNotes(store, ["private"]);
  const stem = `${note.name}-imported`;
  if (notes.some(({ name, body }) => name.startsWith(stem) && body.trim() === note.body.trim())) {
    return undefined;
  }
  let name = stem;
  for (let n = 2; notes.some((other) => other.name === name); n++) name = `${stem}-${n}`;
  const twin = freeFile(store.folder, name);
  store.write(store.folder, twin, formatNote({ ...note, name }, { previous: text }));
  const message = `"${note.name}" already exists with different text, so the imported note is named "${name}".`;
  store.warn("memory-conflict", store.folder.pathOf(twin), message);
  return name;
}

export interface ImportOptions {
  /** What `export` gave, or its JSON. */
  archive: string | Archive;
  /** Replaces a note of the same name. Its old text becomes an earlier version. */
  overwrite?: boolean;
}

export async function importStore(
  store: Store,
  { archive, overwrite }: ImportOptions,
): Promise<{ imported: string[]; redactions: number }> {
  const files = readArchive(store, archive);
  const importOne = ([file, text]: [string, string]): string[] => {
    const outcome = mergeFile(store, file, text);
    if (outcome === "conflict" && overwrite) {
      store.write(isNoteFile(file) ? store.folder : store.records, file, text);
    } else if (outcome === "conflict") {
      if (isNoteFile(file)) return [importBeside(store, file, text) ?? []].flat();
      store.warn("memory-conflict", store.records.pathOf(file), `"${file}" differs, and stays.`);
    }
    return outcome !== "same" && isNoteFile(file) ? [nameOf(file, text)] : [];
  };
  const imported = await transact(store, () => {
    if (files.some(([file]) => file === stateFile(store))) dropStaleState(store);
    return files.flatMap(importOne);
  });
  return { imported, redactions: store.redactions };
}
