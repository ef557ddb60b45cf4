import type { AgentContext, AgentId, Entry, Listed, Unlisted } from "@lorewalk/agents";
import type { Surveyor } from "@lorewalk/agents/internal";
import { isOnDemand, traitsOf } from "@lorewalk/agents/internal/kinds";
import { groupBy } from "@lorewalk/core/internal";
import { readText } from "@lorewalk/source";
import type { Inventoried, NamedByHook, Reach } from "./types.ts";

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

/** How an agent gets a file that no session shows. A modelled name that none shows is not got at all. */
function howOf(side: Surveyor, file: Inventoried): Reach["how"] | undefined {
  const { sent } = traitsOf(file);
  if (file.kind === "unknown" || side.file(file.foundAs).known.length > 0) return undefined;
  if (file.kind === "script") return "run";
  if (sent === "nothing") return "settings";
  if (file.agents.length === 0) return "injected";
  return sent === "on-request" || isOnDemand(file) ? "on-request" : "unmodelled";
}

/** The user can still ask for it, although the model is not told of it. */
const isForTheUser = ({ cause, kind, path, by }: Unlisted): boolean =>
  cause === "on-request" || (cause === "switched-off" && by?.path === path && isOnDemand({ kind }));

/** Who gets each file of one state of a repository. */
export class ReachIndex {
  readonly #side: Surveyor;
  readonly #rows = new Map<string, Map<AgentId, { how: Reach["how"]; directory: string }[]>>();
  readonly files: ReadonlyMap<string, Inventoried>;
  readonly #agents: readonly AgentId[];
  readonly #hooks: readonly NamedByHook[];

  constructor(
    side: Surveyor,
    { inventory, hooks }: { inventory: readonly Inventoried[]; hooks: readonly NamedByHook[] },
    agents: readonly AgentId[],
  ) {
    this.#side = side;
    this.#hooks = hooks;
    this.#agents = agents;
    this.files = new Map(inventory.map((file) => [file.path, file]));
  }

  get paths(): string[] {
    return [...this.#rows.keys(), ...this.files.keys()];
  }

  #add(paths: readonly string[], agent: AgentId, how: Reach["how"], directory: string): void {
    for (const path of paths) {
      const agents = this.#rows.get(path) ?? new Map();
      if (!agents.get(agent)?.push({ how, directory })) agents.set(agent, [{ how, directory }]);
      this.#rows.set(path, agents);
    }
  }

  #addRequested(
    { agent, omitted, unlisted }: AgentContext,
    folderOf: (path: string) => string,
  ): void {
    const requested = [
      ...omitted.filter(({ cause }) => cause === "on-request"),
      ...unlisted.filter(isForTheUser),
    ];
    for (const { path } of requested)
      this.#add([path, this.#side.real(path)], agent, "on-request", folderOf(path));
  }

  addLaunch(context: AgentContext, directory: string): void {
    const { agent, launch, listed, settingsFiles } = context;
    this.#addRequested(context, () => directory);
    for (const entry of launch)
      this.#add([entry.path, ...toldOf(entry).files], agent, "launch", directory);
    this.#add(settingsFiles, agent, "settings", directory);
    for (const entry of listed) {
      this.#add([entry.realPath], agent, hasBody(entry) ? "listed" : "settings", directory);
      if (entry.kind !== "hook") continue;
      const own = this.#hooks.filter(
        ({ path, key }) => path === entry.realPath && key.startsWith(`hooks.${entry.name}.`),
      );
      this.#add(
        own.flatMap(({ named }) => named),
        agent,
        "injected",
        directory,
      );
    }
  }

  addReads(context: AgentContext, folderAfter: (folder: string) => string): void {
    const folderOf = (path: string): string => folderAfter(this.#side.file(path).folder);
    const { agent, onRead, listedOnRead } = context;
    for (const entry of onRead)
      this.#add(
        [entry.path, ...toldOf(entry).files],
        agent,
        "on-read",
        folderOf(entry.importedBy ?? entry.path),
      );
    for (const { path, realPath } of listedOnRead)
      this.#add([realPath], agent, "listed", folderOf(path));
    this.#addRequested(context, folderOf);
  }

  /** For each agent, the first way in which it gets the file: at launch, if it does anywhere. */
  of(path: string): Reach[] {
    const rows = [...(this.#rows.get(path) ?? [])].map(([agent, places]) => {
      const ways = places.map((place) => place.how);
      const how: Reach["how"] = ways.includes("launch")
        ? "launch"
        : (ways.find((way) => way !== "on-request") ?? "on-request");
      const directories = places.flatMap((place) => (place.how === how ? place.directory : []));
      return { agent, how, directories: [...new Set(directories)] };
    });
    const file = this.files.get(path);
    // A plug-in's part reaches those who enable it, whoever else imports it.
    const how = file && (rows.length === 0 || file.plugin) && howOf(this.#side, file);
    if (!how) return byEffect(rows);
    // Of the agents that could read it, those that the repository is not set up for are left out.
    const used = file.agents.filter(
      (id) =>
        this.#agents.includes(id) || !this.#side.catalog.agents.some((agent) => agent.id === id),
    );
    const agents = (used.length > 0 ? used : file.agents).filter((id) =>
      rows.every(({ agent }) => agent !== id),
    );
    const isTold = rows.length > 0 && agents.length === 0;
    return [...byEffect(rows), ...(isTold ? [] : [{ agents, how, directories: [file.folder] }])];
  }
}
