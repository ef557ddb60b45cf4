import { dirname, join, resolve } from "node:path";
import type {
  AgentContext,
  AgentId,
  ResolveOptions,
  Rule,
  WithCustomAgents,
} from "@lorewalk/agents";
import type { Agent, SurveyedFile, Surveyor } from "@lorewalk/agents/internal";
import { type AllFiles, allFilesOf } from "@lorewalk/agents/manifests";
import { type DecodedText, decodeText } from "@lorewalk/core";
import type { Source } from "@lorewalk/source";
import { oncePerFile, type Table } from "@lorewalk/source/internal";
import type { GitView } from "@lorewalk/walker";
import { FileIndex } from "./file-index.ts";

export interface RepositoryOptions
  extends Pick<ResolveOptions, "source" | "home" | "env">,
    WithCustomAgents {
  /** The repository's root, by its real path. */
  root: string;
  /** Findings in the repository's other folders are left out. Default: `root`. */
  dir?: string;
  /** Findings in any other file are left out. */
  only?: readonly string[];
  /** The instruction, rule and settings files, and those that match `NEAR_NAMES`. */
  files: readonly string[];
  /** The baseline and the folders of notes, if the configuration moves them. */
  configured?: readonly { path: string; kind: "settings" | "note" }[];
  /** Default: the agents whose own files are among `files`. */
  agents?: readonly AgentId[];
  /** Without it, nothing counts as ignored or tracked. */
  git?: Pick<GitView, "isIgnored" | "isTracked">;
  /** The submodules' folders, from `root` and with `/`. */
  submodules?: () => Iterable<string>;
  /** Whether a file can be run in a clone. Without it, every file can. */
  isExecutable?: (path: string) => boolean;
  /** Every file, from `root` and with `/`, if there is a faster way than listing `source`. */
  listFiles?: () => readonly string[] | undefined;
  /** The most tokens that a session may load at launch. */
  maxTokens?: number;
  /** Whether a fix adds a link, or a file that imports. Default: a link. */
  fixStyle?: () => "link" | "import";
  /** From a plan of `sync`: the gaps that it closes, and the copies that it brings up to date. */
  parity?: {
    closed: readonly { path: string; agent: AgentId; directory: string; reason: string }[];
    stale: readonly { path: string; reason: string }[];
  };
  /** The same, with the lists of skills and the like. */
  maxTotalTokens?: number;
  /** Gives a session the cost of what only the caller can know. */
  complete?(start: AgentContext): AgentContext;
}

const decoded = oncePerFile(decodeText);

/**
 * The files of a repository, as a rule reads them. Every read is recorded, so what a rule found in
 * one file stands until a path that it asked about changes.
 */
export class Repository {
  readonly surveyor: Surveyor;
  readonly source: Source;
  readonly root: string;
  /** The agents that are judged. */
  readonly agents: readonly AgentId[];
  /** The user listed `agents`. Otherwise they were told from their files. */
  readonly hasListedAgents: boolean;
  readonly #options: RepositoryOptions;
  readonly #texts: Table<DecodedText | undefined>;

  constructor(surveyor: Surveyor, options: RepositoryOptions, agents: readonly AgentId[]) {
    this.surveyor = surveyor;
    this.source = surveyor.source;
    this.root = surveyor.root;
    this.agents = agents;
    this.hasListedAgents = options.agents !== undefined;
    this.#options = options;
    this.#texts = surveyor.memo.table("texts");
  }

  /** Computes a value once, and again when a path that it read has changed. */
  remember<T>(table: string, key: string, compute: () => T): T {
    return this.surveyor.memo.table<T>(table).get(key, compute);
  }

  get index(): FileIndex {
    return this.remember("file-index", "", () => {
      this.surveyor.memo.dependOnLayout();
      return new FileIndex(this.source, this.root, this.#options.listFiles?.());
    });
  }

  /** A path for a sentence: from the root, with `/`. */
  name(path: string): string {
    return this.surveyor.name(path);
  }

  /** The names of all agents' files, those whose loading is not modelled included. */
  get allFiles(): AllFiles {
    return allFilesOf(this.surveyor.catalog);
  }

  agent(id: AgentId): Agent {
    return this.surveyor.catalog.agent(id);
  }

  quirks(id: AgentId): NonNullable<Agent["quirks"]> {
    return this.agent(id).quirks ?? {};
  }

  agentName(id: AgentId): string {
    return this.agent(id).name;
  }

  real(path: string): string {
    return this.surveyor.real(path);
  }

  /** Where the link at `path` points, whether or not anything is there. */
  linkTarget(path: string): string {
    return resolve(this.real(dirname(path)), this.source.readLink(path) ?? "");
  }

  folderOf(path: string): string {
    return this.surveyor.file(path).folder;
  }

  read(path: string): DecodedText | undefined {
    return this.#texts.get(path, () => {
      const file = this.source.read(path);
      return file.ok ? decoded(file.bytes) : undefined;
    });
  }

  /** A file's text without the space around it. It is one string, so a set hashes it once. */
  trimmed(path: string): string {
    return this.remember("trimmed-texts", path, () => this.read(path)?.text.trim() ?? "");
  }

  /** The judged agents whose own rule `file` is. */
  ruleOwners({ known }: SurveyedFile): AgentId[] {
    return known.flatMap(({ kind, owner }) =>
      kind === "rule" && owner && this.agents.includes(owner) ? owner : [],
    );
  }

  /** A rule's front matter, as `agent` reads it. */
  readRule(agent: AgentId, path: string): Rule | undefined {
    const file = this.source.read(path);
    return file.ok ? this.agent(agent).rules?.read(file.bytes) : undefined;
  }

  submodules(): string[] {
    return [...(this.#options.submodules?.() ?? [])].map((route) => join(this.root, route));
  }

  isExecutable(path: string): boolean {
    return this.#options.isExecutable?.(path) ?? true;
  }

  isTracked(path: string): boolean {
    return this.#options.git?.isTracked(path) ?? false;
  }

  /** Whether `path`, which need not exist, is out of git's sight: ignored, or in a submodule. */
  isIgnored(path: string): boolean {
    const { git } = this.#options;
    return git !== undefined && (git.isIgnored(path, false) || git.isIgnored(path, true));
  }
}
