import { dirname, resolve } from "node:path";
import type { AgentContext, AgentId, Entry, Listed } from "@lorewalk/agents";
import type { Surveyor } from "@lorewalk/agents/internal";
import { traitsOf } from "@lorewalk/agents/internal/kinds";
import { groupBy } from "@lorewalk/core/internal";
import { readText } from "@lorewalk/source";
import { settingsIn } from "./settings.ts";
import type { Reach } from "./types.ts";

/** A text that a session gets, and the real paths of the files that it is made of. */
export interface Told {
  files: readonly string[];
  text: string;
}

export const hasBody = (entry: Listed): boolean => !traitsOf(entry).isData;

export function textAt({ source }: Surveyor, path: string): string {
  const file = readText(source, path);
  return file.ok ? file.text : "";
}

export const toldOf = ({ realPath, inlined = [], text }: Entry): Told => ({
  files: [realPath, ...inlined.map((file) => file.realPath)],
  text,
});

/** Joins the rows that differ only in their agent. */
export function byEffect<Row extends { agent: AgentId }>(
  rows: readonly Row[],
): (Omit<Row, "agent"> & { agents: AgentId[] })[] {
  const groups = groupBy(rows, ({ agent: _, ...effect }) => JSON.stringify(effect));
  return [...groups.values()].map((group) => {
    const { agent: _, ...effect } = group[0];
    return { agents: group.map(({ agent }) => agent), ...effect };
  });
}

const realFiles = ({ source }: Surveyor, paths: readonly string[]): string[] =>
  paths.flatMap((path) => (source.stat(path)?.type === "file" && source.realPath(path)) || []);

/** The files named by the commands of an agent's hook, whose output the model is given. */
function namedByHook(side: Surveyor, { path, name }: Listed): string[] {
  const words = settingsIn(path, textAt(side, path))
    .filter(({ key }) => key.startsWith(`hooks.${name}.`))
    .flatMap(({ value }) => value.replace(/["']?\$\{?\w+\}?["']?\//g, "").split(/[\s"';&|<>()]+/));
  const { folder } = side.file(path);
  return realFiles(
    side,
    words.map((word) => resolve(folder, word)),
  );
}

/** The files whose text, or whose output, the hooks of a HOOKS.yaml inject. */
function namedByGuards(side: Surveyor, path: string): string[] {
  const settings = settingsIn(path, textAt(side, path));
  const hookOf = (key: string): string => key.slice(0, key.lastIndexOf("."));
  const injecting = new Set(
    settings
      .filter(({ key, value }) =>
        /\.(?:action=inject_context|injectOutput=true)$/.test(`${key}=${value}`),
      )
      .map(({ key }) => hookOf(key)),
  );
  return settings
    .filter(({ key }) => /\.(?:source|target)$/.test(key) && injecting.has(hookOf(key)))
    .flatMap(({ value }) =>
      realFiles(side, [resolve(dirname(path), value), resolve(side.root, value)]).slice(0, 1),
    );
}

/** Who gets each file of one state of a repository. */
export class ReachIndex {
  readonly #side: Surveyor;
  readonly #rows = new Map<string, Map<AgentId, { how: Reach["how"]; directory: string }[]>>();
  readonly #guards = new Map<string, Reach>();
  readonly #named = new Map<string, string[]>();

  constructor(side: Surveyor, hookFiles: readonly string[]) {
    this.#side = side;
    for (const path of hookFiles) {
      const where = { agents: [], directories: [dirname(path)] };
      this.#guards.set(path, { ...where, how: "settings" });
      for (const file of namedByGuards(side, path))
        this.#guards.set(file, { ...where, how: "injected" });
    }
  }

  get paths(): string[] {
    return [...this.#rows.keys(), ...this.#guards.keys()];
  }

  #add(paths: readonly string[], agent: AgentId, how: Reach["how"], directory: string): void {
    for (const path of paths) {
      const agents = this.#rows.get(path) ?? new Map();
      if (!agents.get(agent)?.push({ how, directory })) agents.set(agent, [{ how, directory }]);
      this.#rows.set(path, agents);
    }
  }

  addLaunch({ agent, launch, listed, settingsFiles }: AgentContext, directory: string): void {
    for (const entry of launch)
      this.#add([entry.path, ...toldOf(entry).files], agent, "launch", directory);
    this.#add(settingsFiles, agent, "settings", directory);
    for (const entry of listed) {
      this.#add([entry.realPath], agent, hasBody(entry) ? "listed" : "settings", directory);
      if (entry.kind !== "hook") continue;
      const key = `${entry.name} ${entry.path}`;
      if (!this.#named.has(key)) this.#named.set(key, namedByHook(this.#side, entry));
      this.#add(this.#named.get(key) ?? [], agent, "injected", directory);
    }
  }

  addReads(
    { agent, onRead, listedOnRead }: AgentContext,
    folderAfter: (folder: string) => string,
  ): void {
    const folderOf = (path: string): string => folderAfter(this.#side.file(path).folder);
    for (const entry of onRead)
      this.#add(
        [entry.path, ...toldOf(entry).files],
        agent,
        "on-read",
        folderOf(entry.importedBy ?? entry.path),
      );
    for (const { path, realPath } of listedOnRead)
      this.#add([realPath], agent, "listed", folderOf(path));
  }

  /** For each agent, the first way in which it gets the file: at launch, if it does anywhere. */
  of(path: string): Reach[] {
    const rows = [...(this.#rows.get(path) ?? [])].map(([agent, places]) => {
      const how = places.some((place) => place.how === "launch")
        ? "launch"
        : (places[0]?.how ?? "launch");
      const directories = places.flatMap((place) => (place.how === how ? place.directory : []));
      return { agent, how, directories: [...new Set(directories)] };
    });
    const guards = this.#guards.get(path);
    return [...byEffect(rows), ...(guards ? [guards] : [])];
  }
}
