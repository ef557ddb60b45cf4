import { isAbsolute, resolve } from "node:path";
import { oncePer } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import {
  type ConfigFile,
  loadConfigs,
  parseJsonConfig,
  strongest,
  valueAt,
} from "../engine/config-file.ts";
import { child, foldersDown } from "../engine/folders.ts";
import { locate } from "../engine/mentions.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf, textOf } from "../engine/text.ts";
import type { Place } from "../types.ts";

export interface GeminiSettings {
  /** Weakest first. */
  layers: ConfigFile[];
  /** `~/.gemini`. */
  userFolder: string | undefined;
  names: string[];
  /** The `fileName` setting. */
  namesBy: Place | undefined;
  markers: string[];
  /** The start folder and the included ones, by their real paths. */
  workspace: string[];
  flat: boolean;
  /** The ignore files that can refuse a read. */
  ignoreFiles: { git: boolean; gemini: boolean };
}

export const parseSettings = oncePerFile((bytes) =>
  parseJsonConfig(textOf(bytes), { comments: true }),
);

/** Weakest first: system defaults, user, the start folder, system. */
function layerPaths(run: Run, userFolder: string | undefined): (string | undefined)[] {
  const { env } = run;
  const system = run.systemFolder("gemini-cli", {
    darwin: "/Library/Application Support/GeminiCli",
    win32: "C:\\ProgramData\\gemini-cli",
  });
  const systemFile = resolve(system, env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || "settings.json");
  return [
    resolve(systemFile, "..", env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || "system-defaults.json"),
    userFolder && child(userFolder, "settings.json"),
    ...(run.options.untrusted ? [] : run.present(run.cwd, [".gemini/settings.json"])),
    systemFile,
  ];
}

export function loadGeminiSettings(run: Run): GeminiSettings {
  const { env, source } = run;
  const home = env.GEMINI_CLI_HOME || run.home;
  const userFolder = home && resolve(run.cwd, home, ".gemini");
  const layers = loadConfigs(run, layerPaths(run, userFolder), parseSettings);
  const setting = (...keys: string[]) => strongest(layers, ["context", ...keys]);
  const strings = (value: unknown): string[] =>
    stringsOf(value).map((text) =>
      text.replace(/\$(?:(\w+)|\{(\w+)\})/g, (whole, bare, braced) => env[bare ?? braced] ?? whole),
    );
  const fileName = setting("fileName");
  const included = [
    ...layers.flatMap(({ value }) => strings(valueAt(value, ["context", "includeDirectories"]))),
    ...(run.options.addDirs ?? []),
  ].map((folder) => source.realPath(locate(run, run.cwd, folder.trim()) ?? run.cwd) ?? run.cwd);
  const markers = strings(setting("memoryBoundaryMarkers")?.value ?? ".git");
  return {
    layers,
    userFolder,
    names: [
      ...new Set([...strings(fileName?.value).map((name) => name.trim()), "GEMINI.md"]),
    ].filter(Boolean),
    namesBy: fileName?.place(),
    markers: markers.filter((name) => !isAbsolute(name) && !name.includes("..")),
    workspace: [...new Set([run.cwd, ...included])],
    flat: setting("importFormat")?.value === "flat",
    ignoreFiles: {
      git: setting("fileFiltering", "respectGitIgnore")?.value !== false,
      gemini: setting("fileFiltering", "respectGeminiIgnore")?.value !== false,
    },
  };
}

/** The project's settings above the start folder, which Gemini CLI does not read. */
export const settingsAbove = oncePer((run: Run): ConfigFile[] =>
  foldersDown(run.gitRoot ?? run.cwd, run.cwd)
    .slice(0, -1)
    .flatMap((folder) => run.present(folder, [".gemini/settings.json"]))
    .flatMap((path) => {
      const file = run.source.read(path);
      const parsed = file.ok ? parseSettings(file.bytes) : undefined;
      return file.ok && parsed?.ok ? { ...parsed, path, bytes: file.bytes } : [];
    }),
);
