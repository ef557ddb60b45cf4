/* Everything that agents read or run, followed through links, skills, plug-ins and scripts. */
import { basename, dirname, join, resolve } from "node:path";
import type { AgentContext } from "@lorewalk/agents";
import {
  filesBelow,
  PLUGIN_PARTS,
  type Plugin,
  type PluginPart,
  partPaths,
} from "@lorewalk/agents/internal";
import { traitsOf } from "@lorewalk/agents/internal/kinds";
import { OWN_FILES } from "@lorewalk/agents/manifests";
import {
  ancestorsOf,
  comparePaths,
  groupBy,
  isInside,
  oncePer,
  remembered,
} from "@lorewalk/core/internal";
import type { Repository } from "../repository.ts";
import { readingOf } from "./effects.ts";
import { filesAt, isScript } from "./lookup.ts";
import { namedByCommand, namedByRule, namedByScript, startedByScript } from "./named-files.ts";
import type { Effect, Input, Inventory, InventoryFile, Named } from "./types.ts";

const MAX_FOLDERS = 2000;
/** How many scripts one command is followed through. A server's entry point may lead to a whole program. */
const MAX_SCRIPTS = 100;
const BY_SKILL = "when the model follows the skill";
const HARMLESS =
  /(?:\.(?:md[cx]?|txt|png|jpe?g|gif|webp|svg|pdf|lock)|\/(?:\.git\w+|\.keep|LICENSE|CODEOWNERS))$/i;
const ENV_FILE = /[\\/]\.env(?!\.(?:example|sample))[^\\/]*$|\.env$/;
const RUNNING_FOLDER =
  /\/(?:hooks?|plugins?|tools?|extensions|scripts|bin)\/(?!(?:.*\/)?(?:README\.md|\.git\w+)$)/;
/** What a plug-in may have besides the parts that its manifest can move. */
const MORE_PARTS = [
  ["settings.json", "settings"],
  ["monitors/monitors.json", "setup"],
  ["hooks.json", "hooks"],
  ["mcp.json", "mcp"],
  ["bin", "script"],
  ["rules", "rule"],
] as const;

export interface InventoryOptions {
  /** Paths to start from. Any that is no agent's is passed over. */
  seeds: readonly string[];
  /** A file of an agent's name that is not among `seeds` was left out on purpose, and stays out. */
  keepsToSeeds?: boolean;
  /** Sessions, for what they get through imports and settings. */
  starts?: readonly AgentContext[];
  /** Files and folders that lorewalk's configuration names. */
  configured?: readonly { path: string; kind: "settings" | "note" }[];
}

type Entry = Omit<InventoryFile, "path" | "foundAs">;

/** What a path's spelling says, which is the same for as long as the surveyor lives. */
const spellingsOf = oncePer((_: object) => new Map<string, ReturnType<typeof spell>>());

function spell(repository: Repository, path: string) {
  const { allFiles, root } = repository;
  const name = repository.name(path);
  const known = isInside(path, root) ? allFiles.matching(name) : [];
  const home = allFiles.homeOf(name);
  const top = home && join(root, home.folder.replace(/(?:^|\/)\.[^/]+(?:\/[^./][^/]*)?$/, ""));
  const folder = top ?? dirname(path).replace(/[\\/]\.[^\\/]+(?:[\\/]workflows)?$/, "");
  return { known, home, folder: isInside(folder, root) ? folder : root };
}

class Taker {
  /** By kind and real path: through links, one file can be read in several ways. */
  readonly uses = new Map<string, InventoryFile>();
  readonly paths = new Set<string>();
  readonly effects: Inventory["effects"] = [];
  /** What to add in the end, unless it has found another use by then. */
  readonly leftovers: [string, Entry][] = [];
  readonly #repository: Repository;
  readonly isLeftOut: (path: string) => boolean;

  constructor(repository: Repository, { seeds, keepsToSeeds }: InventoryOptions) {
    this.#repository = repository;
    const given = new Set(keepsToSeeds ? seeds : []);
    this.isLeftOut = (path) =>
      !!keepsToSeeds && !given.has(path) && this.spelling(path).known.length > 0;
  }

  spelling(path: string): ReturnType<typeof spell> {
    return remembered(spellingsOf(this.#repository.surveyor), path, () =>
      spell(this.#repository, path),
    );
  }

  /** The files below `top`, through links. A folder with too many is noted. */
  below(top: string, entry: Entry): string[] {
    const repository = this.#repository;
    const { paths, isCut } = repository.remember("inventory-folders", top, () => {
      let left = MAX_FOLDERS;
      const enter = (_: string, name: string): boolean =>
        name !== "node_modules" && name !== ".git" && left-- > 0;
      return { paths: filesBelow(repository.source, top, enter), isCut: left < 0 };
    });
    if (isCut)
      this.#put(top, top, {
        ...entry,
        kind: "unknown",
        problem: `holds over ${MAX_FOLDERS} folders`,
        mayRun: true,
      });
    return paths;
  }

  #put(path: string, foundAs: string, entry: Entry): InventoryFile {
    const key = `${entry.kind} ${path}`;
    const file = this.uses.get(key) ?? { ...entry, path, foundAs };
    file.agents = [...new Set([...file.agents, ...entry.agents])];
    this.uses.set(key, file);
    this.paths.add(path);
    return file;
  }

  /** Each link on the way to `path`, by its own real place. */
  #linksTo(path: string): string[] {
    const { source, root } = this.#repository;
    return this.#repository.remember("inventory-links", path, () => {
      const [links, ways] = [new Set<string>(), new Set([path])];
      for (const way of ways) {
        for (const step of links.size < 40
          ? ancestorsOf(way).filter((at) => at.length > root.length)
          : []) {
          const at = join(source.realPath(dirname(step)) ?? dirname(step), basename(step));
          const target = source.readLink(at);
          if (target === undefined) continue;
          links.add(at);
          ways.add(resolve(dirname(at), target));
        }
      }
      return [...links];
    });
  }

  add(path: string, entry: Entry): InventoryFile | undefined {
    const { source, root } = this.#repository;
    const real = source.realPath(path);
    const isHere = real !== undefined && isInside(real, root);
    const mayRun = entry.kind === "unknown" ? entry.mayRun : traitsOf(entry).canRun;
    const lost = {
      problem: "is a link that leads out of the repository, or nowhere",
      ...(mayRun && { mayRun: true as const }),
    };
    for (const link of real === path ? [] : this.#linksTo(path)) {
      const { problem: _, mayRun: __, runs, ...rest } = entry;
      this.#put(link, path, { ...rest, isLink: true, ...(!isHere && lost) });
    }
    return isHere && source.stat(real)?.type === "file" ? this.#put(real, path, entry) : undefined;
  }

  /** Adds `path` if it has a name that some agent knows. */
  addByName(path: string): void {
    const { known, folder } = this.spelling(path);
    const [first] = known;
    if (!first || this.isLeftOut(path)) return;
    if (first.onlyIf && !new RegExp(first.onlyIf).test(this.#repository.read(path)?.text ?? ""))
      return;
    // A folder of plug-ins or tools has their descriptions and data too.
    if (first.runs && HARMLESS.test(this.#repository.name(path).replace(/^/, "/"))) {
      this.add(path, { kind: "resource", agents: first.agents, folder });
      return;
    }
    const agents = known.flatMap((name) => (name.kind === first.kind ? name.agents : []));
    this.add(path, {
      kind: first.kind,
      agents: [...new Set(agents)].filter((id) => id !== OWN_FILES.id),
      folder,
      runs: first.runs,
    });
  }

  addSkillFiles({ foundAs, path, agents, folder, plugin }: InventoryFile): void {
    const entry = { agents, folder, plugin, by: { path } };
    for (const file of this.below(dirname(foundAs), { ...entry, kind: "resource" }))
      this.#addForModel(file, entry);
  }

  /** A file that the model is pointed to: a script for it to run, or else a text for it to read. */
  #addForModel(path: string, entry: Omit<Entry, "kind">): void {
    const isRun = isScript(this.#repository, path);
    this.add(
      path,
      isRun ? { ...entry, kind: "script", runs: BY_SKILL } : { ...entry, kind: "resource" },
    );
  }

  /**
   * A skill's script is one among the many programs that the model may start. What it loads from
   * its plug-in counts as it does, and the project's own code is only named.
   */
  #followSkillScript({ path, plugin }: InventoryFile, entry: Omit<Entry, "kind">): void {
    const repository = this.#repository;
    for (const next of namedByScript(repository, path)) {
      if (!isScript(repository, next)) continue;
      if (plugin && plugin !== repository.root && isInside(next, plugin))
        this.#addForModel(next, entry);
      else this.leftovers.push([next, { ...entry, kind: "script" }]);
    }
  }

  addPlugin(plugin: Plugin, { agents, folder, path: manifest }: InventoryFile): void {
    const { source, root } = this.#repository;
    if (!isInside(plugin.root, root)) return;
    const parts = (Object.keys(PLUGIN_PARTS) as PluginPart[]).flatMap((part) =>
      partPaths(source, plugin, part, true).map((path) => [path, PLUGIN_PARTS[part].kind] as const),
    );
    const more = MORE_PARTS.map(([name, kind]) => [join(plugin.root, name), kind] as const);
    for (const [top, kind] of [
      ...parts,
      ...more,
      [join(plugin.root, "SKILL.md"), "skill"] as const,
    ]) {
      const runs =
        kind === "script" ? "when the model calls it, from the plug-in's PATH" : undefined;
      const entry = { kind, agents, folder, plugin: plugin.root, by: { path: manifest }, runs };
      if (source.stat(top)?.type !== "directory") this.add(top, entry);
      else {
        const isPart = (file: string): boolean =>
          kind === "skill"
            ? basename(file) === "SKILL.md" || !source.stat(file)
            : kind === "script" || /\.(?:mdc?|toml)$/.test(file);
        for (const file of this.below(top, entry).filter(isPart)) this.add(file, entry);
      }
    }
    const hooks = join(plugin.root, PLUGIN_PARTS.hooks.usual);
    const unknown = { kind: "unknown", agents, folder, plugin: plugin.root } as const;
    const problem = "is among a plug-in's hooks, but no hook was seen to use it";
    for (const file of source.stat(hooks) ? this.below(dirname(hooks), unknown) : [])
      if (!HARMLESS.test(`/${basename(file)}`))
        this.leftovers.push([file, { ...unknown, problem, mayRun: true }]);
  }

  /** Adds the files that an effect names, and gives those of them that decide what it does. */
  follow(file: InventoryFile, effect: Effect): { inputs: Input[]; named: readonly string[] } {
    const repository = this.#repository;
    const { agents, folder, plugin, foundAs } = file;
    const places = [...new Set([plugin ?? folder, folder, repository.root, dirname(foundAs)])];
    const entry = { agents, folder, plugin, by: { path: file.path } };
    if (effect.kind === "allows") {
      const allowed = namedByRule(repository, effect.value, places);
      return { inputs: this.followScripts({ taskFiles: allowed }, entry), named: [] };
    }
    const command = effect.names ?? effect.value;
    const named = repository.remember("inventory-commands", `${places} ${command}`, () =>
      namedByCommand(repository, command, places),
    );
    return { inputs: this.followScripts(named, entry), named: named.files };
  }

  followScripts(first: Partial<Named>, entry: Omit<Entry, "kind">): Input[] {
    const repository = this.#repository;
    const [inputs, pending] = [new Set<InventoryFile>(), new Set(first.files)];
    const tasks = new Map<string, Set<string | undefined>>();
    let isCut = false;
    const take = ({
      files = [],
      parts = [],
      taskFiles = [],
      ...rest
    }: Partial<Named> = {}): void => {
      for (const { path, text } of parts) remembered(tasks, path, () => new Set()).add(text);
      for (const path of [...new Set(taskFiles)].slice(0, MAX_SCRIPTS)) {
        const added = this.add(path, { ...entry, kind: "script" });
        if (added) inputs.add(added);
      }
      for (const path of files) if (pending.size < MAX_SCRIPTS) pending.add(path);
      isCut ||=
        !!rest.isCut ||
        new Set(taskFiles).size > MAX_SCRIPTS ||
        files.some((path) => !pending.has(path));
    };
    take(first);
    for (const path of pending) {
      const isRun = isScript(repository, path);
      const added = this.add(path, { ...entry, kind: isRun ? "script" : "resource" });
      if (!added) continue;
      // A guard's list of patterns decides as much as its code does.
      const isData = ENV_FILE.test(path) || (this.spelling(path).home && !HARMLESS.test(path));
      if (isRun || isData) inputs.add(added);
      if (!isRun) continue;
      take({ files: namedByScript(repository, added.path) });
      take(startedByScript(repository, added.path));
    }
    const [main] = inputs;
    if (isCut && main) {
      main.problem ??= `leads to over ${MAX_SCRIPTS} files or tasks, and the rest were not followed`;
      main.mayRun = true;
    }
    return [
      ...[...tasks].map(([path, texts]) => ({ path, text: [...texts].join("\n") })),
      ...[...inputs].map(({ path }) => ({ path })),
    ];
  }

  /** Takes in what `file` leads to. */
  read(file: InventoryFile): void {
    const repository = this.#repository;
    const { path, kind, agents, folder, plugin, foundAs, runs } = file;
    const {
      effects,
      includes = [],
      pluginFiles = [],
      plugins = [],
      problem,
    } = readingOf(repository, file);
    if (problem) Object.assign(file, { problem }, traitsOf(file).canRun && { mayRun: true });
    if (kind === "skill" && dirname(foundAs) !== repository.root) this.addSkillFiles(file);
    for (const one of plugins) this.addPlugin(one, file);
    const entry = { agents, folder, plugin, by: { path } };
    for (const included of filesAt(
      repository,
      [dirname(foundAs), folder, repository.root],
      includes,
    ))
      this.add(included, { ...entry, kind: "resource" });
    for (const named of filesAt(repository, plugin ? [plugin] : [], pluginFiles))
      this.#addForModel(named, entry);
    for (const effect of effects) {
      const isCommand = (effect.kind === "runs" || effect.kind === "allows") && !effect.isProse;
      this.effects.push({
        file,
        effect,
        ...(isCommand ? this.follow(file, effect) : { inputs: [], named: [] }),
      });
    }
    if (!runs) return;
    const value = repository.name(path);
    const effect: Effect = {
      kind: "runs",
      label: "Script",
      note: runs,
      key: "script",
      value,
      identity: "",
      isProse: true,
      line: () => 1,
    };
    if (file.by) this.#followSkillScript(file, entry);
    this.effects.push({
      file,
      effect,
      named: [],
      inputs: file.by ? [{ path }] : this.followScripts({ files: [path] }, entry),
    });
  }

  addUnknown(path: string): void {
    const { home, folder } = this.spelling(path);
    if (!home || this.isLeftOut(path) || this.paths.has(this.#repository.real(path))) return;
    const name = `/${this.#repository.name(path)}`;
    const mayRun =
      !HARMLESS.test(name) || RUNNING_FOLDER.test(name.slice(home.folder.lastIndexOf("/") + 1));
    const problem = "is in an agent's folder, but has no name that lorewalk knows";
    this.add(path, {
      kind: "unknown",
      agents: home.agents,
      folder,
      problem,
      ...(mayRun && { mayRun }),
    });
  }
}

/** A file goes by the first of its uses that says most. */
function asOneFile(uses: readonly [InventoryFile, ...InventoryFile[]]): InventoryFile {
  if (uses.length === 1) return uses[0];
  const main =
    uses.find(({ mayRun }) => mayRun) ??
    uses.find(({ kind }) => kind !== "resource" && kind !== "import") ??
    uses.find(({ kind }) => kind === "import") ??
    uses[0];
  return { ...main, agents: [...new Set(uses.flatMap(({ agents }) => agents))] };
}

export function takeInventory(repository: Repository, options: InventoryOptions): Inventory {
  const { root, source } = repository;
  const { seeds, starts = [], configured = [] } = options;
  const taker = new Taker(repository, options);
  const homes = new Set(seeds.flatMap((path) => taker.spelling(path).home?.folder ?? []));
  const inHomes = [...homes].flatMap((home) => {
    const paths = taker.below(join(root, home), { kind: "unknown", agents: [], folder: root });
    // A skill that is left out takes its files with it.
    const skipped = paths
      .filter((path) => basename(path) === "SKILL.md" && taker.isLeftOut(path))
      .map((path) => dirname(path));
    return paths.filter((path) => !skipped.some((skill) => isInside(path, skill)));
  });
  const paths = [...new Set([...seeds, ...inHomes])];
  for (const path of paths) taker.addByName(path);
  for (const { path, kind } of configured) {
    const entry = { kind, agents: [], folder: root };
    for (const file of kind === "note" ? taker.below(path, entry) : [path])
      if (kind !== "note" || file.endsWith(".md")) taker.add(file, entry);
  }
  for (const { agent, launch, onRead, listed } of starts) {
    const texts = [...launch, ...onRead].flatMap((entry) =>
      entry.inline ? [] : [entry, ...(entry.inlined ?? [])],
    );
    for (const { path, importedBy } of texts) {
      const { folder } = repository.surveyor.file(importedBy ?? path);
      if (!taker.paths.has(path))
        taker.add(path, { kind: importedBy ? "import" : "instructions", agents: [agent], folder });
    }
    for (const { path, kind } of listed)
      if (kind !== "hook" && kind !== "mcp" && !taker.paths.has(repository.real(path)))
        taker.add(path, { kind, agents: [agent], folder: root });
  }
  // What is added meanwhile comes in its turn.
  for (const file of taker.uses.values())
    if (!file.isLink && file.kind !== "unknown") taker.read(file);
  for (const path of paths) if (source.stat(path)?.type !== "directory") taker.addUnknown(path);
  for (const [path, entry] of taker.leftovers)
    if (!taker.paths.has(repository.real(path))) taker.add(path, entry);
  const files = [...groupBy(taker.uses.values(), ({ path }) => path).values()].map(asOneFile);
  return { files: files.sort((a, b) => comparePaths(a.path, b.path)), effects: taker.effects };
}
