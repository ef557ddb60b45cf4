import { DecodedText } from "@lorewalk/core";
import { Diagnostic } from "@lorewalk/core";
import { Environment } from "@lorewalk/repo-root";
import { Repository } from "@lorewalk/repo-root";

export interface AtomicWriteOptions {
    mode?: number;
    durable?: boolean;
    exclusive?: boolean;
    keepLinks?: boolean;
}

interface DiskOptions extends ReadOptions {
    onEntry?: (path: string, ctimeMs: number) => void;
}

export type EntryType = "file" | "directory" | "link" | "other";

export interface FileInfo {
    type: EntryType;
    size: number;
    id: string;
}

export interface FolderEntry {
    name: string;
    type: EntryType;
}

export type GitRun = {
    ok: true;
    stdout: Buffer;
    stderr: string;
} | {
    ok: false;
    reason: string /** Git itself could not be run. */;
    notRun?: true;
};

interface NameEnds {
    literal: string | undefined;
    head: string;
    tail: string;
}

declare class NameFilter {
    #private;
    constructor(patterns: readonly NameEnds[]);
    get firstBytes(): Readonly<Int32Array>;
    passes(name: string): boolean;
    passesBytes(bytes: Uint8Array, start: number, end: number): boolean;
    passesPath(bytes: Uint8Array, start: number, end: number): boolean;
}

export type Overlay = ReadonlyMap<string, Uint8Array | {
    link: string;
} | null>;

export type Question = Exclude<keyof Source, "invalidate">;

export interface ReadFailure {
    ok: false;
    problem: "missing" | "broken-link" | "directory" | "special" | "too-large" | "unreadable";
    reason: string;
}

export interface ReadOptions {
    maxBytes?: number;
}

export type ReadResult = {
    ok: true;
    bytes: Uint8Array;
    realPath: string;
} | ReadFailure;

export interface RevisionOptions extends ReadOptions {
    env?: Environment;
    onMissing?: (path: string) => void;
    sharesWith?: Source;
}

export interface Source {
    lstat(path: string): FileInfo | undefined;
    stat(path: string): FileInfo | undefined;
    readLink(path: string): string | undefined;
    realPath(path: string): string | undefined;
    list(path: string): readonly FolderEntry[] | undefined;
    read(path: string, options?: ReadOptions): ReadResult;
    invalidate(path?: string): void;
}

type TextFailure = ReadFailure | {
    ok: false;
    problem: "binary";
    reason: string;
};

export type TextResult = (DecodedText & {
    ok: true;
    bytes: Uint8Array;
    realPath: string;
}) | TextFailure;

interface TrackedEntry {
    path: string;
    type: EntryType;
    size: number;
}

export interface TrackedFiles {
    has(path: string): boolean;
    list(): string[];
    select(test?: NameFilter): TrackedEntry[];
    special(): TrackedEntry[];
    problem: string | undefined;
}

export declare function diskSource({ maxBytes, onEntry }?: DiskOptions): Source;

export declare function layerSources(top: Source, bottom: Source, showsThrough: (path: string) => boolean, { maxBytes }?: ReadOptions): Source;

export declare function observedSource(base: Source, onRead: (path: string, question: Question) => void): Source;

export declare function overlaySource(base: Source, edits: Overlay, { maxBytes }?: ReadOptions): Source;

export declare function readFailureDiagnostic(path: string, failure: TextFailure): Diagnostic;

export declare function readText(source: Source, path: string, options?: ReadOptions): TextResult;

export declare function readTrackedFiles(repository: Repository, { env, only }?: {
    env?: Environment;
    only?: NameFilter;
}): TrackedFiles;

export declare function restrictSource(base: Source, keep: (path: string, type: FileInfo["type"]) => boolean, { maxBytes }?: ReadOptions): Source;

export declare function revisionSource({ root, gitDir }: Pick<Repository, "gitDir"> & {
    root: string;
}, revision: string, { env, maxBytes, onMissing, sharesWith }?: RevisionOptions): {
    ok: true;
    source: Source;
} | {
    ok: false;
    reason: string;
};

export declare function writeFileAtomic(named: string, data: string | Uint8Array, { mode, durable, exclusive, keepLinks }?: AtomicWriteOptions): void;

export {};
