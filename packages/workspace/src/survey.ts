import type { AgentId } from "@lorewalk/agents";
import { type AgentView, agentsInUse, Surveyor } from "@lorewalk/agents/internal";
import { allFilesOf } from "@lorewalk/agents/manifests";
import type { Diagnostic } from "@lorewalk/core";
import { comparePaths, isInside, relativePosix } from "@lorewalk/core/internal";
import { overlaySource, type Source } from "@lorewalk/source";
import { agentView } from "./agents/view.ts";
import { keptWalk } from "./kept-walk.ts";
import { realPlace } from "./real-place.ts";
import { type FileSearch, repositoryFiles, repositoryPaths } from "./repo-files.ts";
import type { Session } from "./session.ts";

export interface SurveyOptions {
  /** A real folder to search too, although a walk from the root may skip it. */
  dir?: string;
  withPrivate?: boolean;
  /** Text that stands in for a file's, by its path. The file need not exist. */
  overlay?: Readonly<Record<string, string>>;
  /** The model's context window, in tokens. */
  window?: number;
  /** Outside git, the workspace's folder counts as a repository's root. */
  asRepository?: boolean;
}

/** The repository as it is now. Use it before the next `await`: the surveyor is shared. */
export interface OpenSurvey {
  surveyor: Surveyor;
  /** What the surveyor reads, as it is without one. */
  view: AgentView;
  /** The agents' files, and those with nearly their names. */
  files: readonly string[];
  /** Every path, from the root. */
  listFiles(): readonly string[] | undefined;
  diagnostics: Diagnostic[];
}

/** One surveyor, and the unsaved texts that it was last shown. */
class LiveSurvey {
  readonly surveyor: Surveyor;
  readonly #session: Session;
  readonly #unsaved = new Map<string, Buffer>();
  #overlaid: { base: Source; source: Source } | undefined;
  /** The lists that the surveyor's index of all paths was made from. */
  #indexed: { saved: readonly string[] | undefined; added: string } | undefined;

  constructor(session: Session, view: AgentView) {
    this.#session = session;
    this.surveyor = new Surveyor(session.root, view);
  }

  /** Adds the paths whose unsaved text differs from last time to `changed`. */
  #withOverlay(
    base: Source,
    overlay: Readonly<Record<string, string>>,
    changed: Set<string>,
  ): Source {
    const unsaved = this.#unsaved;
    const texts = new Map(
      Object.entries(overlay).map(([path, text]) => [realPlace(this.#session, path), text]),
    );
    const paths = new Set([...texts.keys(), ...unsaved.keys()]);
    const isTyping = changed.size === 0 && paths.size === texts.size && paths.size === unsaved.size;
    // While only the texts change, the view keeps all else that it has looked up.
    if (!isTyping || this.#overlaid?.base !== base) this.#overlaid = undefined;
    for (const path of paths) {
      const text = texts.get(path);
      const bytes = text === undefined ? undefined : Buffer.from(text);
      if (bytes && unsaved.get(path)?.equals(bytes)) continue;
      if (bytes) unsaved.set(path, bytes);
      else unsaved.delete(path);
      changed.add(path);
      this.#overlaid?.source.invalidate(path);
    }
    if (unsaved.size === 0) return base;
    const limits = { maxBytes: this.#session.config.limits?.fileBytes };
    this.#overlaid ??= {
      base,
      source: overlaySource({ ...base, invalidate() {} }, unsaved, limits),
    };
    return this.#overlaid.source;
  }

  /** Brings the surveyor up to date, and says which files only the overlay has. */
  update(base: Source, onDisk: readonly string[], overlay: Readonly<Record<string, string>> = {}) {
    const { memo, root } = this.surveyor;
    const changed = new Set(onDisk);
    const source = this.#withOverlay(base, overlay, changed);
    memo.update(source, changed);
    const added = [...this.#unsaved.keys()].filter(
      (path) => isInside(path, root) && !base.lstat(path),
    );
    const lists = () => ({ saved: repositoryPaths(this.#session), added: added.join("\0") });
    const [was, is] = [this.#indexed, this.#indexed && lists()];
    if (was?.saved !== is?.saved || was?.added !== is?.added) {
      memo.layoutChanged();
      this.#indexed = undefined;
    }
    const listFiles = (): readonly string[] | undefined => {
      this.#indexed = lists();
      return this.#indexed.saved?.concat(added.map((path) => relativePosix(root, path)));
    };
    return { source, added, listFiles };
  }
}

type Updated = { live: LiveSurvey } & ReturnType<LiveSurvey["update"]>;

/** The agents' files, and those with nearly their names. */
export const agentFileSearch = ({ catalog }: Session): FileSearch => ({
  names: [...allFilesOf(catalog).names, ...catalog.nearNames],
  hidden: catalog.folders,
});

function findFiles(session: Session, { dir = session.root, withPrivate = false }: SurveyOptions) {
  return keptWalk(session, `agents' files ${withPrivate} ${dir}`, () =>
    repositoryFiles(session, { ...agentFileSearch(session), dir, withPrivate }),
  );
}

/** The one way in which commands come by the repository's files, and what agents make of them. */
export async function openSurvey(session: Session, options: SurveyOptions): Promise<OpenSurvey> {
  const { withPrivate = false, asRepository } = options;
  const found = await findFiles(session, options);
  const seen = await agentView(session, !withPrivate);
  const view = { window: options.window, ...seen, root: asRepository ? session.root : seen.root };
  const { live, source, added, listFiles } = session.follow<Updated>(
    `survey ${withPrivate} ${view.root} ${view.window}`,
    (last, changed) => {
      const live = (changed && last?.live) || new LiveSurvey(session, view);
      return { live, ...live.update(view.source, changed ?? [], options.overlay) };
    },
  );
  const { surveyor } = live;
  const isAgents = (path: string): boolean => {
    const [{ catalog }, name] = [surveyor, surveyor.name(path)];
    return allFilesOf(catalog).matching(name).length > 0 || catalog.nearMiss(name) !== undefined;
  };
  const more = added.filter(isAgents);
  const files = more.length > 0 ? [...found.files, ...more].sort(comparePaths) : found.files;
  return { surveyor, view: { ...view, source }, files, listFiles, diagnostics: found.diagnostics };
}

/** The agents that the configuration names, or else those whose own files are there. */
export async function usedAgents(session: Session): Promise<readonly AgentId[]> {
  if (session.config.agents) return session.config.agents;
  const { surveyor, files } = await openSurvey(session, {});
  return agentsInUse(
    surveyor,
    files.map((path) => surveyor.file(path)),
  );
}
