import { resolve } from "node:path";
import { oncePerFile } from "@lorewalk/source/internal";
import {
  type ConfigFile,
  type ConfigParse,
  loadConfigs,
  parseJsonConfig,
  refuseToStart,
} from "../engine/config-file.ts";
import { child } from "../engine/folders.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf, textOf, withoutBom } from "../engine/text.ts";
import type { Environment, Place, Scope } from "../types.ts";

const NAMES = ["opencode.json", "opencode.jsonc"];

/** One item of the `instructions` setting. */
export interface Listed {
  pattern: string;
  scope: Scope;
  by: Place;
}

function parse(text: string): ConfigParse {
  const parsed = parseJsonConfig(text || "{}", { comments: true, trailingCommas: true });
  if (!parsed.ok) return parsed;
  const { instructions = [] } = parsed.value;
  if (Array.isArray(instructions) && stringsOf(instructions).length === instructions.length)
    return parsed;
  const message = '"instructions" must be a list of strings';
  return { ok: false, message, line: parsed.lineOf(["instructions"]), column: 1 };
}

export const parseFile = oncePerFile((bytes) => parse(withoutBom(textOf(bytes))));

const withVariables = (text: string, env: Environment): string =>
  text.replace(/\{env:([^{}]+)\}/g, (_, name: string) => env[name] ?? "");

export function userConfigFolder(run: Run): string | undefined {
  const base = run.userFolder("XDG_CONFIG_HOME", ".config");
  return base && child(base, "opencode");
}

function contentLayer(run: Run): ConfigFile[] {
  const text = run.env.OPENCODE_CONFIG_CONTENT;
  if (!text) return [];
  const path = child(run.cwd, "$OPENCODE_CONFIG_CONTENT");
  const parsed = parse(withVariables(text, run.env));
  if (parsed.ok) return [{ ...parsed, path, bytes: Buffer.from(text) }];
  refuseToStart(run, path, parsed);
  return [];
}

export interface Layer extends ConfigFile {
  scope: Scope;
}

/** Weakest first. `folders` runs from the top down. */
export function loadLayers(run: Run, folders: readonly string[]): Layer[] {
  const { env, home } = run;
  const parseWithEnv = (bytes: Uint8Array): ConfigParse => {
    const text = withoutBom(textOf(bytes));
    return text.includes("{env:") ? parse(withVariables(text, env)) : parseFile(bytes);
  };
  const load = (places: readonly (string | undefined)[], names = NAMES): ConfigFile[] => {
    const paths = places.flatMap((folder) =>
      folder ? names.map((name) => resolve(folder, name)) : [],
    );
    return loadConfigs(run, paths, parseWithEnv);
  };
  const user = load([userConfigFolder(run)], ["config.json", ...NAMES]);
  // Of the user's own files, only the last list of instructions counts.
  const lister = user.findLast(({ value }) => value.instructions);
  const managed = run.systemFolder("opencode", {
    darwin: "/Library/Application Support/opencode",
    win32: "C:\\ProgramData\\opencode",
  });
  const layers: [Scope, ConfigFile[]][] = [
    [
      "user",
      user.map((file) =>
        file === lister ? file : { ...file, value: { ...file.value, instructions: [] } },
      ),
    ],
    ["user", load([run.cwd], env.OPENCODE_CONFIG ? [env.OPENCODE_CONFIG] : [])],
    [
      "project",
      loadConfigs(
        run,
        folders.flatMap((at) => run.present(at, NAMES)),
        parseWithEnv,
      ),
    ],
    ["project", load(folders.toReversed().flatMap((at) => run.present(at, [".opencode"])))],
    ["user", load([home && child(home, ".opencode"), env.OPENCODE_CONFIG_DIR])],
    ["user", contentLayer(run)],
    ["managed", load([managed])],
  ];
  return layers.flatMap(([scope, files]) => files.map((file) => ({ ...file, scope })));
}

/** Joins the layers' lists, keeping the first of a repeat. */
export function listedInstructions(layers: readonly Layer[]): Listed[] {
  const listed = new Map<string, Listed>();
  for (const { path, value, lineOf, scope } of layers) {
    for (const [i, pattern] of stringsOf(value.instructions).entries()) {
      if (listed.has(pattern)) continue;
      listed.set(pattern, { pattern, scope, by: { path, line: lineOf(["instructions", i]) } });
    }
  }
  return [...listed.values()];
}
