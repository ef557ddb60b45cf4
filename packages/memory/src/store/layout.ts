import type { Folder } from "./folder.ts";

export const INDEX = "MEMORY.md";
export const FORMAT = ".meta/format.json";
export const LOGS = "logs";
export const FOLDED_LOGS = "logs/folded";
export const STATE = "state";
export const CYCLES = "cycles";
export const SUMMARIES = "sessions";
export const TEMPORARY = "tmp";

export const isNoteFile = (file: string): boolean => /^(?!memory\.md$)[^./][^/]*\.md$/i.test(file);

const KEPT_FOLDERS = [
  [LOGS, ".md"],
  [FOLDED_LOGS, ".md"],
  [STATE, ".json"],
  [CYCLES, ".json"],
] as const;

/** Whether `file` is of the kinds that are backed up and exported. */
export function isKept(file: string): boolean {
  if (file === INDEX || isNoteFile(file)) return true;
  const cut = file.lastIndexOf("/");
  const inside = ([folder, ending]: readonly [string, string]): boolean =>
    file.slice(0, cut) === folder && file.endsWith(ending) && file[cut + 1] !== ".";
  return KEPT_FOLDERS.some(inside);
}

/** The files of those kinds in a store, or in its copy at `under`. */
export function keptFiles(folder: Folder, under = ""): string[] {
  const files = folder.list(under);
  for (const [name] of KEPT_FOLDERS) {
    const [top = ""] = name.split("/");
    const isFolder = (path: string): boolean | undefined =>
      folder.stat(under ? `${under}/${path}` : path)?.isDirectory();
    if (!files.includes(top) || !isFolder(top) || !isFolder(name)) continue;
    for (const file of folder.list(under ? `${under}/${name}` : name))
      files.push(`${name}/${file}`);
  }
  return files.filter(isKept);
}
