import type { Diagnostic } from "@lorewalk/core";
import type { Source } from "@lorewalk/source";
import type { Listed, ListedKind, Unlisted } from "./listing/types.ts";
import type { OmissionCause, Place, Scope } from "./places.ts";

export type * from "./listing/types.ts";
export type * from "./places.ts";

/** A manifest's `id`. */
export type AgentId = string & {};

export interface AgentInfo {
  id: AgentId;
  /** Such as "Claude Code". */
  name: string;
  /** The release that is modelled, or the date of the documentation that is followed. */
  version: string;
  /** Whether the rules were checked against the real program, or only read in its manual. */
  evidence: "recorded" | "documented";
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** Where a file stops short. */
export interface Cut {
  /** The name of the cap that cuts it. */
  cap: string;
  /** The file's first line that does not arrive whole. */
  line: number;
  keptBytes: number;
  totalBytes: number;
  reason: string;
  remedy: string;
}

/** A file whose text the agent pastes into another. */
export interface InlinedImport {
  path: string;
  realPath: string;
  importedBy: string;
  /** The line of the `@path` in `importedBy`. */
  line: number;
  bytes: number;
}

/** A part of a file that the agent takes out. Columns count from 1, and the end is left out. */
export interface Stripped {
  what: "comment" | "front-matter";
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** One piece of text that the model gets. */
export interface Entry {
  /** As the agent labels it, which for a link may be the link. */
  path: string;
  realPath: string;
  scope: Scope;
  /** Why it is loaded, as a short phrase. */
  reason: string;
  importedBy?: string;
  /** The import, glob or setting that brings it in. */
  by?: Place;
  /** The globs of a rule that waits for a matching file. */
  globs?: readonly string[];
  /** The file whose reading loads it. */
  trigger?: string;
  /** The paths of the files pasted into `text`, in order and with repeats. */
  imports?: string[];
  /** The same files, with where each is imported. */
  inlined?: InlinedImport[];
  /** The text is the value of a key in the settings file `path`. */
  inline?: true;
  /** What the model gets of the file. */
  text: string;
  /** The size of `text` in UTF-8. */
  bytes: number;
  tokens: number;
  truncated: boolean;
  cut?: Cut;
  stripped?: readonly Stripped[];
}

/** Something on the agent's way that its model does not get. */
export interface Omission {
  /** The file that is left out, or the URL. */
  path: string;
  cause: OmissionCause;
  /** Completes a sentence that starts with the file's name: "is hidden by CLAUDE.md". */
  reason: string;
  /** The file, and line, responsible. For an import, where the `@path` stands. */
  by?: Place;
  /** What would make it load, as a sentence. */
  remedy?: string;
  /** The import as it is written, with its `@`. */
  written?: string;
  /** The files from the first importer to the last. A cycle starts and ends with one file. */
  chain?: string[];
  globs?: readonly string[];
}

/** One of the agent's limits, and how close the files come to it. */
export interface Cap {
  /** The agent's own setting where it has one, such as `project_doc_max_bytes`. */
  name: string;
  description: string;
  unit: "bytes" | "characters" | "lines";
  limit: number;
  /** What the files would take uncut, so it can exceed `limit`. */
  used: number;
  /** For a cap on each file: the file that comes closest. */
  path?: string;
  /** The setting that changed the limit. */
  by?: Place;
}

/** The command-line flags of an agent that change what it loads. */
export interface AgentFlags {
  /** Claude Code's `--settings`. */
  settingsFile?: string;
  /** Claude Code's `--setting-sources`. */
  settingSources?: readonly ("user" | "project" | "local")[];
  /** Claude Code's `--add-dir`, and Gemini CLI's `--include-directories`. */
  addDirs?: readonly string[];
  /** Codex's `--profile`. */
  profile?: string;
  /** Codex's `-c`, each as `key=value`. */
  overrides?: readonly string[];
  /** The user has not trusted the folder. It matters to Gemini CLI and Codex. */
  untrusted?: boolean;
  /** The model's context window in tokens, which sets the budget of a list of skills. */
  window?: number;
  /** Not the main conversation, but this sub-agent of Claude Code. */
  subagent?: string;
}

/** All paths are absolute. */
export interface ResolveOptions extends AgentFlags {
  source: Source;
  /** The folder that the agent starts in. */
  cwd: string;
  /** Without one, no user file is read. */
  home?: string;
  /** The agent's own variables, and `LOREWALK_SYSTEM_DIR`, which stands in for `/etc`. */
  env?: Environment;
  /** A repository's root. Give it when `source` does not show `.git`, as a revision doesn't. */
  root?: string;
  /** Files that the agent reads after launch, in turn. */
  read?: readonly string[];
  /** Folders in which, after `read`, it reads a file that matches every rule's globs. */
  explore?: readonly string[];
}

export interface AgentContext {
  agent: AgentId;
  /** The real path of the start folder. */
  directory: string;
  /** In the order in which the model sees them. */
  launch: Entry[];
  onRead: Entry[];
  omitted: Omission[];
  /** Skills, sub-agents, commands, the output style, MCP servers and hooks that add text. */
  listed: Listed[];
  listedOnRead: Listed[];
  unlisted: Unlisted[];
  /** What had to be assumed, such as the model, each as a sentence. */
  assumptions: string[];
  /** The settings files that it reads. */
  settingsFiles: string[];
  caps: Cap[];
  /**
   * A configuration file so broken that the agent stops at once. The entries are then what it
   * would load without that file.
   */
  refusal?: Place & { reason: string };
  diagnostics: Diagnostic[];
}

/** `version` is a known behaviour of an older one, and `unexplained` a disagreement with the model. */
type SessionCause = "written-later" | "compaction" | "version" | "unexplained";

/** What one agent does with one file. */
export interface Verdict {
  agent: AgentId;
  loaded: "launch" | "on-read" | "never";
  /** One sentence. */
  reason: string;
  /** The imports that lead to the file, the outermost first. */
  chain: Place[];
  /** The import, glob, setting or file responsible. */
  by?: Place;
  globs?: readonly string[];
  cut?: Cut;
  /** Set whenever `loaded` is `never`, and for a file that a `compaction` dropped. */
  cause?: Unlisted["cause"] | "not-instructions" | SessionCause;
  /** For one session, `reason` in its two parts: what the log shows, and what is concluded. */
  observed?: string;
  inferred?: string;
  /** The time at which it arrived in that session. */
  at?: string;
  /** The model gets only its entry in a list, or the agent takes only settings from it. */
  as?: ListedKind | "settings";
  remedy?: string;
  /** The sub-agents that start without it. */
  subagentsWithout?: string[];
  /** For a source file: what the model has been told once it has read that file. */
  instructions?: (Pick<Entry, "path" | "reason" | "tokens"> & { loaded: "launch" | "on-read" })[];
}

/** A rule file's front matter, as one agent reads it. */
export interface Rule {
  /** When the body is sent. */
  applies: "always" | "on-match" | "on-request" | "never";
  /** For `on-match`: the globs as they are written, one by one. */
  globs?: readonly string[];
  /** The line of the key that decides. */
  line?: number;
  /** Globs that would take too long to test. They match nothing here. */
  skipped?: readonly string[];
  /** The line of each top-level key. */
  keys: Readonly<Record<string, number>>;
  /** The YAML is broken. If `recovered`, the agent reads the deciding key all the same. */
  fault?: { line: number; message: string; recovered: boolean };
}
