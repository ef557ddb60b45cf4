import { type Row, rowOf } from "./events.ts";
import { TranscriptFile } from "./file.ts";

/**
 * The rows of a log in JSON Lines, with `undefined` for a line that holds none. A last line that
 * is still being written is left out. Throws UsageError if the file cannot be read as text.
 */
export function* rowsOf(path: string): Generator<Row | undefined> {
  const file = new TranscriptFile(path);
  try {
    for (const { text, complete } of file.lines(0)) {
      const row = text ? rowOf(text) : undefined;
      if (row || (complete && text?.trim() !== "")) yield row;
    }
  } finally {
    file.close();
  }
}
