import { resolve } from "node:path";
import { type Diagnostic, UsageError, uniqueDiagnostics } from "@lorewalk/core";
import { type Environment, findRepository, type RepositoryLookup } from "@lorewalk/repo-root";
import { diskSource, type Source } from "@lorewalk/source";
import { loadConfig } from "./config/load.ts";
import type { Config } from "./config/schema.ts";
import { userFolder } from "./user-folders.ts";

/** The workspace reads nothing from the process: all that it knows of the machine is here. */
export interface WorkspaceOptions {
  /** The user's home. Without one, no user file is read and no snapshot is kept. */
  home?: string;
  env?: Environment;
  now?: () => Date;
}

/** What the parts of a workspace share. */
export interface Session {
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
  /** The disk. Its cache is the workspace's one cache of files. */
  source: Source;
  /** The real path of the folder `path`, taken from `dir`. Throws UsageError if there is none. */
  folder(path?: string): string;
  /** Adds the configuration's own diagnostics and drops repeats. Every result goes through it. */
  report(...diagnostics: (readonly Diagnostic[])[]): Diagnostic[];
  /** Keeps a value that is derived from files, until any file changes. */
  keep<T>(key: string, compute: () => T): T;
  /** Forgets `paths`, or every file. */
  invalidate(paths?: readonly string[]): void;
}

function realFolder(source: Source, path: string): string {
  const type = source.stat(path)?.type;
  if (type === "directory") return source.realPath(path) as string;
  throw new UsageError(`${path} ${type ? "is not a folder" : "does not exist"}.`);
}

export async function openSession(path: string, options: WorkspaceOptions): Promise<Session> {
  const { home, env = {}, now = () => new Date() } = options;
  const dir = realFolder(diskSource(), resolve(path));
  const repository = findRepository(dir, { env });
  const root = repository.root ?? dir;
  const loaded = await loadConfig(root);
  const source = diskSource({ maxBytes: loaded.config.limits?.fileBytes });
  const derived = new Map<string, unknown>();
  return {
    dir,
    root,
    repository,
    home,
    env,
    cacheDir: userFolder("CACHE", { home, env }),
    now,
    config: loaded.config,
    source,
    folder: (target = ".") => realFolder(source, resolve(dir, target)),
    report: (...diagnostics) => uniqueDiagnostics([loaded.diagnostics, ...diagnostics].flat()),
    keep<T>(key: string, compute: () => T): T {
      if (!derived.has(key)) derived.set(key, compute());
      return derived.get(key) as T;
    },
    invalidate(paths) {
      derived.clear();
      for (const changed of paths ?? [undefined]) source.invalidate(changed);
    },
  };
}
