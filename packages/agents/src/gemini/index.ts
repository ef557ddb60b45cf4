import { basename, dirname, join } from "node:path";
import type { Agent, Read } from "../engine/agent.ts";
import { strongest } from "../engine/config-file.ts";
import { child, foldersDown, markedRoot, within } from "../engine/folders.ts";
import { omitForeign, placeOf } from "../engine/names.ts";
import type { Draft, Run } from "../engine/run.ts";
import { stringsOf } from "../engine/text.ts";
import type { Place } from "../types.ts";
import { expandImports } from "./imports.ts";
import { listAll } from "./listing.ts";
import { manifest } from "./manifest.ts";
import { older } from "./older.ts";
import { refusalOf } from "./refusals.ts";
import {
  type GeminiSettings,
  loadGeminiSettings,
  parseSettings,
  settingsAbove,
} from "./settings.ts";
import { unusedConfig } from "./unused.ts";
import { extensionFiles, memoryFiles } from "./user-files.ts";

interface State {
  run: Run;
  settings: GeminiSettings;
  /** The first path found for each file, by device and inode. */
  firstPaths: Map<string, string>;
}

interface Found extends Omit<Draft, "text"> {
  path: string;
}

/** Keeps the files that exist and have not been found before under any path. */
function claim({ run, firstPaths }: State, found: readonly Found[]): Found[] {
  return found.filter(({ path }) => {
    const id = run.source.stat(path)?.id;
    const first = id && firstPaths.get(id);
    if (!id) run.open(path);
    else if (!first) firstPaths.set(id, path);
    else if (first !== path) run.omitDuplicate(path, first);
    return id && !first;
  });
}

function send({ run, settings }: State, found: readonly Found[]): void {
  for (const { path, scope, ...draft } of found) {
    const file = run.open(path);
    if (!file) continue;
    const flat = settings.flat && !run.trigger;
    const expanded = expandImports(run, file, { markers: settings.markers, flat });
    if (expanded.text) run.send(file, { scope, ...draft, ...expanded });
    else run.omitEmpty(path);
  }
}

/** Lists the files of `folder` that only the settings of a folder above the start name. */
function namedAbove(run: Run, folder: string, names: readonly string[]): string[] {
  const setting = strongest(settingsAbove(run), ["context", "fileName"]);
  const missed = stringsOf(setting?.value).filter((name) => !names.includes(name));
  for (const name of missed) {
    const by = setting?.place() as Place;
    run.omitIfIn(folder, name, () => ({
      cause: "not-read",
      reason: `is named in ${run.at(by)}, but Gemini CLI reads settings only in the start folder`,
      by,
      remedy: `Link GEMINI.md to it, repeat the setting in ${run.name(child(run.cwd, ".gemini/settings.json"))}, or start Gemini CLI in ${run.name(dirname(dirname(by.path)))}.`,
    }));
  }
  return missed;
}

/** Every name in each folder from the root of the workspace folder `top` down to `folder`. */
function projectFiles({ run, settings }: State, top: string, folder: string): Found[] {
  const { names, namesBy, markers, userFolder } = settings;
  const folders = foldersDown(markedRoot(run, top, markers) ?? top, folder);
  return folders.slice(folders.indexOf(userFolder ?? "") + 1).flatMap((at) => {
    const found = names
      .filter((name) => !run.lacks(at, name))
      .map((name): Found => {
        const reason = top === run.cwd ? placeOf(run, at) : "on the way to an included folder";
        return {
          path: join(at, name),
          scope: "project",
          reason,
          ...(name !== "GEMINI.md" && { by: namesBy }),
        };
      });
    if (found.some(({ path }) => run.source.lstat(path))) return found;
    const above = namedAbove(run, at, names);
    omitForeign(
      run,
      at,
      [...names, ...above],
      (name) =>
        `Add "${name}" to context.fileName in .gemini/settings.json, or link GEMINI.md to it.`,
    );
    return [];
  });
}

function sendUserFiles(state: State, userFolder: string): void {
  const { run, settings } = state;
  const tier = (paths: string[], draft: Omit<Draft, "text">): void =>
    send(
      state,
      claim(
        state,
        paths.map((path) => ({ path, ...draft })),
      ),
    );
  const own = settings.names.map((name) => join(userFolder, name));
  tier(own, { scope: "user", reason: "the user's own file" });
  tier(memoryFiles(run, userFolder, settings.names), {
    scope: "memory",
    reason: "private memory of this folder",
  });
  if (run.options.untrusted) return;
  tier(extensionFiles(run, userFolder), { scope: "extension", reason: "from an extension" });
}

function sendProject(state: State): void {
  const { run, settings } = state;
  const found = claim(
    state,
    settings.workspace.flatMap((top) => projectFiles(state, top, top)),
  );
  if (!run.options.untrusted) {
    // By UTF-16 unit, as Gemini CLI sorts: `Apps/GEMINI.md` comes before its parent's file.
    send(
      state,
      found.sort((a, b) => (a.path < b.path ? -1 : 1)),
    );
    return;
  }
  for (const { path } of found) {
    const reason = "is dropped, since the folder is not trusted";
    run.omit({
      path,
      cause: "untrusted",
      reason,
      remedy: "Trust the folder when Gemini CLI asks.",
    });
  }
}

function onRead(state: State, read: Read): void {
  const { run, settings } = state;
  const { path, kind } = read;
  const realPath =
    (kind === "any" ? undefined : run.source.realPath(path)) ??
    child(run.source.realPath(dirname(path)) ?? dirname(path), basename(path));
  const [top] = settings.workspace
    .filter((folder) => within(realPath, folder))
    .sort((a, b) => b.length - a.length);
  if (run.options.untrusted) {
    run.refuseRead(path, "is in a folder that is not trusted");
    return;
  }
  if (!top) {
    run.refuseRead(
      path,
      "is outside the workspace",
      "Add its folder to context.includeDirectories.",
    );
    return;
  }
  const refusal = refusalOf(run, settings, read, { realPath, top });
  if (refusal) {
    run.refuseRead(path, refusal);
    return;
  }
  send(
    state,
    claim(state, projectFiles(state, top, kind === "directory" ? realPath : dirname(realPath))),
  );
}

export const gemini: Agent = {
  ...manifest,
  older,
  logs: async () => (await import("./log.ts")).format,
  settings: {
    parse: parseSettings,
    unused: ({ value }) => unusedConfig(value),
    selectors: [
      [["context", "fileName"], "name"],
      [["context", "includeDirectories"], "path"],
    ],
  },
  start(run) {
    const state: State = { run, settings: loadGeminiSettings(run), firstPaths: new Map() };
    if (state.settings.userFolder) sendUserFiles(state, state.settings.userFolder);
    sendProject(state);
    if (run.wantsLists) listAll(run, state.settings);
    return (read) => onRead(state, read);
  },
};
