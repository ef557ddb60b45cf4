import { join, relative } from "node:path";
import type { AgentInfo } from "@lorewalk/agents";
import { ancestorsOf, isInside } from "@lorewalk/core/internal";
import type { CoverageRow } from "@lorewalk/cost";
import type { ContextOptions, ContextResult } from "../agents/index.ts";
import type { GraphResult, ScannedFile } from "../find/types.ts";
import type { Observer } from "../observed.ts";
import type { Session } from "../session.ts";
import type { CoverageOptions } from "./coverage.ts";

export type { CoverageOptions, CoverageRow, Observer };

export interface OverviewApi {
  /** What a long-running viewer needs, and no command prints. */
  overview: {
    agents(): Promise<readonly AgentInfo[]>;
    /** Those that the configuration names, or else that the repository uses. */
    usedAgents(): Promise<readonly string[]>;
    /** The files of a default `scan`. The list is kept while only their text changes. */
    files(): Promise<Pick<ScannedFile, "path" | "kind">[]>;
    /** The default `graph`, from that list. */
    graph(): Promise<GraphResult>;
    /** Every path of the repository, from its root, with `/`. Outside git there are none. */
    paths(): Promise<readonly string[]>;
    /** The line of a settings file that sets a value. */
    settingLine(setting: {
      keys: string[];
      value: unknown;
      origin: string;
    }): Promise<number | undefined>;
    coverage(options: CoverageOptions): Promise<CoverageRow[]>;
    /** A launch as `context` gives it with `repoOnly`, without resolving it again. */
    sharedLaunch(options: Pick<ContextOptions, "dir" | "agent">): Promise<ContextResult>;
    /** The folder whose work a file guides. */
    folderOf(path: string): string;
    /** A file's text, or why there is none. It may be any file: the caller decides what to show. */
    text(path: string): Promise<{ text?: string; problem?: string }>;
    /** An absolute path with its links followed as far as they lead. */
    realPath(path: string): string;
    /** Whether that real path is in the repository. */
    isOwn(path: string): boolean;
    /** A test of whether every clone has a path, and what it leads to. */
    shared(): Promise<(path: string) => boolean>;
    entries(folder: string): { name: string; isFolder: boolean }[] | undefined;
    /** Calls `enter` before reading each folder that a scan of the repository visits below `top`. */
    visitFolders(top: string, enter: (folder: string) => void, signal?: AbortSignal): Promise<void>;
  };
}

export function overviewApi(session: Session, agents: readonly AgentInfo[]): OverviewApi {
  const realPath = (path: string): string => {
    const { source } = session;
    const real = source.realPath(path);
    if (real) return real;
    const existing = ancestorsOf(path).findLast(source.realPath);
    return existing ? join(source.realPath(existing) ?? existing, relative(existing, path)) : path;
  };
  return {
    overview: {
      agents: async () => agents,
      usedAgents: async () => (await import("../survey.ts")).usedAgents(session),
      files: async () => (await (await import("../find/kept.ts")).keptScan(session)).files,
      graph: async () => (await import("../find/graph.ts")).keptGraph(session),
      paths: async () => (await import("../repo-files.ts")).repositoryPaths(session) ?? [],
      settingLine: async (setting) =>
        (await import("@lorewalk/agents/internal")).settingLine(session.source, setting),
      coverage: async (options) => (await import("./coverage.ts")).coverage(session, options),
      sharedLaunch: async (options) =>
        (await import("./coverage.ts")).sharedLaunch(session, options),
      folderOf: (path) => session.catalog.folderOf(path, session.root),
      text: async (path) => (await import("./text.ts")).textOf(session, path),
      realPath,
      isOwn: (path) => isInside(realPath(path), session.root),
      shared: async () => (await import("./text.ts")).sharedTest(session),
      entries: (folder) =>
        session.source
          .list(folder)
          ?.map(({ name, type }) => ({ name, isFolder: type === "directory" })),
      visitFolders: async (...args) => (await import("./visit.ts")).visitFolders(session, ...args),
    },
  };
}
