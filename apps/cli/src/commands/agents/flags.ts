import { MANIFESTS } from "@lorewalk/agents/manifests";
import { UsageError } from "@lorewalk/core";
import type { ContextOptions } from "@lorewalk/workspace";
import type { FlagValues } from "../../command.ts";
import type { Io } from "../../io.ts";

export const AGENT_IDS = MANIFESTS.map(({ id }) => id);

/** A flag that names an agent. */
export const AGENT_FLAG = { choices: AGENT_IDS, pluggable: true } as const;

const SOURCES = ["user", "project", "local"] as const;

export const SETTINGS_FLAGS = {
  "repo-only": {
    help: "Leave out ignored files and files outside the repository",
  },
  settings: { help: "An extra settings file, like Claude Code's flag", value: "FILE" },
  "setting-sources": {
    help: `The settings to load, like Claude Code's flag: ${SOURCES.join(",")}`,
    value: "LIST",
  },
} as const;

export const WINDOW_FLAG = {
  window: {
    help: "The model's context window, which sets the budget for skills",
    value: "TOKENS",
    min: 1,
  },
} as const;

/** How the agent would be started. */
export const START_FLAGS = {
  ...SETTINGS_FLAGS,
  ...WINDOW_FLAG,
  "add-dir": {
    help: "An extra working folder for Claude Code or Gemini CLI",
    value: "DIR",
    repeat: true,
  },
  subagent: { help: "A sub-agent of Claude Code, such as Explore", value: "NAME" },
  profile: { help: "A configuration profile, like Codex's flag", value: "NAME" },
  override: {
    help: "Set a configuration value, like Codex's -c",
    value: "KEY=VALUE",
    repeat: true,
  },
  untrusted: { help: "Assume that Gemini CLI and Codex do not trust the folder" },
} as const;

function parseSources(list: string): (typeof SOURCES)[number][] {
  return list
    .split(",")
    .filter(Boolean)
    .map((word) => {
      const source = SOURCES.find((known) => known === word.trim());
      if (!source)
        throw new UsageError(`--setting-sources takes ${SOURCES.join(", ")}; not "${word}".`);
      return source;
    });
}

export function startOptions(flags: FlagValues<typeof START_FLAGS>, io: Io): ContextOptions {
  const sources = flags["setting-sources"];
  return {
    repoOnly: flags["repo-only"],
    settingsFile: flags.settings && io.resolve(flags.settings),
    settingSources: sources === undefined ? undefined : parseSources(sources),
    addDirs: flags["add-dir"]?.map(io.resolve),
    profile: flags.profile,
    overrides: flags.override,
    untrusted: flags.untrusted,
    window: flags.window,
    subagent: flags.subagent,
  };
}
