import { basename, dirname, join, resolve } from "node:path";
import { isInside } from "@lorewalk/core";
import { diskSource, type Source } from "@lorewalk/source";
import { textOf } from "../hook.ts";
import type { Hook } from "../types.ts";
import type { Run } from "./run.ts";

const PATH_ARGUMENTS = ["path", "file_path", "filePath", "notebook_path", "paths"];
const FOLDER_ARGUMENTS = ["cwd", "workdir"];
const MAX_PATH = 4096;
/** Links are looked up for this many of a command's words; the rest count as they are written. */
const MAX_LOOKUPS = 200;

/** The path with links resolved as far as it exists: a file may be about to be created. */
function located(source: Source, path: string): string {
  const missing: string[] = [];
  for (let at = path; dirname(at) !== at; at = dirname(at)) {
    const real = source.realPath(at);
    if (real) return join(real, ...missing.reverse());
    missing.push(basename(at));
  }
  return path;
}

/** A command's words. Quoted text counts both whole and split, as either may be a path. */
function wordsOf(command: string): string[] {
  const quoted = [...command.matchAll(/"([^"]*)"|'([^']*)'/g)].map(([, a, b]) => a ?? b ?? "");
  const bare = command.match(/(?:\\ |[^\s"'`;&|<>()=])+/g) ?? [];
  return [...quoted, ...bare.map((word) => word.replaceAll("\\ ", " "))];
}

/** The files that the tool names. If it names none: its folder, and the words of its command. */
function placesOf({ context, options, workspaceRoot }: Run): string[] {
  const { toolArgs = {} } = context;
  const strings = (names: string[]): string[] =>
    names.flatMap((name) => [toolArgs[name]].flat()).flatMap((value) => textOf(value) ?? []);
  const start = options.cwd ?? workspaceRoot;
  const cwd = resolve(start, context.cwd ?? ".", strings(FOLDER_ARGUMENTS)[0] ?? ".");
  const named = strings(PATH_ARGUMENTS);
  const routes = named.length > 0 ? named : [".", ...strings(["command"]).flatMap(wordsOf)];
  const written = [...new Set(routes)].map((route) => resolve(cwd, route));
  const source = diskSource();
  const real = written.filter((path) => path.length < MAX_PATH).slice(0, MAX_LOOKUPS);
  return [...written, ...real.map((path) => located(source, path))];
}

const known = new WeakMap<Run, { places: string[]; byFile: Map<string, boolean> }>();

/** Whether the event is about the subtree of the hook's file. */
export function isInScope({ _source: path }: Hook, run: Run): boolean {
  const state = known.get(run) ?? { places: placesOf(run), byFile: new Map<string, boolean>() };
  known.set(run, state);
  if (!state.byFile.has(path)) {
    const folder = located(diskSource(), dirname(path));
    const isAbout = state.places.some((place) => isInside(place, folder));
    state.byFile.set(path, isAbout);
  }
  return state.byFile.get(path) === true;
}
