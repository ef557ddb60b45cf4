import { HOUR } from "../limits.ts";
import type { Folder } from "../store/folder.ts";
import { TEMPORARY } from "../store/layout.ts";
import type { Store } from "../store/store.ts";
import { lookOver, transact } from "../store/transaction.ts";

/** All in `tmp/`, and what a killed write leaves beside its target. */
const isTemporary = (file: string): boolean =>
  file.startsWith(`${TEMPORARY}/`) || file.endsWith(".tmp");

export async function clean(
  store: Store,
  { dryRun = false }: { dryRun?: boolean } = {},
): Promise<{ removed: string[] }> {
  await lookOver(store);
  const cutoff = store.now().getTime() - store.limits.cleanDays * 24 * HOUR;
  const findOld = (): [Folder, string][] =>
    [...new Set([store.folder, store.records, store.backup.folder])].flatMap((folder) =>
      folder
        .listDeep()
        .filter((file) => isTemporary(file) && (folder.stat(file)?.mtimeMs ?? cutoff) < cutoff)
        .map((file): [Folder, string] => [folder, file]),
    );
  let old = findOld();
  if (!dryRun && old.length > 0) {
    await transact(store, () => {
      old = findOld();
      for (const [folder, file] of old) store.remove(folder, file);
    });
  }
  return { removed: [...new Set(old.map(([folder, file]) => folder.pathOf(file)))] };
}
