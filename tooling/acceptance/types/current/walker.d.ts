import { Diagnostic } from "@lorewalk/core";
import { Environment } from "@lorewalk/repo-root";
import { Source } from "@lorewalk/source";

export interface Comparison {
    results: ContenderResult[];
    runs: number;
    directories: number;
    diagnostics: Diagnostic[];
}

export type Contender = Required<Pick<WalkOptions, "strategy">> & Pick<WalkOptions, "workers">;

export interface ContenderResult {
    strategy: string;
    workers: number;
    ranAs: string;
    medianMs: number;
    minMs: number;
    maxMs: number;
    foldersPerSecond: number;
    files: number;
    agrees: boolean;
}

export interface Folder {
    readonly path: string;
}

export interface FolderEntry {
    name: string;
    isFile(): boolean;
    isDirectory(): boolean;
    isSymbolicLink(): boolean;
}

export interface FoundFile {
    path: string;
    folder: string;
    name: string;
    bytes: number;
    ignored: boolean;
    isDirectory?: true;
}

export interface GitView {
    isIgnored(path: string, isFolder: boolean): boolean;
    isTracked(path: string): boolean;
    trackedFiles(): string[];
    outerRules(): string;
}

export interface Strategy {
    name: string;
    run(job: WalkJob): Promise<void>;
}

export type StrategyName = "auto" | "sync" | "async" | "parallel" | "native" | "git";

export interface StreamOptions extends WalkOptions {
    onDiagnostic?: (diagnostic: Diagnostic) => void;
}

export interface WalkJob {
    readonly start: readonly Folder[];
    readonly workers: number | undefined;
    visit(folder: Folder, entries?: readonly FolderEntry[]): Folder[];
    pause(): Promise<void>;
}

export interface WalkOptions {
    names?: readonly string[];
    globs?: readonly string[];
    type?: "file" | "directory" | "any";
    tracked?: boolean;
    exclude?: readonly string[];
    excludeUnlessTracked?: readonly string[];
    ignore?: boolean;
    hidden?: boolean | readonly string[];
    followLinks?: boolean | ((link: {
        path: string;
        target: string;
    }) => boolean);
    maxDepth?: number;
    maxDirs?: number;
    strategy?: StrategyName | Strategy;
    workers?: number;
    cacheDir?: string;
    home?: string;
    env?: Environment;
    signal?: AbortSignal;
    onProgress?: (progress: {
        directories: number;
    }) => void;
}

export interface WalkResult {
    files: FoundFile[];
    diagnostics: Diagnostic[];
    stats: WalkStats;
}

export interface WalkStats {
    directories: number;
    strategy: string;
    workers: number;
    cached: boolean;
    truncated: boolean;
}

export declare function clearSnapshots(cacheDir: string): {
    files: number;
    bytes: number;
};

export declare function compareStrategies(dir: string, contenders: readonly Contender[], options: Omit<WalkOptions, "strategy" | "workers" | "cacheDir" | "onProgress"> & {
    runs?: number;
    onRun?: (done: number, total: number) => void;
}): Promise<Comparison>;

export declare function openGitView(dir: string, { home, env, source, }?: {
    home?: string;
    env?: Environment;
    source?: Source;
}): GitView;

export declare function walk(dir: string, options: WalkOptions): Promise<WalkResult>;

export declare function walkSource(source: Source, dir: string, options: Omit<WalkOptions, "strategy" | "workers" | "cacheDir" | "tracked">): Promise<WalkResult>;

export declare function walkStream(dir: string, options: StreamOptions): AsyncGenerator<FoundFile>;

export declare function walkSync(dir: string, options: WalkOptions): WalkResult;

export {};
