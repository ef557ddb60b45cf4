import { codeOf, MemoryError } from "../errors.ts";
import { FORMAT, isNoteFile } from "./layout.ts";
import type { Lock } from "./lock.ts";
import { readRecord, writeRecord } from "./records.ts";
import type { Store } from "./store.ts";
import { survey, sync, withBackup } from "./sync.ts";

const LOCK = ".lock";
const WAIT_MS = 60_000;
/** A holder shows life at every write, and a write takes milliseconds. */
const STALE_MS = { running: 600_000, unknown: 10_000 };

export const readFormat = (store: Store): { created: string } =>
  readRecord(store, FORMAT, { created: "" });

function warnOfLoss(store: Store, files: readonly string[]): void {
  const notes = files.filter(isNoteFile).length;
  if (notes === 0 && !files.some((file) => file.includes("/"))) return;
  const what = notes === 0 ? "logs or work state" : notes === 1 ? "1 note" : `${notes} notes`;
  const message = `The memory store is missing, and held ${what}. \`lorewalk memory restore\` brings it back.`;
  store.warn("memory-vanished", store.folder.path, message);
}

async function lock(store: Store, waitMs: number): Promise<Lock | undefined> {
  const { acquire } = await import("./lock.ts");
  return acquire(store.folder, LOCK, { waitMs, staleMs: STALE_MS });
}

/** Makes the store if need be, and takes in what others have changed. */
function settle(store: Store, restoring: boolean): void {
  const { created } = readFormat(store);
  const found = survey(store);
  if (found.vanished || restoring) {
    const lost = found.missing.splice(0);
    withBackup(store, () => {
      for (const file of lost) store.backup.markLost(file);
    });
  }
  if (!store.isAgents && !store.folder.stat(".gitignore")) {
    store.write(store.folder, ".gitignore", "*\n");
  }
  if (!created) writeRecord(store, FORMAT, { created: store.now().toISOString() });
  // Claude keeps its own index of the notes that it writes.
  sync(store, found, !store.isAgents);
}

function holding<T>(store: Store, held: Lock, action: () => T): T {
  store.lock = held;
  try {
    return action();
  } finally {
    store.lock = undefined;
    held.release();
  }
}

/**
 * Runs `change` under the store's lock. When this returns, the change is on the disk, in the
 * index and in the backup. With `restoring`, no missing file is taken as deleted on purpose.
 * `recordsOnly` promises a change to bookkeeping alone, which spares looking at every note.
 */
export async function transact<T>(
  store: Store,
  change: () => T,
  { restoring = false, recordsOnly = false } = {},
): Promise<T> {
  const held = await lock(store, WAIT_MS);
  if (!held) {
    const path = store.folder.pathOf(LOCK);
    throw new MemoryError(`Another process has held ${path} for ${WAIT_MS / 1000} seconds.`);
  }
  return holding(store, held, () => {
    if (recordsOnly && readFormat(store).created) return change();
    settle(store, restoring);
    const result = change();
    sync(store, survey(store), true);
    warnOfLoss(store, store.backup.lost());
    return result;
  });
}

/**
 * Comes before reading, which needs no lock. It warns of a vanished store, and backs up notes
 * that were edited by hand if it can do so without waiting.
 */
export async function lookOver(
  store: Store,
  {
    deletions = false,
    fresh,
  }: { deletions?: boolean; fresh?: ReadonlyMap<string, string | undefined> } = {},
): Promise<void> {
  readFormat(store);
  const { changed, missing, vanished } = survey(store, fresh);
  warnOfLoss(store, [...new Set([...store.backup.lost(), ...(vanished ? missing : [])])]);
  const due = changed.length > 0 || (deletions && missing.length > 0);
  if (!due || vanished || store.isAgents) return;
  try {
    const held = await lock(store, 0);
    if (held) holding(store, held, () => settle(store, false));
  } catch (error) {
    if (!(error instanceof MemoryError)) throw error;
    const severity = ["EACCES", "EPERM", "EROFS"].includes(codeOf(error) ?? "")
      ? "info"
      : "warning";
    const message = `Edited notes were not backed up. ${error.message}`;
    store.report(severity, "memory-no-backup", store.folder.path, message);
  }
}
