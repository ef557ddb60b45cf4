import { splitFrontMatter } from "@lorewalk/core";
import { parseNote } from "../notes/format.ts";
import { backupKey, type Note } from "../notes/shelves.ts";
import { excerpt, oneLine } from "../text.ts";

const MAX_NOTES = 200;
const HEAD_LINES = 30;

/** What the first lines of a note say about it. */
function heading(note: Note): Pick<Note, "type" | "description"> {
  if (splitFrontMatter(note.text).bodyLine <= HEAD_LINES + 1) return note;
  return parseNote(note.file, `${note.text.split("\n", HEAD_LINES).join("\n")}\n---\n`);
}

/** One line for each of the newest notes, and the notes by the file names in those lines. */
export function manifestOf(notes: readonly Note[]): { text: string; byFile: Map<string, Note> } {
  const newest = notes.toSorted((a, b) => b.modified - a.modified).slice(0, MAX_NOTES);
  const byFile = new Map(newest.map((note) => [oneLine(backupKey(note.scope, note.file)), note]));
  const lines = [...byFile].map(([file, note]) => {
    const { type, description } = heading(note);
    const time = new Date(note.modified).toISOString();
    return `[${excerpt(type, 40)}] ${file} (${time}): ${excerpt(description, 300)}`;
  });
  return { text: lines.join("\n"), byFile };
}
