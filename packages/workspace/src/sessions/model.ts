/* What lorewalk's model says of sessions that start in one folder. Many logs ask the same. */
import { basename, dirname } from "node:path";
import { type AgentContext, type ResolveOptions, resolveContext } from "@lorewalk/agents";
import { type Piece, piecesOf, startSession } from "@lorewalk/agents/internal";
import type { ListName } from "@lorewalk/agents/internal/logs";
import { ancestorsOf, isInside, once } from "@lorewalk/core/internal";
import type { Source } from "@lorewalk/source";
import { viewThrough } from "../agents/view.ts";
import type { Session } from "../session.ts";
import { moved, type PlacedLog } from "./logs.ts";

export const listOf = (kind = ""): ListName | undefined =>
  kind === "subagent" ? kind : kind === "skill" || kind === "command" ? "skill" : undefined;

export const sentIn = (context: AgentContext): Piece[] =>
  piecesOf(context).filter(({ fate }) => fate === "sent");

export class Model {
  readonly agent: string;
  readonly source: Source;
  readonly options: ResolveOptions;
  /** The session's folder is still there. If not, this is a start in the nearest one above. */
  readonly isExact: boolean;
  /** The folders with agents' files. */
  readonly folders: readonly string[];
  readonly #checkout: string;
  readonly #reads = new Map<string, Piece[]>();
  readonly #governing = new Map<string, string[]>();

  constructor(session: Session, log: PlacedLog, source: Source, folders: readonly string[]) {
    const directory = moved(log.directory, log.from, log.checkout);
    this.agent = log.agent.id;
    this.source = source;
    this.#checkout = log.checkout;
    this.folders = folders.map((folder) => moved(folder, session.root, log.checkout));
    const cwd = this.#nearest(directory);
    this.isExact = cwd === directory;
    const view = viewThrough(session, source, true);
    this.options = { ...view, root: view.root && log.checkout, cwd };
  }

  #nearest(folder: string): string {
    const there = ancestorsOf(folder).filter((at) => this.source.stat(at)?.type === "directory");
    return there.sort((a, b) => b.length - a.length)[0] ?? this.#checkout;
  }

  real(path: string): string {
    return this.source.realPath(path) ?? path;
  }

  readonly launch = once(() => resolveContext(this.agent, this.options));

  /** A session that reads in every folder. */
  readonly reach = once(() => {
    const explore = [this.options.cwd, ...this.folders].filter((at) =>
      isInside(at, this.options.cwd),
    );
    return resolveContext(this.agent, { ...this.options, explore });
  });

  readonly pieces = once(() => piecesOf(this.reach()));

  #sent(cwd: string, read: string | undefined): Piece[] {
    const session = startSession(this.agent, { ...this.options, cwd, wantsLists: false });
    if (read) session.read(read);
    return sentIn(session.context());
  }

  /** What the agent has once it has read `path`. */
  afterRead(path: string): Piece[] {
    const pieces = this.#reads.get(path) ?? this.#sent(this.options.cwd, path);
    this.#reads.set(path, pieces);
    return pieces;
  }

  /** The repository's files that the agent would have for `path`, from the root or from its folder. */
  governing(path: string): string[] {
    const known = this.#governing.get(path);
    if (known) return known;
    const pieces = [this.#checkout, this.#nearest(dirname(path))].flatMap((cwd) =>
      this.#sent(cwd, path),
    );
    const own = this.real(path);
    const files = [...new Set(pieces.map(({ realPath }) => realPath))].filter(
      (file) => file !== own && isInside(file, this.#checkout),
    );
    this.#governing.set(path, files);
    return files;
  }

  readonly #names = once(() => {
    const { listed, listedOnRead, unlisted } = this.reach();
    // One that only the user may call is in no list, and has the name of its file or folder.
    const manual = unlisted.map(({ path, kind }) => {
      const name = kind === "skill" ? basename(dirname(path)) : basename(path, ".md");
      return { path, kind, name };
    });
    return new Map(
      [...manual, ...listedOnRead, ...listed].map(({ path, kind, name }) => [
        `${listOf(kind)} ${name}`,
        path,
      ]),
    );
  });

  /** The file of a skill, command or sub-agent. A built-in one has none. */
  named(list: ListName, name: string): string | undefined {
    return this.#names().get(`${list} ${name}`);
  }
}
