import { dirname, isAbsolute, join, resolve } from "node:path";
import { realPath, stat } from "./git-files.ts";

/** `dir` and each folder above it, the nearest first. */
export function* upFrom(dir: string): Generator<string> {
  for (let at = dir; ; at = dirname(at)) {
    yield at;
    if (at === dirname(at)) return;
  }
}

function checkName(name: unknown): void {
  if (typeof name !== "string" || name === "" || isAbsolute(name) || /[*?]|\{.*,.*\}/.test(name)) {
    const given = typeof name === "function" ? "a function" : JSON.stringify(name);
    throw new TypeError(`In names, ${given} is not a name, or a plain path below a folder.`);
  }
}

function checkFolder(argument: string, value: unknown): void {
  if (typeof value === "string" && value !== "") return;
  throw new TypeError(`${argument} must be the path of a folder, not ${JSON.stringify(value)}.`);
}

function checkOptions(options: unknown): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(`options must be an object, not ${JSON.stringify(options)}.`);
  }
  const unknown = Object.keys(options).find((key) => key !== "stopAt");
  if (unknown) throw new TypeError(`There is no option "${unknown}". The only one is stopAt.`);
}

/**
 * Every file or folder with one of these names, from `dir` upward: the nearest first, and within
 * a folder in the order of `names`. `stopAt` is the last folder that is looked in.
 */
export function findUp(
  names: string | readonly string[],
  dir: string,
  options: { stopAt?: string } = {},
): string[] {
  checkFolder("dir", dir);
  checkOptions(options);
  const { stopAt } = options;
  const wanted = [...new Set([names].flat())];
  wanted.forEach(checkName);
  let folders = [...upFrom(resolve(dir))];
  if (stopAt !== undefined) {
    checkFolder("stopAt", stopAt);
    const stop = realPath(resolve(stopAt));
    const last = folders.findIndex((folder) => realPath(folder) === stop);
    if (last < 0) throw new TypeError(`stopAt must be ${folders[0]} or above it, not ${stopAt}.`);
    folders = folders.slice(0, last + 1);
  }
  return folders.flatMap((folder) => wanted.map((name) => join(folder, name)).filter(stat));
}
