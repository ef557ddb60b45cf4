/* What a run changed, as it is stored for undo. Paths are from the root, with `/`. */
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { parseJson, UsageError } from "@lorewalk/core";
import { isRecord } from "@lorewalk/core/internal";
import { diskSource, readText, writeFileAtomic } from "@lorewalk/source";
import type { Content } from "./edit.ts";

export type Stored = { base64: string } | { link: string };

export interface RunRecord {
  version: 1;
  /** It is false while the run writes, and stays so if the run is killed. */
  finished: boolean;
  /** In the order in which they were made. `mode` is that of the file that was replaced. */
  changes: {
    path: string;
    before?: Stored;
    after?: Stored;
    mode?: number;
    needsEarlier?: boolean;
  }[];
  /** The folders that the run made. */
  folders: string[];
}

export const stored = (content: Content | undefined): Stored | undefined =>
  content && ("link" in content ? content : { base64: Buffer.from(content).toString("base64") });

export const restored = (content: Stored | undefined): Content | undefined =>
  content && ("link" in content ? content : Buffer.from(content.base64, "base64"));

const isStored = (value: unknown): boolean =>
  value === undefined ||
  (isRecord(value) && typeof ("link" in value ? value.link : value.base64) === "string");

const isChange = (value: unknown): boolean =>
  isRecord(value) && typeof value.path === "string" && [value.before, value.after].every(isStored);

/** Nothing if there is no record. One that cannot be used is a `UsageError` to throw. */
export function readRecord(path: string): RunRecord | UsageError | undefined {
  const file = readText(diskSource({ maxBytes: Infinity }), path);
  const unusable = (reason: string) =>
    new UsageError(`The record of the last run, ${path}, ${reason}.`);
  if (!file.ok) return file.problem === "missing" ? undefined : unusable(file.reason);
  const parsed = parseJson(file.text);
  const record = parsed.ok && isRecord(parsed.value) ? parsed.value : {};
  const { version, changes, folders } = record;
  if (typeof version === "number" && version > 1)
    return unusable(`has version ${version}, which needs a newer lorewalk`);
  const isWhole =
    version === 1 && Array.isArray(folders) && Array.isArray(changes) && changes.every(isChange);
  return isWhole ? (record as unknown as RunRecord) : unusable("is damaged");
}

export function writeRecord(path: string, record: RunRecord): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic(path, JSON.stringify(record), { mode: 0o600 });
}
