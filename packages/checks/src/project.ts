import { sep } from "node:path";
import {
  AGENTS,
  type AgentContext,
  type AgentId,
  type Entry,
  folderServedBy,
  type Omission,
  resolveContext,
  servedAgents,
} from "@lorewalk/agents";
import {
  comparePaths,
  type DecodedText,
  decodeText,
  isInside,
  relativePosix,
} from "@lorewalk/core";
import { oncePerFile, type Source } from "@lorewalk/source";
import { FileIndex } from "./file-index.ts";
import type { CheckOptions } from "./types.ts";

/** A text that agents are given, or are meant to be. */
export interface Document extends DecodedText {
  /** Its real path. */
  path: string;
  /** The folders that it guides: one for each place that it is linked or imported from. */
  folders: string[];
}

export interface Loss extends Omission {
  agent: AgentId;
  /** The start folder. */
  directory: string;
}

const PLAIN_FILE =
  /(?:^|\/)(?:CLAUDE(?:\.local)?\.md|AGENTS(?:\.override)?\.md|GEMINI\.md|\.cursorrules|\.github\/copilot-instructions\.md)$/;
const SETTINGS_FILE =
  /(?:^|\/)(?:\.(?:claude|gemini)\/settings(?:\.local)?\.json|\.codex\/config\.toml|opencode\.jsonc?)$/;
const RULE_FILES: Partial<Record<AgentId, RegExp>> = {
  claude: /(?:^|\/)\.claude\/rules\/.*\.md$/,
  copilot: /(?:^|\/)\.github\/instructions\/.*\.instructions\.md$/,
  cursor: /(?:^|\/)\.cursor\/rules\/.*\.mdc$/,
};
/** Folders whose files are shipped, copied or quoted. Nobody starts an agent in them. */
const ASIDE =
  /(?:^|\/)(?:_*(?:templates?|fixtures?|test-?data|scaffolds?|vendor(?:ed)?|third[-_]party|archived?|skills)_*|docs?\/(?:reference|api|content|guides?))\//i;

const decoded = oncePerFile(decodeText);

/** A repository, with what each served agent loads from each start folder. Rules only read it. */
export class Project {
  readonly options: CheckOptions;
  readonly source: Source;
  readonly root: string;
  readonly agents: readonly AgentId[];
  /** CLAUDE.md, AGENTS.md and the like, by the paths where they were found. */
  readonly plainFiles: string[];
  readonly ruleFiles: { path: string; agent: AgentId }[];
  readonly settingsFiles: string[];
  /** Top down: the root, and every folder with instructions or settings. */
  readonly folders: string[];
  /** For each agent and folder. The start at the root goes on to read in every folder. */
  readonly starts: AgentContext[];
  readonly losses: Loss[];
  readonly documents: Document[];
  readonly #loaded = new Map<AgentId, Set<string>>();
  readonly #foldersOf = new Map<string, Set<string>>();
  #index: FileIndex | undefined;

  constructor(options: CheckOptions) {
    const { source, root, home, env } = options;
    this.options = options;
    this.source = source;
    this.root = root;
    const matching = (pattern?: RegExp) =>
      options.files.filter((path) => pattern?.test(this.name(path)));
    this.agents =
      options.agents ??
      servedAgents(
        root,
        options.files.filter((path) => !this.isAside(path)),
        source,
      );
    this.plainFiles = matching(PLAIN_FILE);
    this.settingsFiles = matching(SETTINGS_FILE);
    this.ruleFiles = this.agents.flatMap((agent) =>
      matching(RULE_FILES[agent]).map((path) => ({ path, agent })),
    );
    const texts = [...this.plainFiles, ...this.ruleFiles.map(({ path }) => path)];
    const served = [...texts, ...this.settingsFiles].map(
      (path) => source.realPath(this.folderOf(path)) ?? root,
    );
    this.folders = [...new Set([root, ...served])]
      .filter((folder) => isInside(folder, root))
      .sort(comparePaths);
    this.starts = this.agents.flatMap((agent) =>
      this.folders.map((cwd) =>
        resolveContext(agent, {
          source,
          root,
          home,
          env,
          cwd,
          explore: cwd === root ? this.folders : [cwd],
        }),
      ),
    );
    this.losses = this.starts.flatMap(({ agent, directory, omitted }) =>
      omitted
        .filter(({ cause }) => cause !== "conditional")
        .map((omission) => ({ ...omission, agent, directory })),
    );
    for (const start of this.starts) this.#noteLoaded(start);
    for (const path of texts.filter((text) => this.#isServed(text)))
      this.#noteFolder(this.real(path), this.folderOf(path));
    this.documents = [...this.#foldersOf].flatMap(([path, folders]) => {
      const text = this.read(path);
      return text ? [{ ...text, path, folders: [...folders] }] : [];
    });
  }

  #isServed(path: string): boolean {
    return servedAgents(this.root, [path]).every((agent) => this.agents.includes(agent));
  }

  #noteFolder(realPath: string, folder: string): void {
    this.#foldersOf.set(realPath, (this.#foldersOf.get(realPath) ?? new Set<string>()).add(folder));
  }

  #noteLoaded({ agent, launch, onRead }: AgentContext): void {
    const loaded = this.#loaded.get(agent) ?? new Set<string>();
    this.#loaded.set(agent, loaded);
    for (const entry of [...launch, ...onRead].filter(({ inline }) => !inline)) {
      for (const { realPath, importedBy } of filesOf(entry)) {
        if (!loaded.has(realPath))
          this.#noteFolder(realPath, this.folderOf(importedBy ?? entry.path));
        loaded.add(realPath);
      }
    }
  }

  get index(): FileIndex {
    this.#index ??= new FileIndex(this.source, this.root, this.options.listFiles?.());
    return this.#index;
  }

  /** A path for a sentence: from the root, with `/`. */
  name(path: string): string {
    if (!path.startsWith(this.root + sep))
      return isInside(path, this.root) ? relativePosix(this.root, path) || "the root" : path;
    return path.slice(this.root.length + 1).replaceAll(sep, "/");
  }

  real(path: string): string {
    return this.source.realPath(path) ?? path;
  }

  folderOf(path: string): string {
    return folderServedBy(path, this.root);
  }

  read(path: string): DecodedText | undefined {
    const file = this.source.read(path);
    return file.ok ? decoded(file.bytes) : undefined;
  }

  /** Whether `agent` gets the file from any start folder, under any name. */
  loads(agent: AgentId, path: string): boolean {
    return this.#loaded.get(agent)?.has(this.real(path)) ?? false;
  }

  /** Whether git would ignore `path`, which need not exist. */
  isIgnored(path: string): boolean {
    const { git } = this.options;
    return git !== undefined && (git.isIgnored(path, false) || git.isIgnored(path, true));
  }

  /** Whether `path` is a template, a fixture or the like, and not imported from anywhere else. */
  isAside(path: string): boolean {
    const { dir = this.root } = this.options;
    const inAside = (folder: string): boolean =>
      ASIDE.test(`${relativePosix(isInside(folder, dir) ? dir : this.root, folder)}/`);
    return inAside(this.folderOf(path)) && [...(this.#foldersOf.get(path) ?? [])].every(inAside);
  }
}

/** An entry's own file, and those pasted into it. */
const filesOf = (entry: Entry): Pick<Entry, "path" | "realPath" | "importedBy">[] => [
  entry,
  ...(entry.inlined ?? []),
];

export const agentName = (id: AgentId): string =>
  AGENTS.find((agent) => agent.id === id)?.name ?? id;
