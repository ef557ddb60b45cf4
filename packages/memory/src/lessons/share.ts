import { basename } from "node:path";
import { MemoryError } from "../errors.ts";
import { formatNote, listOf } from "../notes/format.ts";
import { freeFile } from "../notes/names.ts";
import { findNote, loadNotes, type Note, shelf } from "../notes/shelves.ts";
import { putNote, type Saved } from "../notes/write.ts";
import { acquire } from "../store/lock.ts";
import type { Store } from "../store/store.ts";
import { lookOver, transact } from "../store/transaction.ts";
import { fingerprint } from "../text.ts";
import { detectStack, isSimilar } from "./stack.ts";

/** Copies a pattern, or any other note, to the user's global store. */
export async function share(
  store: Store,
  { name }: { name: string },
): Promise<Saved & { stack: string[] }> {
  const scopes = ["patterns", "mistakes", "decisions", "private", "team"] as const;
  await lookOver(store);
  const note = findNote(store, scopes, name);
  const folder = shelf(store, "global");
  const { root, base = store.folder.path } = store.options;
  const stack = detectStack(root);
  // Patterns of one name from two repositories must not replace each other.
  const origin = `${basename(base)}-${fingerprint(base).slice(-6)}`;
  const copy = formatNote({ ...note, paths: [] }, { extra: { stack, origin } });
  const text = store.redact(copy, "the pattern", note.path);
  const staleMs = { running: 600_000, unknown: 60_000 };
  const lock = await acquire(folder, ".lock", { waitMs: 60_000, staleMs });
  if (!lock) throw new MemoryError(`Another process holds the lock of ${folder.path}.`);
  try {
    const earlier = loadNotes(store, ["global"]).find(
      (other) => other.name === note.name && other.data.origin === origin,
    );
    const file = earlier?.file ?? freeFile(folder, note.name);
    const path = await transact(store, () => putNote(store, "global", file, text));
    return { name: note.name, path, stack, redactions: store.redactions };
  } finally {
    lock.release();
  }
}

/** The shared patterns from similar stacks, without those that `local` already has. */
export function sharedPatterns(store: Store, local: readonly Note[]): Note[] {
  const stack = detectStack(store.options.root);
  const bodies = new Set(local.map(({ body }) => body.trim()));
  return loadNotes(store, ["global"]).filter(
    ({ data, body }) => isSimilar(stack, listOf(data.stack)) && !bodies.has(body.trim()),
  );
}
