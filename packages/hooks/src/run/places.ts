/** Which files and folders an event is about. */
import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { isAbsolute, join, parse, resolve, sep } from "node:path";
import { commandsIn } from "@lorewalk/syntax/shell";
import { textOf } from "../hook.ts";
import type { HookContext, HookEvent } from "../types.ts";

const PATH_ARGUMENTS = ["path", "file_path", "filePath", "notebook_path", "paths"];
const FOLDER_ARGUMENTS = ["cwd", "workdir"];
const MAX_PATH = 4096;
const MAX_LINKS = 40;
/** Links are looked up for this many of a command's words; the rest count as they are written. */
const MAX_LOOKUPS = 200;

export const SEPARATOR = process.platform === "win32" ? /[\\/]/ : /\//;

export interface Place {
  written: string;
  /** Absolute, without `.` and `..`. */
  normal: string;
  /** The same with links followed, as the system would. */
  real: string;
}

export interface Places {
  /** The real path of the folder that the tool works in. */
  folder: string;
  /** Whether the tool names files. If not, `all` is its folder and the words of its command. */
  named: boolean;
  all: Place[];
}

function attempt(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The real path of a file that need not exist yet. A write through a broken link makes its target. */
export function realForm(path: string): string {
  const whole = existsSync(path) && attempt(() => realpathSync.native(path));
  if (whole) return whole;
  let at = parse(path).root;
  const steps = path.slice(at.length).split(SEPARATOR).reverse();
  for (let links = 0; steps.length > 0; ) {
    const next = join(at, steps.pop() as string);
    const target = links < MAX_LINKS && isLink(next) && attempt(() => readlinkSync(next));
    if (!target) {
      at = next;
      continue;
    }
    links++;
    const { root } = parse(target);
    at = root || at;
    steps.push(...target.slice(root.length).split(SEPARATOR).reverse());
  }
  return at;
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;
  } catch {
    return false;
  }
}

/** A command's words. Quoted text counts both whole and split, as either may be a path. */
function wordsOf(line: string): string[] {
  return commandsIn(line)
    .flatMap(({ words, redirections }) => [
      ...words.map(({ text }) => text),
      ...redirections.map(({ target }) => target),
    ])
    .flatMap((word) => [word, ...word.split(/[\s"'`;&|<>()=]+/)])
    .filter(Boolean);
}

export const expandHome = (path: string, home: string | undefined): string =>
  home ? path.replace(/^(?:~|\$HOME|\$\{HOME\})(?=[\\/]|$)/, () => home) : path;

/** The strings among the tool's arguments of these names, which may hold lists. */
export const argumentsOf = ({ toolArgs = {} }: HookEvent, names: readonly string[]): string[] =>
  names.flatMap((name) => [toolArgs[name]].flat()).flatMap((value) => textOf(value) ?? []);

export const namedPaths = (event: HookEvent): string[] => argumentsOf(event, PATH_ARGUMENTS);

/** `start` is where an event with no `cwd` happens. */
export function placesOf(context: HookContext, start: string, home: string | undefined): Places {
  const [argument = "."] = argumentsOf(context, FOLDER_ARGUMENTS);
  const cwd = resolve(start, context.cwd ?? ".", expandHome(argument, home));
  const files = namedPaths(context);
  const named = files.length > 0;
  const words = named ? files : [".", ...argumentsOf(context, ["command"]).flatMap(wordsOf)];
  const all = [...new Set(words)].flatMap((written, i): Place[] => {
    const path = expandHome(written, home);
    const normal = resolve(cwd, path);
    // No system opens such a path, and its thousands of folders would each be looked at.
    if (normal.length > MAX_PATH) return named ? [{ written, normal, real: normal }] : [];
    if (!named && i > MAX_LOOKUPS) return [{ written, normal, real: normal }];
    const place = { written, normal, real: realForm(normal) };
    if (!path.includes("..") || path.length > MAX_PATH) return [place];
    // A tool may take `link/..` out before it opens the file, or leave that to the system.
    return [place, { ...place, real: realForm(isAbsolute(path) ? path : cwd + sep + path) }];
  });
  return { folder: realForm(cwd), named, all };
}
