import { basename, join } from "node:path";
import { UsageError } from "@lorewalk/core";
import { nearest } from "@lorewalk/core/internal";
import { encodingDiagnostics } from "@lorewalk/source/internal";
import { MemoryError } from "../errors.ts";
import type { TrackedScope } from "../location.ts";
import { Folder } from "../store/folder.ts";
import { isNoteFile } from "../store/layout.ts";
import type { Store } from "../store/store.ts";
import { aliasesOf, listOf, type ParsedNote, parseNote, stemOf } from "./format.ts";
import { normalName } from "./names.ts";

/** `private` is the store itself, and `global` what `share` has copied from any repository. */
export type Scope = "private" | TrackedScope | "global";

/** In the order in which a name is looked up. */
export const LOCAL_SCOPES = ["private", "team", "patterns", "mistakes", "decisions"] as const;

export interface Note extends ParsedNote {
  scope: Scope;
  file: string;
  path: string;
  text: string;
  modified: number;
  stamp?: string;
  /** Its encoding is a guess, so its file must not be rewritten. */
  doubtful?: boolean;
}

function shelfOf(store: Store, scope: Scope): Folder | undefined {
  const { root, folders, shared } = store.options;
  if (scope === "private") return store.folder;
  if (scope === "global") return shared ? new Folder(shared) : undefined;
  const path = root && (folders?.[scope] ?? join(root, "docs", "lorewalk", scope));
  return path ? new Folder(path, root) : undefined;
}

/** The folder that holds the notes of `scope`. */
export function shelf(store: Store, scope: Scope): Folder {
  const folder = shelfOf(store, scope);
  if (folder) return folder;
  const needed = scope === "global" ? "a home folder" : "a working tree";
  throw new UsageError(`Notes of the scope "${scope}" need ${needed}.`);
}

/** Where a note's earlier versions are in the backup. */
export const backupKey = (scope: Scope, file: string): string =>
  scope === "private" ? file : `${scope}/${file}`;

function loadShelf(store: Store, scope: Scope, folder: Folder): Note[] {
  const notes: Note[] = [];
  for (const file of folder.list().filter(isNoteFile)) {
    const read = folder.read(file, store.limits.noteBytes);
    const path = folder.pathOf(file);
    if (!read) continue;
    if (!read.ok) {
      store.warn("memory-damaged", path, `"${file}" ${read.reason}. It is skipped, and kept.`);
      continue;
    }
    const { text, modified, stamp } = read;
    const { name, description, type, paths, body, data, fault } = parseNote(file, text);
    // Perf: with thousands of notes, one literal is much cheaper than merging two objects.
    notes.push({
      name,
      description,
      type,
      paths,
      body,
      data,
      fault,
      doubtful: read.style.doubtful,
      scope,
      file,
      path,
      text,
      modified,
      stamp,
    });
    store.diagnostics.push(...encodingDiagnostics(path, read.style));
    if (fault) {
      store.diagnostics.push({
        rule: "memory-front-matter",
        severity: "warning",
        path,
        line: fault.line,
        message: `The front matter of "${file}" is read only in part. ${fault.message}.`,
      });
    }
  }
  return notes;
}

/** Reads the notes of `scopes`. A file or tracked folder that can't be read is reported. */
export function loadNotes(store: Store, scopes: readonly Scope[]): Note[] {
  const seen = new Set<string>();
  return scopes.flatMap((scope) => {
    try {
      const folder = shelfOf(store, scope);
      if (!folder || seen.has(folder.path)) return [];
      seen.add(folder.path);
      return loadShelf(store, scope, folder);
    } catch (error) {
      if (scope === "private" || !(error instanceof MemoryError)) throw error;
      store.warn("memory-unreadable", store.options.root ?? store.folder.path, error.message);
      return [];
    }
  });
}

export type Stored = ParsedNote & Pick<Note, "file" | "text" | "doubtful">;

/** The notes of a vanished store, which wait in the backup. */
export function lostNotes(store: Store): Stored[] {
  return store.backup
    .lost()
    .filter(isNoteFile)
    .map((file) => {
      const text = store.backup.folder.textOf(`lost/${file}`) ?? "";
      return { ...parseNote(file, text), file, text };
    });
}

/** Leaves out the shared notes that another supersedes, by the name `SCOPE/NAME`. */
export function withoutSuperseded(notes: Note[]): Note[] {
  const retired = new Set(notes.flatMap(({ data }) => listOf(data.supersedes)));
  if (retired.size === 0) return notes;
  return notes.filter(({ scope, name }) => !retired.has(`${scope}/${name}`));
}

/** The note of exactly this name, or else of this file name. */
export function matchNote<T extends Pick<Note, "name" | "file">>(
  notes: readonly T[],
  name: string,
): T | undefined {
  return (
    notes.find((note) => note.name === name) ??
    notes.find((note) => stemOf(note.file).normalize("NFC") === name)
  );
}

/** As `matchNote`, forgiving letter case. `aliases` finds a merged note too. Throws if there is none. */
export function findNote(
  store: Store,
  scopes: readonly Scope[],
  given: string,
  { aliases = false } = {},
): Note {
  const notes = loadNotes(store, scopes);
  const name = normalName(given);
  const isName = (text: string): boolean => text.toLowerCase() === name.toLowerCase();
  const found =
    matchNote(notes, name) ??
    notes.find((note) => isName(note.name)) ??
    notes.find((note) => isName(stemOf(note.file))) ??
    notes.find((note) => aliases && aliasesOf(note).some(isName));
  if (found) return found;
  const skipped = store.diagnostics.find(({ path }) => basename(path) === `${name}.md`);
  if (skipped) throw new MemoryError(skipped.message);
  const meant = nearest(
    name.slice(0, 200),
    notes.map((note) => note.name),
  );
  throw new UsageError(`There is no note "${name}".${meant ? ` Did you mean "${meant}"?` : ""}`);
}
