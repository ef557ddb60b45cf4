import { UsageError } from "@lorewalk/core";
import { stemOf } from "../notes/format.ts";
import { normalName } from "../notes/names.ts";
import { backupKey, LOCAL_SCOPES, type Scope, shelf } from "../notes/shelves.ts";
import { type NameOptions, putNote } from "../notes/write.ts";
import { INDEX, isNoteFile, keptFiles } from "./layout.ts";
import { mergeFile, nameOf } from "./merge.ts";
import { parseRecord } from "./record-format.ts";
import { setAside } from "./records.ts";
import type { Store } from "./store.ts";
import { lookOver, transact } from "./transaction.ts";

export interface Version {
  /** 1 is the latest. */
  version: number;
  /** When it was put aside, in ISO 8601. */
  saved: string;
  text: string;
}

interface History {
  name: string;
  scope: Scope;
  file: string;
  versions: Version[];
}

/** The notes that have earlier versions, whether or not they still exist. */
function* histories(store: Store, scopes: readonly Scope[]): Generator<History> {
  const { folder } = store.backup;
  for (const scope of scopes) {
    const files = folder.list(scope === "private" ? "versions" : `versions/${scope}`);
    for (const file of files.filter(isNoteFile)) {
      const versions = store.backup.versionsOf(backupKey(scope, file)).flatMap((path, i) => {
        const read = folder.read(path);
        if (!read?.ok) return [];
        return [{ version: i + 1, saved: new Date(read.modified).toISOString(), text: read.text }];
      });
      if (versions[0]) yield { name: nameOf(file, versions[0].text), scope, file, versions };
    }
  }
}

function findHistory(store: Store, { name, team }: NameOptions): History | undefined {
  for (const found of histories(store, team ? ["team"] : LOCAL_SCOPES)) {
    if (![found.name, stemOf(found.file)].includes(normalName(name))) continue;
    const present = shelf(store, found.scope).textOf(found.file);
    const earlier = found.versions.filter(({ text }, i) => i > 0 || text !== present);
    return { ...found, versions: earlier.map((each, i) => ({ ...each, version: i + 1 })) };
  }
  return undefined;
}

export async function history(
  store: Store,
  options: NameOptions,
): Promise<{ name: string; versions: Version[] }> {
  await lookOver(store, { deletions: true });
  return { name: options.name, versions: findHistory(store, options)?.versions ?? [] };
}

/** Moves damaged files out of the way, and puts their last sound copies among the lost ones. */
function setAsideDamaged(store: Store): void {
  const records = store.isAgents ? keptFiles(store.records) : [];
  for (const file of [...keptFiles(store.folder), ...records]) {
    const folder = file.endsWith(".json") ? store.records : store.folder;
    const read = folder.read(file);
    const parsed =
      read?.ok && file.endsWith(".json") ? parseRecord(read.text, { state: {} }) : read;
    if (!parsed || parsed.ok || "newer" in parsed) continue;
    const hasCopy = store.backup.copyOf(file) !== undefined;
    if (!hasCopy && isNoteFile(file)) continue;
    setAside(store, folder, file, parsed.reason);
    if (hasCopy) store.backup.markLost(file);
  }
}

function restoreLost(store: Store, wanted: (file: string, text: string) => boolean): string[] {
  const restored: string[] = [];
  for (const file of store.backup.lost()) {
    const read = store.backup.folder.read(`lost/${file}`);
    if (!read?.ok) {
      setAside(store, store.backup.folder, `lost/${file}`, read?.reason ?? "is gone", "damaged");
      continue;
    }
    if (!wanted(file, read.text)) continue;
    const name = nameOf(file, read.text);
    const outcome = mergeFile(store, file, read.text);
    if (outcome === "conflict") {
      store.backup.addVersion(file, read.text);
      const message = `"${name}" was written again after it was lost. The newer text stays.`;
      const hint = `\`lorewalk memory history\` shows the lost one.`;
      store.report("info", "memory-conflict", store.folder.pathOf(file), message, hint);
    } else if (isNoteFile(file)) restored.push(name);
    store.backup.folder.remove(`lost/${file}`);
  }
  return restored;
}

function restoreVersion(store: Store, options: NameOptions, version = 1): string[] {
  const found = findHistory(store, options);
  const text = found?.versions.find((each) => each.version === version)?.text;
  if (!found || text === undefined) {
    const count = found?.versions.length;
    const has = count ? `versions 1 to ${count}` : "no earlier version";
    throw new UsageError(`The note "${options.name}" has ${has}.`);
  }
  const folder = shelf(store, found.scope);
  const present = folder.read(found.file);
  if (present && !present.ok) setAside(store, folder, found.file, present.reason);
  putNote(store, found.scope, found.file, text);
  return [found.name];
}

export interface RestoreOptions extends Partial<NameOptions> {
  /** Of the named note, as `history` numbers them. Default: 1. */
  version?: number;
}

/** With a name, brings back that note's earlier text. Without, all that is missing or damaged. */
export async function restore(
  store: Store,
  { name, team, version }: RestoreOptions = {},
): Promise<{ restored: string[] }> {
  if (name === undefined && version !== undefined) {
    throw new UsageError("A version needs the name of its note.");
  }
  if (!store.backup.folder.stat("") && !store.folder.stat("") && name === undefined) {
    return { restored: [] };
  }
  const bringBack = (): string[] => {
    if (name === undefined) {
      setAsideDamaged(store);
      return restoreLost(store, () => true);
    }
    const isMeant = (file: string, text: string): boolean =>
      file !== INDEX &&
      isNoteFile(file) &&
      [nameOf(file, text), stemOf(file)].includes(normalName(name));
    const lost = team || version !== undefined ? [] : restoreLost(store, isMeant);
    return lost.length > 0 ? lost : restoreVersion(store, { name, team }, version);
  };
  return { restored: await transact(store, bringBack, { restoring: name === undefined }) };
}
