import { createRequire } from "node:module";
import { UsageError } from "@lorewalk/core";
import { isRecord, positionFinder } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import type * as Toml from "smol-toml";
import {
  type ConfigFile,
  type ConfigParse,
  type KeyPath,
  loadConfigs,
  strongest,
  valueAt,
} from "../engine/config-file.ts";
import { child, foldersDown, mainCheckout, markedRoot } from "../engine/folders.ts";
import type { Run } from "../engine/run.ts";
import { stringsOf, textOf, withoutBom } from "../engine/text.ts";
import type { Place } from "../types.ts";

const require = createRequire(import.meta.url);

type KeyType = readonly [description: string, test: (value: unknown) => boolean];

const TEXT: KeyType = ["a string", (value) => typeof value === "string"];
const NAMES: KeyType = [
  "a list of strings",
  (value) => Array.isArray(value) && value.every(TEXT[1]),
];
const KEY_TYPES: Record<string, KeyType> = {
  project_root_markers: NAMES,
  project_doc_fallback_filenames: NAMES,
  project_doc_max_bytes: [
    "a whole number",
    (value) => Number.isInteger(value) && Number(value) >= 0,
  ],
  model_instructions_file: TEXT,
  developer_instructions: TEXT,
};

/** The parser keeps no positions, so each key is looked for after the one before. */
function tomlLine(text: string, keys: KeyPath): number {
  const code = text.replace(/^[ \t]*#.*/gm, (comment) => " ".repeat(comment.length));
  const offset = keys.reduce<number>((from, key) => {
    if (typeof key === "string") return Math.max(from, code.indexOf(key, from));
    // The items of a list of tables each repeat its header.
    const start = code.lastIndexOf("\n", from) + 1;
    const header = /^[ \t]*(\[\[.*?\]\])/.exec(code.slice(start, start + 300))?.[1];
    let at = from;
    for (let i = 0; header && i < key; i++) at = Math.max(at, code.indexOf(header, at + 1));
    return at;
  }, 0);
  return positionFinder(text)(offset).line;
}

export function parseToml(text: string): ConfigParse {
  const toml: typeof Toml = require("smol-toml");
  const lineOf = (keys: KeyPath): number => tomlLine(text, keys);
  try {
    const value = toml.parse(text);
    const [key, type] =
      Object.entries(KEY_TYPES).find(([name, [, test]]) => name in value && !test(value[name])) ??
      [];
    if (!key) return { ok: true, value, lineOf };
    return { ok: false, message: `"${key}" must be ${type?.[0]}`, line: lineOf([key]), column: 1 };
  } catch (error) {
    const { line = 1, column = 1 } = error as Partial<Toml.TomlError>;
    const found = text.split("\n", line).at(-1)?.trim().slice(0, 40);
    return { ok: false, message: `Invalid TOML at \`${found}\``, line, column };
  }
}

export const parseFile = oncePerFile((bytes) => parseToml(withoutBom(textOf(bytes))));

/** `-c key=value`. A value that is no TOML is a string. */
function overrideLayer(run: Run, flag: string): ConfigFile {
  const at = flag.indexOf("=");
  const quoted = `${flag.slice(0, at)}=${JSON.stringify(flag.slice(at + 1))}`;
  const parsed = at > 0 && [parseToml(flag), parseToml(quoted)].find((result) => result.ok);
  if (!parsed) throw new UsageError(`Codex would not accept the override "${flag}".`);
  return { ...parsed, path: child(run.cwd, "(command line)"), bytes: Buffer.from(flag) };
}

type Trust = { level: "trusted" | "undecided" } | { level: "untrusted"; by?: Place };

/** A user who has never answered the question is taken to be about to trust the folder. */
function trustOf(run: Run, layers: readonly ConfigFile[], root: string): Trust {
  if (run.options.untrusted) return { level: "untrusted" };
  const top = run.gitRoot && mainCheckout(run.source, run.gitRoot);
  for (const folder of [run.cwd, root, top ?? root]) {
    const answer = strongest(layers, ["projects", folder, "trust_level"]);
    if (answer?.value === "trusted") return { level: "trusted" };
    if (answer?.value === "untrusted") return { level: "untrusted", by: answer.place() };
  }
  const hasAnswered = layers.some(
    ({ value: { projects } }) =>
      isRecord(projects) &&
      Object.values(projects).some((entry) => valueAt(entry, ["trust_level"])),
  );
  return { level: hasAnswered ? "undecided" : "trusted" };
}

export interface CodexConfig {
  home: string | undefined;
  /** From the project's root down to the start folder. */
  folders: string[];
  trust: Trust;
  /** Weakest first: system, user, profile, each project folder, the command line. */
  layers: ConfigFile[];
}

export function loadCodexConfig(run: Run): CodexConfig {
  const home = run.userFolder("CODEX_HOME", ".codex");
  const { profile, overrides = [] } = run.options;
  const outer = [
    child(run.systemFolder("codex"), "config.toml"),
    home && child(home, "config.toml"),
    home && profile && child(home, `${profile}.config.toml`),
  ];
  const own = loadConfigs(run, outer, parseFile);
  const flags = overrides.map((flag) => overrideLayer(run, flag));
  const markers = strongest([...own, ...flags], ["project_root_markers"])?.value ?? [".git"];
  const root = markedRoot(run, run.cwd, stringsOf(markers)) ?? run.cwd;
  const folders = foldersDown(root, run.cwd);
  const trust = trustOf(run, [...own, ...flags], root);
  const inner = folders
    .flatMap((folder) => run.present(folder, [".codex/config.toml"]))
    .filter((path) => !outer.includes(path));
  for (const path of trust.level === "trusted" ? [] : inner) {
    run.omitIfPresent(path, () => ({
      cause: "untrusted",
      reason: "is ignored, since the project is not trusted",
      remedy: "Trust the project when Codex asks.",
    }));
  }
  const project = trust.level === "trusted" ? loadConfigs(run, inner, parseFile) : [];
  return { home, folders, trust, layers: [...own, ...project, ...flags] };
}
