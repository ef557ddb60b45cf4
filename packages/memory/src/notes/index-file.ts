import { encodeText } from "@lorewalk/core";
import { INDEX, isNoteFile } from "../store/layout.ts";
import type { Store } from "../store/store.ts";
import { applyChanges, type NoteChange } from "./index-lines.ts";

/** Saves the index as it was saved before. */
export function writeIndex(store: Store, text: string): void {
  const style = store.folder.readOrThrow(INDEX)?.style;
  store.write(store.folder, INDEX, style ? encodeText(text, style) : text);
}

/** Returns whether it wrote the file. An index that is gone is made again from all the notes. */
export function updateIndex(store: Store, changes: readonly NoteChange[]): boolean {
  if (changes.length === 0 && (store.isAgents || store.folder.stat(INDEX))) return false;
  const read = store.folder.readSurely(INDEX);
  if (read && !read.ok) {
    const message = `"${INDEX}" ${read.reason}, so it was not updated.`;
    const hint =
      "Fix it. If it is not text, `lorewalk memory restore` sets it aside and makes a new one.";
    store.warn("memory-damaged", store.folder.pathOf(INDEX), message, hint);
    return false;
  }
  const everyNote = (): NoteChange[] =>
    store.folder
      .list()
      .filter(isNoteFile)
      .map((file) => ({ file, after: store.folder.textOf(file) }));
  const old = read?.text ?? "";
  const text = applyChanges(old, read ? changes : everyNote());
  if (text.trimEnd() === old.trimEnd()) return false;
  writeIndex(store, text);
  return true;
}
