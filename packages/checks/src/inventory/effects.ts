/* Reads one file of the inventory for what it makes an agent do. */
import { basename } from "node:path";
import {
  type ParsedConfig,
  type Plugin,
  parseSettings,
  pluginsIn,
  stringsOf,
} from "@lorewalk/agents/internal";
import { traitsOf } from "@lorewalk/agents/internal/kinds";
import { OWN_FILES, type SensitiveSetting } from "@lorewalk/agents/manifests";
import { splitFrontMatter } from "@lorewalk/core";
import { positionFinder } from "@lorewalk/core/internal";
import type { Repository } from "../repository.ts";
import { baselineEffects, guardEffects, injectedBy, markerEffects } from "./own-files.ts";
import { settingEffects, splitTools } from "./settings.ts";
import type { Effect, InventoryFile } from "./types.ts";

export interface Reading {
  effects: Effect[];
  /** Paths, as they are written, of files whose text it brings in. */
  includes?: string[];
  /** Paths from its plug-in's folder that it points the model to. */
  pluginFiles?: string[];
  plugins?: Plugin[];
  problem?: string;
}

/** Front matter without these only describes. Most is such, and needs no YAML parser. */
const ACTIVE_KEY = /hooks|tools|permission|mcp|sandbox|approval|command|env|\\/i;
/** A command that runs while a skill or command is put together, in each agent's way of writing one. */
const INLINE_COMMAND =
  /(?<![^\s(:"'=*-])!`([^`\n]+)`|^ *```!\s*\n([^`]+)```|(?<![^\s(:"'`=])!\{([^}\n]+)\}/gm;
const INCLUDED =
  /(?<![^\s(])@\{?([\w.][\w./-]*\w)|\{file:([^}\n]+)\}|#\[\[file:([^\]\n]+)\]\]|^ *\w+_file *= *"([^"\n]+)"/gm;

const IN_PLUGIN = /\$\{?\w{0,20}PLUGIN_ROOT\}?"?\/([\w./-]*\w)/g;

/** Blanks the front matter's keys that only describe, which is where most of it is broken. */
function withoutDescriptions(text: string): string {
  let isKept = true;
  const lines = (splitFrontMatter(text).yaml ?? "").split("\n").map((line) => {
    const key = /^[\w<][^:]*/.exec(line)?.[0];
    if (key) isKept = /^[\w<-]+ *$/.test(key) && (ACTIVE_KEY.test(key) || key.startsWith("<<"));
    else if (/^["'?{[&*!]/.test(line)) isKept = true;
    return isKept ? line : "";
  });
  return `---\n${lines.join("\n")}\n---\n`;
}

const groupOf = (match: RegExpMatchArray): string => match.slice(1).find(Boolean) ?? "";

function inlineCommands(text: string, noun = "command"): Effect[] {
  const matches = /![`{\s]/.test(text) ? [...text.matchAll(INLINE_COMMAND)] : [];
  const positionAt = matches.length > 0 ? positionFinder(text) : undefined;
  return matches.map((match) => ({
    kind: "runs",
    label: "Inline command",
    note: `when this ${noun} is used`,
    key: "inline",
    value: groupOf(match).trim(),
    line: () => positionAt?.(match.index).line ?? 1,
  }));
}

/** A sub-agent that lists no tools has them all, so the list is a guard. */
function toolLimit({ value, lineOf }: ParsedConfig): Effect[] {
  const tools = stringsOf(value.tools).flatMap(splitTools).join(", ");
  return tools
    ? [
        {
          kind: "guards",
          label: "tools",
          key: "tools",
          value: tools,
          line: () => lineOf(["tools"]),
        },
      ]
    : [];
}

function patternsIn(text: string): ParsedConfig {
  const lines = [...text.split("\n").entries()].filter(([, line]) => /^\s*[^\s#]/.test(line));
  const value = { patterns: lines.map(([, line]) => line.trim()) };
  return { ok: true, value, lineOf: ([, i]) => (lines[Number(i)]?.[0] ?? 0) + 1 };
}

const IGNORED: readonly SensitiveSetting[] = [
  ["allows", "patterns=!.*", "may be read"],
  ["guards", "patterns"],
];

function interpret(repository: Repository, file: InventoryFile, text: string): Reading {
  const { kind, agents, foundAs, path } = file;
  const { isData, isOnDemand, noun } = traitsOf(file);
  const isOwn = agents.length === 0;
  const owners = isOwn ? [OWN_FILES] : agents.map((id) => repository.allFiles.agent(id));
  const sensitive = owners.flatMap((owner) => owner.sensitive ?? []);
  if (kind === "ignore")
    return { effects: settingEffects(patternsIn(text), isOwn ? sensitive : IGNORED, false) };
  if (kind === "hooks" && isOwn)
    return { ...guardEffects(path, text), includes: injectedBy(path, text) };
  if (!isData && !isOnDemand) return { effects: [] };
  const includes = [...text.matchAll(INCLUDED)].map(groupOf);
  const pluginFiles = isData ? [] : [...text.matchAll(IN_PLUGIN)].map(groupOf);
  const inline =
    kind === "subagent" || kind === "plugin" ? [] : inlineCommands(text, isData ? undefined : noun);
  const isText = /\.mdc?$/i.test(foundAs);
  if (isText && !ACTIVE_KEY.test(splitFrontMatter(text).yaml ?? ""))
    return { effects: inline, includes, pluginFiles };
  // A plug-in's monitors are a list.
  const whole = parseSettings(
    basename(foundAs),
    /^\s*\[\s*[{\]]/.test(text) ? `{"list":${text}}` : text,
  );
  const parsed = whole.ok || !isText ? whole : parseSettings(foundAs, withoutDescriptions(text));
  if (!parsed.ok) {
    const problem = `${isText ? "has front matter that " : ""}can't be parsed (line ${parsed.line})`;
    return { effects: inline, includes, pluginFiles, problem };
  }
  const effects = [
    ...settingEffects(parsed, sensitive, kind === "mcp"),
    ...(isOwn ? baselineEffects(parsed) : []),
    ...(kind === "subagent" ? toolLimit(parsed) : []),
    ...inline,
  ];
  return {
    effects,
    includes,
    pluginFiles,
    ...(kind === "plugin" && { plugins: pluginsIn({ ...parsed, path: foundAs }) }),
  };
}

export function readingOf(repository: Repository, file: InventoryFile): Reading {
  const { path, kind, agents, foundAs } = file;
  return repository.remember("inventory-readings", `${kind} ${agents} ${foundAs}`, () => {
    const decoded = repository.read(foundAs);
    if (!decoded) {
      const failure = repository.source.read(path);
      return { effects: [], problem: failure.ok ? "can't be read" : failure.reason };
    }
    if (decoded.binary)
      return { effects: [], ...(kind !== "resource" && { problem: "is not text" }) };
    try {
      const reading = interpret(repository, file, decoded.text);
      return { ...reading, effects: [...reading.effects, ...markerEffects(decoded.text)] };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return { effects: [], problem: "is nested too deeply to be read" };
    }
  });
}
