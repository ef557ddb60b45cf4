import { basename, dirname, sep } from "node:path";
import { UsageError } from "@lorewalk/core";
import { nearest } from "@lorewalk/core/internal";
import { type FileKind, traitsOf } from "./kinds.ts";
import type { AgentFile, FileOwner, Manifest } from "./manifest.ts";
import type { AgentId } from "./types.ts";

/** One name, and what all the manifests say of it. */
export interface KnownFile {
  name: string;
  kind: FileKind;
  /** The agents that read a file of this name with their default settings, if only as a fallback. */
  agents: AgentId[];
  /** The agent whose own name it is. A mere fallback has none. */
  owner?: AgentId;
  personal?: boolean;
  special?: boolean;
  runs?: string;
  onlyIf?: string;
}

const isListed = (file: KnownFile): boolean => traitsOf(file).isListed === true;

const literal = (text: string): string => text.replace(/[$()+.?[\\\]^{|}]/g, "\\$&");

/** A name as a regular expression's source, for the end of a path written with `/`. */
function sourceOf(name: string): string {
  const body = literal(name.replace(/^\//, "")).replace(/\*\*\/|\*/g, (wildcard) =>
    wildcard === "*" ? "[^/]*" : "(?:.*/)?",
  );
  return `${name.startsWith("/") ? "^" : "(?<=^|/)"}${body}$`;
}

const beforeWildcards = (name: string): string => name.split("*", 1)[0] as string;
const afterWildcards = (name: string): string => name.slice(name.lastIndexOf("*") + 1);

/** The folders that a name spells out before its first wildcard or its last segment. */
export const fixedFolders = (name: string): string => name.replace(/\/?[^/]*(?:\*.*)?$/, "");

/**
 * Every list of names and folders, derived from the manifests. Paths are written from the
 * repository's root with `/`, except where they are said to be absolute.
 */
export class Catalog<Agent extends FileOwner = Manifest> {
  readonly agents: readonly Agent[];
  readonly files = new Map<string, KnownFile>();
  /** The hidden folders that hold instructions and settings. A walk enters them whatever it looks for. */
  readonly folders: readonly string[];
  /** The main instruction files' names, which one agent reads and another passes over. */
  readonly guides: readonly string[];
  readonly #patterns = new Map<string, RegExp>();
  readonly #signs = new Map<Agent, RegExp>();
  #trees: RegExp | undefined;
  /** Perf: the plain text at each end of a name rules out most paths. */
  #endings: { file: KnownFile; ending: string; start: string }[] | undefined;

  constructor(agents: readonly Agent[]) {
    this.agents = agents;
    for (const { id, files } of agents) {
      for (const { name, kind, borrowed, personal, special, runs, onlyIf } of files) {
        const known = this.files.get(name) ?? { name, kind, agents: [] };
        known.agents.push(id);
        if (!borrowed) known.owner ??= id;
        if (personal) known.personal = true;
        if (special) known.special = true;
        if (runs) known.runs = runs;
        if (onlyIf) known.onlyIf = onlyIf;
        this.files.set(name, known);
      }
    }
    const tops = [...this.files.values()]
      .filter((file) => !isListed(file))
      .flatMap(({ name }) => /^\.[^/*]+(?=\/)/.exec(name) ?? []);
    this.folders = [...new Set(tops)];
    this.guides = [...new Set(agents.flatMap(({ files }) => files[0]?.name ?? []))].sort();
  }

  /** By default the first. Throws UsageError if there is no such agent. */
  agent(id = this.agents[0]?.id ?? ""): Agent {
    const agent = this.agents.find((candidate) => candidate.id === id);
    if (agent) return agent;
    const ids = this.agents.map((known) => known.id);
    const meant = nearest(id, ids);
    const advice = meant ? `Did you mean "${meant}"?` : `The agents: ${ids.join(", ")}.`;
    throw new UsageError(`Unknown agent "${id}". ${advice}`);
  }

  #pattern(name: string, flags = ""): RegExp {
    const key = `${flags}/${name}`;
    if (!this.#patterns.has(key)) this.#patterns.set(key, new RegExp(sourceOf(name), flags));
    return this.#patterns.get(key) as RegExp;
  }

  /** The known names that `path` ends with, the longest first. */
  matching(path: string): KnownFile[] {
    // A name that holds only at the root starts with a slash.
    const rooted = `/${path}`;
    this.#endings ??= [...this.files.values()]
      .sort((a, b) => b.name.length - a.name.length)
      .map((file) => ({
        file,
        ending: afterWildcards(file.name),
        start: beforeWildcards(file.name),
      }));
    return this.#endings
      .filter(
        ({ file, ending, start }) =>
          rooted.endsWith(ending) && rooted.includes(start) && this.#pattern(file.name).test(path),
      )
      .map(({ file }) => file);
  }

  /** The agents whose own files are among `paths`. A folder ends with `/`. */
  usedBy(paths: readonly string[]): AgentId[] {
    const signsOf = (agent: Agent): RegExp => {
      const known = this.#signs.get(agent);
      if (known) return known;
      const own = agent.files.filter(({ borrowed }) => !borrowed).map(({ name }) => name);
      const names = [...own, ...(agent.ownFolders ?? []).map((folder) => `${folder}/**/*`)];
      const signs = new RegExp(names.map(sourceOf).join("|") || "$.", agent.ignoresCase ? "i" : "");
      this.#signs.set(agent, signs);
      return signs;
    };
    return this.agents
      .filter((agent) => paths.some((path) => signsOf(agent).test(path)))
      .map(({ id }) => id);
  }

  /** What to search for besides `files`, to find the names that are nearly right. */
  get nearNames(): string[] {
    const misses = this.agents.flatMap(({ files }) => files.flatMap((f) => f.nearMisses ?? []));
    return [...new Set(misses.map((name) => name.replace(/^\//, "")))];
  }

  #rightPath(path: string, { name }: AgentFile, miss: string): string | undefined {
    if (!miss.includes("*")) {
      const pattern = this.#pattern(miss, "i");
      return pattern.test(path) ? path.replace(pattern, () => name) : undefined;
    }
    if (!this.#pattern(miss).test(path)) return undefined;
    if (this.#pattern(name).test(path)) return path;
    const moved = path.replace(`${fixedFolders(miss)}/`, () => `${fixedFolders(name)}/`);
    return moved.slice(0, -afterWildcards(miss).length) + afterWildcards(name);
  }

  /** The agent that `path` was meant for, and the path at which it would be read. */
  nearMiss(path: string): { agent: AgentId; right: string } | undefined {
    // In a folder of rules, the folder says more than the file's name does.
    for (const inTrees of [true, false]) {
      for (const { id: agent, files } of this.agents) {
        for (const file of files) {
          for (const miss of file.name.includes("*") === inTrees ? (file.nearMisses ?? []) : []) {
            const right = this.#rightPath(path, file, miss);
            if (right) return right === path ? undefined : { agent, right };
          }
        }
      }
    }
    return undefined;
  }

  /** Where an absolute path enters a folder of rules, or -1. */
  treeAt(path: string): number {
    if (!this.#trees) {
      const rules = [...this.files.values()].filter(({ kind }) => kind === "rule");
      const trees = rules
        .map(({ name }) => fixedFolders(name))
        .filter(Boolean)
        .map(literal);
      this.#trees = new RegExp(`/(?:${trees.join("|")})/`.replaceAll("/", "[\\\\/]"));
    }
    return path.search(this.#trees);
  }

  /** The folder whose work a file guides: its own, or the one that holds its agent's folder. */
  folderOf(path: string, root = ""): string {
    const below = path.startsWith(root + sep) ? root.length : 0;
    const at = this.treeAt(path.slice(below));
    if (at >= 0) return path.slice(0, below + at) || sep;
    const name = path.slice(below).replaceAll(sep, "/");
    const known = name.includes("/.") ? this.matching(name) : [];
    // An AGENTS.md among a skill's files guides only the work there.
    const listed = known.every(isListed) ? known[0] : undefined;
    if (listed) return path.slice(0, below + name.search(this.#pattern(listed.name)) - 1) || sep;
    const folder = dirname(path);
    return folder !== root && this.folders.includes(basename(folder)) ? dirname(folder) : folder;
  }
}
