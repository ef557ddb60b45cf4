import { basename, resolve } from "node:path";
import { allFilesOf, type Catalog, catalogOf } from "@lorewalk/agents/manifests";
import { type Diagnostic, uniqueDiagnostics } from "@lorewalk/core";
import { type Environment, findRepository, type RepositoryLookup } from "@lorewalk/repo-root";
import { diskSource, type Source } from "@lorewalk/source";
import { realFolder } from "@lorewalk/source/internal";
import { loadConfig } from "./config/load.ts";
import type { Config } from "./config/schema.ts";
import { Kept } from "./kept.ts";
import { type Observer, observed } from "./observed.ts";
import type { PluginOptions, Plugins } from "./plugins.ts";
import { userFolder } from "./user-folders.ts";

/** The workspace reads nothing from the process: all that it knows of the machine is here. */
export interface WorkspaceOptions extends PluginOptions {
  /** The user's home. Without one, no user file is read and no snapshot is kept. */
  home?: string;
  env?: Environment;
  now?: () => Date;
  /** Is told what answers are built from, so that those paths can be watched. */
  observer?: Observer;
  /**
   * A text that differs for each build of the program. With it, the workspace's first answer is
   * kept on the disk, if it depends on the repository alone, and is given again until that changes.
   */
  build?: () => string;
}

/** What the answers so far were built from, besides git and the list of the repository's files. */
export interface Inputs {
  /** Nothing was read before this time, by the real clock. */
  since: number;
  /** When each entry that `source` has found had last changed. */
  entries: Map<string, number>;
  /** Something else was read too, or git failed. */
  areUnknown: boolean;
}

/** What the parts of a workspace share. */
export interface Session extends Pick<Kept, "keep" | "follow" | "invalidate"> {
  /** The real path of the folder that was opened. */
  dir: string;
  /** The repository's root, or `dir` outside git. */
  root: string;
  repository: RepositoryLookup;
  home: string | undefined;
  env: Environment;
  /** lorewalk's own folder under `XDG_CACHE_HOME`. */
  cacheDir: string | undefined;
  now: () => Date;
  config: Config;
  /** The built-in agents and the caller's, as data. */
  catalog: Catalog;
  plugins: Plugins;
  /** The disk. Its cache is the workspace's one cache of files. */
  source: Source;
  inputs: Inputs;
  /** The real path of the folder `path`, taken from `dir`. Throws UsageError if there is none. */
  folder(path?: string): string;
  /** Adds the configuration's own diagnostics and drops repeats. Every result goes through it. */
  report(...diagnostics: (readonly Diagnostic[])[]): Diagnostic[];
}

export async function openSession(path: string, options: WorkspaceOptions): Promise<Session> {
  const { home, env = {}, now = () => new Date() } = options;
  const inputs: Inputs = { since: Date.now(), entries: new Map(), areUnknown: false };
  const dir = realFolder(diskSource(), resolve(path));
  const repository = findRepository(dir, { env });
  const root = repository.root ?? dir;
  const plugins: Plugins =
    options.agents?.length || options.rules?.length || options.plugins?.length
      ? (await import("./plugins.ts")).loadPlugins(options)
      : { agents: [], rules: [], diagnostics: [] };
  const catalog = catalogOf(plugins.agents);
  const loaded = await loadConfig(root, {
    agents: catalog.agents.map(({ id }) => id),
    rules: plugins.rules.map(({ id }) => id),
  });
  const disk = diskSource({
    maxBytes: loaded.config.limits?.fileBytes,
    onEntry: options.build && ((entry, time) => inputs.entries.set(entry, time)),
  });
  const source = options.observer ? observed(disk, root, options.observer) : disk;
  const kept = new Kept(disk, root);
  // An agent may take one name both as a file and as its folder.
  const isFault = ({ rule, path }: Diagnostic): boolean =>
    rule !== "not-a-file" ||
    !allFilesOf(catalog).homes.has(basename(path)) ||
    disk.stat(path)?.type !== "directory";
  return {
    dir,
    root,
    repository,
    home,
    env,
    cacheDir: userFolder("CACHE", { home, env }),
    now,
    config: loaded.config,
    catalog,
    plugins,
    source,
    inputs,
    folder: (target = ".") => realFolder(source, resolve(dir, target)),
    report: (...diagnostics) =>
      uniqueDiagnostics(
        [loaded.diagnostics, plugins.diagnostics, ...diagnostics].flat().filter(isFault),
      ),
    keep: (...args) => kept.keep(...args),
    follow: (...args) => kept.follow(...args),
    invalidate: (paths) => kept.invalidate(paths),
  };
}
