import type { Connection } from "./connect.ts";
import type { FileKind } from "./kinds.ts";
import type { Quirks } from "./quirks.ts";
import type { AgentInfo } from "./types.ts";

/** A name that an agent looks for in a folder. */
export interface AgentFile {
  /** From that folder, with `/`. It may hold `*` and `**`. */
  name: string;
  kind: FileKind;
  /** It is another agent's file, or a last resort, so it is no sign that this agent is used. */
  borrowed?: boolean;
  /** It is for one person, and is not meant to be committed. */
  personal?: boolean;
  /** It overrides the agent's guides or its prompt, so `sync` passes it to no other agent. */
  special?: boolean;
  /** Names that people give it by mistake, the longest first. A leading `/` means at the root. */
  nearMisses?: readonly string[];
  /** For a script: when it runs, such as "at launch". */
  runs?: string;
  /** For an editor's file: it concerns the agent only if its text matches this pattern. */
  onlyIf?: string;
}

export const AUDIT_KINDS = ["runs", "allows", "redirects", "silences"] as const;

export type AuditKind = (typeof AUDIT_KINDS)[number];

/**
 * A setting that `audit` lists. `pattern` is a regular expression for all of `key=value`, or else
 * for all of the key, which has dots between its steps and no indexes. `note` says when it runs, or
 * what it does. What `guards` is not listed, but a review tells when it goes.
 */
export type SensitiveSetting = readonly [
  kind: AuditKind | "guards",
  pattern: string,
  note?: string,
];

/** An agent as far as its files go: enough to list, review and audit them. */
export interface FileOwner extends Pick<AgentInfo, "id" | "name"> {
  files: readonly AgentFile[];
  /** Folders in which any file is a sign that this agent is used. */
  ownFolders?: readonly string[];
  /** It takes its names in any letter case. */
  ignoresCase?: boolean;
  /** Besides hooks, MCP servers and variables, which have much the same form in every agent. */
  sensitive?: readonly SensitiveSetting[];
}

/** How `sync` writes a rule's front matter. By default the globs are one quoted string. */
export interface RuleFormat {
  list?: boolean;
  bare?: boolean;
  /** More lines for a rule with globs. */
  scoped?: readonly string[];
  /** The lines of a rule for all files. */
  always?: readonly string[];
  /** Lines that keep this agent from a rule in another agent's folder. */
  optOut?: readonly string[];
}

/** A key of an agent's settings, which `sync` may set. */
export interface SyncKey {
  /** With dots between its steps in JSON. In TOML, it is at the top level. */
  key: string;
  /** From the root. The first that exists is edited, or else the first is made. */
  files: readonly string[];
  /** The cap of the same name, or a list of more files to read in each folder. */
  takes: "cap" | "names" | "paths";
  /** A name to list, and to link a second guide to, where its own name would bring repeats. */
  spareName?: string;
}

/** All that is known of an agent without running its model. It is plain JSON. */
export interface Manifest extends AgentInfo, FileOwner {
  /** What it reads with its default settings. Its main instruction file comes first. */
  files: readonly AgentFile[];
  /** What else it reads or runs, here or in its editor or cloud. Their loading is not modelled. */
  otherFiles?: readonly AgentFile[];
  /** The forms of a variable that it fills in, in an MCP server's settings, each for `NAME`. */
  serverVariables?: readonly string[];
  /** Where it looks, to complete "It reads ...". */
  looksFor: string;
  /** The front matter keys that give a rule its globs, and the folders that they start from. */
  scoping?: { keys: readonly string[]; from: readonly ("folder" | "root")[]; writes?: RuleFormat };
  /** By kind of file, the keys of front matter that only this agent knows, with what they do. */
  frontMatter?: Partial<Record<FileKind, Readonly<Record<string, string>>>>;
  quirks?: Quirks;
  /** It keeps notes in a folder of its own, which `memory --store` can work on. */
  hasMemory?: boolean;
  /** What its enabled plug-ins add is modelled. */
  listsPlugins?: boolean;
  /** Its built-in sub-agents, by whether each gets the launch's files. Only then is `--subagent` modelled. */
  subagents?: Readonly<Record<string, boolean>>;
  syncKeys?: readonly SyncKey[];
  connect?: Connection;
}

/** The usual slips in a name such as `CLAUDE.md`. */
export function misspellings(stem: string): string[] {
  const lower = stem.toLowerCase();
  return [`${lower}.md`, `${stem.charAt(0)}${lower.slice(1)}.md`, `${stem}.MD`, `${stem}.md.txt`];
}

/** The skills in a folder such as `.claude`, at any depth, so that misplaced ones are found too. */
export const skillsOf = (folder: string, borrowed = false): AgentFile => ({
  name: `${folder}/skills/**/SKILL.md`,
  kind: "skill",
  ...(borrowed && { borrowed }),
});
