import { join, resolve } from "node:path";
import type { AgentContext, AgentId, Entry, Omission } from "@lorewalk/agents";
import {
  isFixtureFolder,
  readMark,
  type Survey,
  type SurveyedFile,
  type Surveyor,
} from "@lorewalk/agents/internal";
import { type FileKind, KINDS, type KindTraits, kindsWith } from "@lorewalk/agents/internal/kinds";
import type { DecodedText } from "@lorewalk/core";
import { isInside, oncePer } from "@lorewalk/core/internal";
import { takeInventory } from "./inventory/inventory.ts";
import type { Inventory, InventoryFile } from "./inventory/types.ts";
import { Repository, type RepositoryOptions } from "./repository.ts";

/** A text that agents are given, or are meant to be, or a settings file. */
export interface Document extends DecodedText {
  /** Its real path. */
  path: string;
  /** A file that an agent gets only because another names it is an `import`. */
  kind: FileKind | "import";
  /** The folders that it guides: one for each place that it is linked or imported from. */
  folders: string[];
}

/** The kinds of document that pass `test`, and imports, which the model gets whole. */
export const documentKinds = (test: (traits: KindTraits) => unknown): Document["kind"][] => [
  ...kindsWith(test),
  "import",
];

export interface Loss extends Omission {
  agent: AgentId;
  /** The start folder. */
  directory: string;
}

const lossesOf = oncePer(({ agent, directory, omitted }: AgentContext): Loss[] =>
  omitted
    .filter(({ cause }) => cause !== "conditional")
    // One shape for all, as every rule runs through them.
    .map(({ path, cause, reason, by, remedy, written, chain }) => {
      return { agent, directory, path, cause, reason, by, remedy, written, chain };
    }),
);

/** An entry's own file, and those pasted into it. */
const filesOf = (entry: Entry): Pick<Entry, "realPath" | "importedBy">[] =>
  entry.inlined ? [entry, ...entry.inlined] : [entry];

const isKind = (file: SurveyedFile, wanted: FileKind): boolean =>
  file.known.some(({ kind, owner }) => kind === wanted && owner);

/** A repository, with what each judged agent loads from each start folder. Rules only read it. */
export class Project extends Repository {
  readonly options: RepositoryOptions;
  readonly files: readonly SurveyedFile[];
  /** CLAUDE.md, AGENTS.md and the like, by the paths where they were found. */
  readonly plainFiles: string[];
  readonly ruleFiles: { path: string; agent: AgentId }[];
  readonly settingsFiles: string[];
  /** Top down: the root, and every folder with instructions or settings. */
  readonly folders: readonly string[];
  /** For each agent and folder. The start at the root goes on to read in every folder. */
  readonly starts: readonly AgentContext[];
  readonly losses: Loss[];
  /** What the files that were found lead to. Imports are not in it: the sessions have those. */
  readonly inventory: Inventory;
  readonly #shipped = new Set<string>();
  readonly #only: Set<string> | undefined;
  readonly #loaded = new Map<AgentId, Set<string>>();
  readonly #texts = new Map<string, Pick<Document, "kind"> & { folders: Set<string> }>();

  constructor(surveyor: Surveyor, options: RepositoryOptions, survey: Survey) {
    super(surveyor, options, survey.agents);
    const { files, folders, starts } = survey;
    this.options = options;
    this.files = files;
    this.folders = folders;
    this.starts = starts;
    this.#only = options.only && new Set(options.only.flatMap((path) => [path, this.real(path)]));
    const pathsOf = (kind: FileKind): string[] =>
      files.filter((file) => isKind(file, kind)).map(({ path }) => path);
    this.plainFiles = pathsOf("instructions");
    this.settingsFiles = pathsOf("settings");
    this.ruleFiles = files
      .flatMap((file) => this.ruleOwners(file).map((agent) => ({ path: file.path, agent })))
      .sort((a, b) => this.agents.indexOf(a.agent) - this.agents.indexOf(b.agent));
    this.losses = starts.flatMap(lossesOf);
    for (const start of starts) this.#noteLoaded(start);
    for (const path of [...this.plainFiles, ...this.ruleFiles.map((rule) => rule.path)]) {
      const { signOf, known, folder } = surveyor.file(path);
      const isJudged = signOf.every((agent) => this.agents.includes(agent));
      if (isJudged) this.#noteText(this.real(path), folder, known[0]?.kind);
    }
    // A copy that `sync` made is judged by its source, even where that agent is not.
    for (const { path } of this.hasListedAgents ? this.ruleFiles : []) {
      const [route] = readMark(this.read(path)?.text ?? "")?.sources ?? [];
      const source = route && surveyor.file(resolve(path, "..", route));
      if (source && isKind(source, "rule"))
        this.#noteText(this.real(source.path), source.folder, "rule");
    }
    for (const path of this.settingsFiles)
      this.#noteText(this.real(path), this.folderOf(path), "settings");
    for (const { path, folder, known } of files) {
      const [{ kind, agents } = { agents: [] }] = known;
      const isRead = !this.hasListedAgents || agents.some((agent) => this.agents.includes(agent));
      if (kind && isRead && known.every((name) => name.kind === kind) && KINDS[kind].isListed)
        this.#noteText(this.real(path), folder, kind);
    }
    const { configured } = options;
    this.inventory = takeInventory(this, { seeds: options.files, keepsToSeeds: true, configured });
    for (const file of this.inventory.files) {
      if (file.isLink || this.#texts.has(file.path) || file.kind === "import") continue;
      const isModelled = surveyor.file(file.foundAs).known.length > 0;
      if (isModelled || !this.isJudged(file)) continue;
      if (file.plugin) this.#shipped.add(file.path);
      this.#noteText(file.path, file.folder, file.kind);
    }
  }

  /** A list of agents leaves out only files that are for other modelled ones alone. */
  isJudged({ agents }: InventoryFile): boolean {
    const isLeftOut = (id: AgentId): boolean =>
      !this.agents.includes(id) && this.surveyor.catalog.agents.some((agent) => agent.id === id);
    return !this.hasListedAgents || agents.length === 0 || !agents.every(isLeftOut);
  }

  #noteText(realPath: string, folder: string, kind?: FileKind): void {
    const text = this.#texts.get(realPath) ?? { kind: "import", folders: new Set() };
    if (text.kind === "import" && kind) text.kind = kind;
    text.folders.add(folder);
    this.#texts.set(realPath, text);
  }

  #noteLoaded({ agent, launch, onRead }: AgentContext): void {
    const loaded = this.#loaded.get(agent) ?? new Set<string>();
    this.#loaded.set(agent, loaded);
    for (const entry of [...launch, ...onRead]) {
      for (const { realPath, importedBy } of entry.inline ? [] : filesOf(entry)) {
        if (loaded.has(realPath)) continue;
        loaded.add(realPath);
        const kind = importedBy ? undefined : "instructions";
        const { folder, known } = this.surveyor.file(importedBy ?? entry.path);
        this.#noteText(realPath, folder, kind && (known[0]?.kind ?? kind));
      }
    }
  }

  /** The texts and settings files whose paths pass `test`. */
  documents(test: (path: string) => boolean = () => true): Document[] {
    return [...this.#texts].flatMap(([path, { kind, folders }]) => {
      const text = test(path) && this.read(path);
      return text ? [{ path, kind, folders: [...folders], ...text }] : [];
    });
  }

  /** Whether findings in `path` are asked for. A rule may save itself the work on the rest. */
  wants(path: string): boolean {
    const { root, dir = root } = this.options;
    if (this.#only && !this.#only.has(path)) return false;
    return dir === root || isInside(path, dir) || !isInside(path, root);
  }

  /** Whether `agent` gets the file from any start folder, under any name. */
  loads(agent: AgentId, path: string): boolean {
    return this.#loaded.get(agent)?.has(this.real(path)) ?? false;
  }

  /** A tool's `assets` are copied into other projects. A web application's hold its front end. */
  #holdsAssets(folder: string): boolean {
    const { dir = this.root } = this.options;
    const [top] = /^(?:.*\/)?assets(?=\/|$)/.exec(this.name(folder)) ?? [];
    if (!top || isInside(dir, join(this.root, top))) return false;
    return !["package.json", "js", "src"].some((name) =>
      this.source.lstat(join(this.root, top, name)),
    );
  }

  /** A folder among the tests with agents' settings of its own is a project that a test made or uses. */
  #isTestProject(folder: string): boolean {
    const { dir = this.root } = this.options;
    const [top] = /^(?:.*?\/)??_*tests?_*\/[^/.][^/]*/.exec(this.name(folder)) ?? [];
    if (!top || isInside(dir, join(this.root, top))) return false;
    return this.surveyor.catalog.folders.some((name) =>
      this.source.lstat(join(this.root, top, name)),
    );
  }

  /** Whether `path` is a template, a fixture or the like, and not imported from anywhere else. */
  isFixture(path: string): boolean {
    // A plug-in's parts are shipped, and speak of their users' projects.
    if (this.#shipped.has(path)) return true;
    const inFixtures = (folder: string): boolean =>
      isFixtureFolder(folder, this.root, this.options.dir) ||
      this.#holdsAssets(folder) ||
      this.#isTestProject(folder);
    return (
      inFixtures(this.folderOf(path)) &&
      [...(this.#texts.get(path)?.folders ?? [])].every(inFixtures)
    );
  }
}
