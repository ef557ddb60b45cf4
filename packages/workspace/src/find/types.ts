import type { FileKind } from "@lorewalk/agents/manifests";
import type { Diagnostic } from "@lorewalk/core";
import type { Comparison, Strategy, WalkOptions, WalkStats } from "@lorewalk/walker";

export type { FileKind };

export interface ScanOptions
  extends Pick<
    WalkOptions,
    "tracked" | "ignore" | "maxDepth" | "maxDirs" | "strategy" | "workers" | "signal" | "onProgress"
  > {
  dir?: string;
  /** Replaces the default names. */
  names?: readonly string[];
  /** Patterns from `dir`. They replace the default names, unless all only leave out. */
  globs?: readonly string[];
  /** More folder names or globs to skip. */
  exclude?: readonly string[];
  /** Enters all hidden folders. */
  hidden?: boolean;
  /** Whether the snapshot is used and kept. Default: true. */
  cache?: boolean;
  /** Adds what those files lead to: imports, scripts, skills' files, plug-ins' parts, and unknown files. */
  all?: boolean;
}

export interface ScannedFile {
  path: string;
  /** Only `globs` can find an `other`, and only `all` an `import`. */
  kind: FileKind | "import" | "other";
  /** The agents that read a file of this name. `context` says whether one really loads it. */
  agents: readonly string[];
  bytes: number;
  ignored: boolean;
  /** It is listed, reviewed and given the text rules, but when it loads is not modelled. */
  modelled?: false;
}

export interface ScanResult {
  root: string;
  files: ScannedFile[];
  stats: WalkStats;
  diagnostics: Diagnostic[];
}

export interface GraphOptions extends Omit<ScanOptions, "globs" | "tracked" | "all"> {
  /** Lets a repository's files import or link to any file outside it, not only Markdown. */
  allowOutside?: boolean;
}

export interface GraphResult {
  root: string;
  nodes: { path: string }[];
  edges: { from: string; to: string; line: number }[];
  /** Imports that name no file. `target` is the path as written, and `path` where that leads. */
  missing: { from: string; line: number; target: string; path?: string }[];
  /** Closed paths, as `[a, b, a]`. */
  cycles: string[][];
  diagnostics: Diagnostic[];
}

export interface MergeOptions extends GraphOptions {
  order?: "path" | "breadth";
  /** Default: true. */
  global?: boolean;
  /** Default: true. */
  subtree?: boolean;
  /** Leaves out every file that really lies outside the repository. */
  repoOnly?: boolean;
}

export type MergeScope = "global" | "ancestor" | "subtree";

export interface MergeResult {
  /** The files that have a heading in `text`. */
  files: { path: string; scope: MergeScope }[];
  /** The files whose text stands inside another's. */
  imports: { path: string; importedBy: string; line: number }[];
  text: string;
  diagnostics: Diagnostic[];
}

export interface BenchOptions extends Omit<ScanOptions, "cache" | "tracked" | "onProgress"> {
  /** Times ripgrep and fd too, if they are on PATH. */
  peers?: boolean;
  /** Your own strategy, to time beside those that `strategy` chooses. */
  own?: Strategy;
  runs?: number;
  onRun?: (done: number, total: number) => void;
}

/** Another program's times as a whole process, or why it was `skipped`. */
export interface PeerResult {
  peer: string;
  skipped?: string;
  medianMs?: number;
  minMs?: number;
  maxMs?: number;
  /** It has its own rules for hidden folders and links, so the count can differ from lorewalk's. */
  files?: number;
}

export interface BenchResult extends Comparison {
  /** With the `peers` option. */
  peers?: PeerResult[];
  /** The quickest of those that agree. */
  fastest: { strategy: string; workers: number } | undefined;
}

export interface ClearCacheResult {
  directory: string | undefined;
  files: number;
  bytes: number;
  diagnostics: Diagnostic[];
}

export interface FindApi {
  scan(options?: ScanOptions): Promise<ScanResult>;
  merge(options?: MergeOptions): Promise<MergeResult>;
  graph(options?: GraphOptions): Promise<GraphResult>;
  bench(options?: BenchOptions): Promise<BenchResult>;
  clearCache(): Promise<ClearCacheResult>;
}
