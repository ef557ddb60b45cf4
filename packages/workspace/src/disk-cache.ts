/* What is kept between runs: answers, and what `check` has learnt from git and the source. */
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { remembered } from "@lorewalk/core/internal";
import { writeFileAtomic } from "@lorewalk/source";
import { mayBeAfter } from "@lorewalk/source/internal";

/** Raise it when a question may get another answer than before. */
const FORMAT_VERSION = 2;
const MAX_FILES = 200;

const folderIn = (cacheDir: string): string => join(cacheDir, "answers");

export const hashOf = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 32);

export const clearDiskCache = (cacheDir: string): void =>
  rmSync(folderIn(cacheDir), { recursive: true, force: true });

/** One value on the disk. One that is missing, damaged or of another version loads as nothing. */
export function cacheSlot<T>(cacheDir: string | undefined, key: string) {
  const path = cacheDir && join(folderIn(cacheDir), `${hashOf(`${FORMAT_VERSION} ${key}`)}`);
  return {
    load(): T | undefined {
      try {
        const text = path ? readFileSync(path, "utf8") : "";
        return hashOf(text.slice(33)) === text.slice(0, 32)
          ? JSON.parse(text.slice(33))
          : undefined;
      } catch {
        return undefined;
      }
    },
    save(value: T): void {
      if (!path) return;
      try {
        const [folder, json] = [dirname(path), JSON.stringify(value)];
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileAtomic(path, `${hashOf(json)}\n${json}`, { mode: 0o600, durable: false });
        const files = readdirSync(folder).map((name) => join(folder, name));
        if (files.length <= MAX_FILES) return;
        const times = new Map(files.map((file) => [file, statSync(file).mtimeMs]));
        files.sort((a, b) => (times.get(b) as number) - (times.get(a) as number));
        for (const file of files.slice(MAX_FILES)) rmSync(file);
      } catch {
        // The next run asks again.
      }
    },
  };
}

/** When an entry last changed in any way. Nothing, if it is not there. */
export function changeTimeOf(path: string): number | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.ctimeMs;
  } catch {
    return undefined;
  }
}

/**
 * Tests whether a file, given from `root`, may have been written or removed since `time`. An older
 * folder that took another's place shows only in its own time, so a folder's counts for all below.
 */
export function changedSince(root: string, time: number): (file: string) => boolean {
  const folders = new Map<string, boolean>();
  const rootTime = changeTimeOf(root) ?? time;
  const isChanged = (route: string): boolean => {
    const slash = route.lastIndexOf("/");
    if (slash > 0 && remembered(folders, route.slice(0, slash), isChanged)) return true;
    return mayBeAfter(changeTimeOf(`${root}/${route}`) ?? (slash > 0 ? 0 : rootTime), time);
  };
  return isChanged;
}
