import { sep } from "node:path";
import { isInside, relativePosix } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import { Memo, type Table } from "@lorewalk/source/internal";
import type { Catalog, KnownFile } from "../catalog.ts";
import type { Agent } from "../engine/agent.ts";
import { catalogFor, startSession, type WithCustomAgents } from "../registry.ts";
import type { AgentContext, AgentId, ResolveOptions } from "../types.ts";
import { batchesOf, joinSessions } from "./join.ts";

/** What an agent can see. Add a `cwd`, and it is what `resolveContext` takes. */
export type AgentView = Pick<ResolveOptions, "source" | "home" | "env" | "root" | "window"> &
  WithCustomAgents;

/** What a path's spelling says. */
export interface SurveyedFile {
  path: string;
  /** From the root, with `/`. */
  name: string;
  /** The folder that it guides. */
  folder: string;
  /** The agents' names that it has. A near miss has none. */
  known: readonly KnownFile[];
  /** The agents that it shows to be in use. */
  signOf: readonly AgentId[];
}

/** Resolves sessions in one repository, and keeps each until a path that it read changes. */
export class Surveyor {
  readonly root: string;
  readonly memo: Memo;
  readonly source: Source;
  readonly view: AgentView;
  readonly catalog: Catalog<Agent>;
  readonly #files = new Map<string, SurveyedFile>();
  readonly #realPaths: Table<string>;
  readonly #launches: Table<AgentContext>;
  readonly #sessions: Table<{ atLaunch: AgentContext; afterReads: AgentContext }>;

  constructor(root: string, view: AgentView) {
    this.root = root;
    this.memo = new Memo(view.source, root);
    this.source = this.memo.source;
    const { home, env, customAgents, window } = view;
    this.view = { source: this.source, root: view.root, home, env, customAgents, window };
    this.catalog = catalogFor(view);
    this.#realPaths = this.memo.table("real-paths");
    this.#launches = this.memo.table("launches");
    this.#sessions = this.memo.table("sessions");
  }

  /** A path for a sentence: from the root, with `/`. */
  name(path: string): string {
    if (!path.startsWith(this.root + sep))
      return isInside(path, this.root) ? relativePosix(this.root, path) || "the root" : path;
    return path.slice(this.root.length + 1).replaceAll(sep, "/");
  }

  /** Its real path, or itself if it leads nowhere. */
  real(path: string): string {
    return this.#realPaths.get(path, () => this.source.realPath(path) ?? path);
  }

  file(path: string): SurveyedFile {
    let file = this.#files.get(path);
    if (!file) {
      const { catalog } = this;
      const name = this.name(path);
      const folder = catalog.folderOf(path, this.root);
      file = { path, name, folder, known: catalog.matching(name), signOf: catalog.usedBy([name]) };
      this.#files.set(path, file);
    }
    return file;
  }

  /** A session is kept under its first folder to read in, so that it replaces an older batch. */
  #session(agent: AgentId, cwd: string, explore: readonly string[], role: string) {
    const compute = () => {
      const session = startSession(agent, { cwd, ...this.view }, this.memo);
      const atLaunch = session.context();
      for (const folder of explore) session.explore(folder);
      return { atLaunch, afterReads: session.context() };
    };
    const variant = explore.length > 1 ? explore.join("\0") : "";
    return this.#sessions.get(`${agent}\0${cwd}\0${role}\0${explore[0]}`, compute, variant);
  }

  /** What `agent` gets when it starts in `cwd`. */
  launch(agent: AgentId, cwd: string): AgentContext {
    if (this.#sessions.has(`${agent}\0${cwd}\0one\0${cwd}`))
      return this.#session(agent, cwd, [cwd], "one").atLaunch;
    const compute = (): AgentContext =>
      startSession(agent, { cwd, ...this.view }, this.memo).context();
    return this.#launches.get(`${agent}\0${cwd}`, compute);
  }

  /** The same, once it has read a file in each of `folders` that matches every rule's globs. */
  reach(agent: AgentId, cwd: string, folders: readonly string[] = [cwd]): AgentContext {
    const sessions = batchesOf(folders, this.root).map(
      (batch) => this.#session(agent, cwd, batch, batch.length > 1 ? "many" : "one").afterReads,
    );
    if (sessions.length > 1) return joinSessions(sessions, (path) => this.real(path));
    return sessions[0] ?? this.launch(agent, cwd);
  }
}
