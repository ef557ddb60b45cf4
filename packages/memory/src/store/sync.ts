/**
 * People, agents and killed processes all leave files that the index and the backup don't know
 * yet. So nothing updates those two directly: a change is made to the file alone, and `sync`
 * then finds it by comparing the store with its backup, whoever made it.
 */
import { codeOf } from "../errors.ts";
import { updateIndex } from "../notes/index-file.ts";
import type { NoteChange } from "../notes/index-lines.ts";
import { stampOf } from "./folder.ts";
import { FORMAT, INDEX, isNoteFile, keptFiles } from "./layout.ts";
import { formatRecord, parseRecord } from "./record-format.ts";
import type { Store } from "./store.ts";

/** Only a cache: a file whose stamp is unknown is compared by its text. */
const STAMPS = "stamps.json";
/** Past this many copies in one go, waiting for the disk after each would take seconds. */
const BULK = 20;

export interface Survey {
  stamps: Record<string, string>;
  changed: string[];
  /** In the backup, and not in the store. */
  missing: string[];
  /** The missing files went with the store as a whole, not one by one. */
  vanished: boolean;
}

/** `fresh` has the stamps of files that were just read, which spares asking for them again. */
export function survey(store: Store, fresh?: ReadonlyMap<string, string | undefined>): Survey {
  const saved = parseRecord(store.backup.folder.textOf(STAMPS) ?? "", { stamps: {} });
  const known: Record<string, string> = saved.ok ? saved.value.stamps : {};
  // The copies are listed first: without the lock, a file added in between must not look missing.
  const copies = new Set(keptFiles(store.backup.folder, "current"));
  const files = keptFiles(store.folder);
  const stamps: Record<string, string> = {};
  for (const file of files) stamps[file] = fresh?.get(file) ?? stampOf(store.folder.stat(file));
  const missing = [...copies].filter((file) => !stamps[file]);
  const emptied = missing.includes(INDEX) && missing.some(isNoteFile);
  const unmarked = !store.isAgents && missing.length > 0 && !store.folder.stat(FORMAT);
  const changed = files.filter((file) => known[file] !== stamps[file] || !copies.has(file));
  return { stamps, changed, missing, vanished: emptied || unmarked };
}

/** Sandboxes often make `.git` read-only. Memory still works there, without its copies. */
export function withBackup(store: Store, action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!["EACCES", "EPERM", "EROFS"].includes(codeOf(error) ?? "")) throw error;
    const message = `No backup is kept, as this folder can't be written (${codeOf(error)}).`;
    store.warn("memory-no-backup", store.backup.folder.path, message);
  }
}

/** The text of a file that is fit to replace its copy. */
function soundText(store: Store, file: string): string | undefined {
  const read = store.folder.read(file, isNoteFile(file) ? store.limits.noteBytes : undefined);
  if (!read?.ok) return undefined;
  return file.endsWith(".json") && !parseRecord(read.text, {}).ok ? undefined : read.text;
}

/** Brings the backup, and with `index` the index, up to date with the files. Needs the lock. */
export function sync(store: Store, { stamps, changed, missing }: Survey, index: boolean): void {
  const changes: NoteChange[] = missing.map((file) => ({
    file,
    before: store.backup.copyOf(file),
  }));
  for (const file of changed) {
    const after = file === INDEX ? undefined : soundText(store, file);
    if (after === undefined) continue;
    changes.push({ file, before: store.backup.copyOf(file) ?? store.replaced.get(file), after });
  }
  const noteChanges = changes.filter(({ file }) => isNoteFile(file));
  const indexWritten = index && updateIndex(store, noteChanges);
  if (indexWritten || changed.includes(INDEX)) {
    stamps[INDEX] = stampOf(store.folder.stat(INDEX));
    const after = soundText(store, INDEX);
    if (after !== undefined) changes.push({ file: INDEX, after });
  }
  if (changes.length === 0) return;
  withBackup(store, () => {
    for (const { file, after } of changes) {
      const versioned = after === undefined || !file.includes("/");
      store.lock?.refresh();
      store.backup.update(file, after, { versioned, durable: changes.length < BULK });
    }
    store.backup.folder.write(STAMPS, formatRecord({ stamps }), { durable: false });
  });
}
