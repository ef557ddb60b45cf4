/* What `check` has learnt from git and the source, kept between runs. It is only a cache. */
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeFileAtomic } from "@lorewalk/source";

/** Raise it when a question may get another answer than before. */
const FORMAT_VERSION = 1;
const MAX_FILES = 60;
/** File times may be this coarse. */
const SLACK_MS = 2000;

const folderIn = (cacheDir: string): string => join(cacheDir, "check");

export const hashOf = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 32);

export const clearCheckCache = (cacheDir: string): void =>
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

/** Those of `files`, from `root`, that may have been written or removed since `time`. */
export const changedSince = (root: string, files: readonly string[], time: number): string[] =>
  files.filter((file) => {
    try {
      return lstatSync(`${root}/${file}`).ctimeMs > time - SLACK_MS;
    } catch {
      return true;
    }
  });
