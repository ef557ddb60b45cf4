import { Diagnostic } from "@lorewalk/core";
import { Environment } from "@lorewalk/repo-root";

interface ActOptions {
    name: string;
    result?: Result;
    lesson?: string;
    prevention?: readonly string[];
    paths?: readonly string[];
}

interface AddOptions extends Partial<NoteFields> {
    name: string;
    body: string;
    team?: boolean;
    append?: boolean;
    supersedes?: string | readonly string[];
}

interface Archive {
    format: typeof FORMAT;
    version: number;
    files: Record<string, string>;
}

declare const BLANK: {
    name: string;
    hypothesis: string;
    criteria: string[];
    risks: string[];
    trials: string[];
    errors: string[];
    solutions: string[];
    outcomes: string[];
    result: Result | "";
};

interface ConsolidateOptions {
    force?: boolean;
    dryRun?: boolean;
    session?: string;
    requested?: Date;
}

interface Consolidated extends Omit<Plan, "changes"> {
    ran: boolean;
    reason?: string;
    flagged: Flagged[];
}

export interface ContextSwitch {
    changed: boolean;
    context: RepositoryContext;
    diagnostics: Diagnostic[];
}

type Cycle = typeof BLANK;

interface CycleResult {
    cycle: Cycle;
    path: string;
    redactions: number;
}

interface ExtractOptions {
    transcript: string;
    session?: string;
    every?: number;
}

interface Extracted {
    saved: string[];
    turns: number;
    skipped: number;
    reason?: string;
}

declare const FORMAT = "lorewalk-memory";

interface FileChange {
    file: string;
    before?: string;
    after?: string;
}

interface Flagged {
    name: string;
    missing: string[];
}

interface ImportOptions {
    archive: string | Archive;
    overwrite?: boolean;
}

declare const LOCAL_SCOPES: readonly ["private", "team", "patterns", "mistakes", "decisions"];

interface ListedNote {
    name: string;
    path: string;
    type: string;
    description: string;
    modified: string;
    scope: Scope;
    paths: string[];
}

interface LoadedIndex {
    path: string;
    text: string;
    truncated: false | "lines" | "bytes" | "both";
    lines: number;
    bytes: number;
}

export declare const MEMORY_LIMITS: {
    noteBytes: number;
    indexLines: number;
    indexBytes: number;
    recallNotes: number;
    recallLines: number;
    recallBytes: number;
    sessionBytes: number;
    versions: number;
    extractEveryTurns: number;
    consolidateHours: number;
    consolidateSessions: number;
    summaryFirstTokens: number;
    summaryEveryTokens: number;
    contextWindow: number;
    cleanDays: number;
};

export type Memory = ReturnType<typeof openMemory>;

export declare class MemoryError extends Error {
    name: string;
}

export type MemoryLimits = typeof MEMORY_LIMITS;

export interface MemoryLocation {
    directory: string;
    base?: string;
    backup?: string;
    layout?: "lorewalk" | "agent";
    worktree?: string;
    worktreeGitDir?: string;
    root?: string;
    folders?: Partial<Record<TrackedScope, string>>;
    shared?: string;
}

export interface MemoryOptions extends MemoryLocation {
    limits?: Partial<MemoryLimits>;
    model?: ModelCommand;
    env?: Environment;
    now?: () => Date;
}

export interface ModelCommand {
    command: string;
    cwd?: string;
    env?: Environment;
    timeoutSeconds?: number;
    signal?: AbortSignal;
}

interface NameOptions {
    name: string;
    team?: boolean;
}

interface NoteFields {
    name: string;
    description: string;
    type: string;
    paths: string[];
    body: string;
}

interface Plan {
    changes: FileChange[];
    folded: {
        entry: string;
        into: string;
    }[];
    merged: {
        name: string;
        into: string;
    }[];
    pruned: string[];
}

interface RecallOptions {
    query: string;
    session?: string;
    files?: readonly string[];
    global?: boolean;
    maxCharacters?: number;
    maxBytes?: number;
}

interface Recalled {
    notes: RecalledNote[];
    sessionBytes: number;
}

interface RecalledNote {
    name: string;
    path: string;
    scope: Scope;
    text: string;
    truncated: boolean;
}

export interface RepositoryContext {
    root: string;
    memory: Memory;
    state: WorkState;
}

export declare class RepositoryContextManager {
    #private;
    constructor(options?: {
        home?: string;
        env?: Environment;
    });
    get current(): RepositoryContext | undefined;
    switchTo(dir: string): Promise<ContextSwitch>;
    save(): Promise<{
        diagnostics: Diagnostic[];
    }>;
}

interface RestoreOptions extends Partial<NameOptions> {
    version?: number;
}

type Result = "success" | "failure";

interface Saved {
    name: string;
    path: string;
    redactions: number;
}

type Scope = "private" | TrackedScope | "global";

interface StateChange {
    set?: WorkState;
    unset?: readonly string[];
    clear?: boolean;
}

interface Status {
    directory: string;
    backup: string;
    version: number;
    vanished: boolean;
    notes: Record<(typeof LOCAL_SCOPES)[number], number>;
    index: Omit<LoadedIndex, "text"> & {
        maxLines: number;
        maxBytes: number;
    };
    logs: number;
    cycles: string[];
    consolidation: {
        last: string | null;
        sessions: number;
        due: boolean;
    };
}

interface Summary {
    session: string;
    updated: boolean;
    reason?: string;
    tokens?: number;
    path: string;
    text: string;
}

interface SummaryOptions {
    transcript?: string;
    session?: string;
    window?: number;
    force?: boolean;
}

export type TrackedScope = "team" | "patterns" | "mistakes" | "decisions";

interface Version {
    version: number;
    saved: string;
    text: string;
}

export type WorkState = Record<string, unknown>;

export declare function locateMemory(dir: string, { home, env }?: {
    home?: string;
    env?: Environment;
}): MemoryLocation;

export declare function openMemory(options: MemoryOptions): {
    add: (options: AddOptions) => Promise<Saved & {
        replaced: boolean;
        superseded?: string[];
    } & {
        diagnostics: Diagnostic[];
    }>;
    remove: (args_0: NameOptions) => Promise<{
        name: string;
        path: string;
    } & {
        diagnostics: Diagnostic[];
    }>;
    promote: (args_0: {
        name: string;
    }) => Promise<Saved & {
        diagnostics: Diagnostic[];
    }>;
    list: (args_0?: {
        all?: boolean;
    } | undefined) => Promise<{
        directory: string;
        notes: ListedNote[];
    } & {
        diagnostics: Diagnostic[];
    }>;
    show: (options: NameOptions) => Promise<{
        name: string;
        path: string;
        scope: Scope;
        text: string;
    } & {
        diagnostics: Diagnostic[];
    }>;
    index: () => Promise<LoadedIndex & {
        diagnostics: Diagnostic[];
    }>;
    log: (args_0: {
        text: string;
    }) => Promise<{
        path: string;
        redactions: number;
    } & {
        diagnostics: Diagnostic[];
    }>;
    recall: (options: RecallOptions) => Promise<Recalled & {
        diagnostics: Diagnostic[];
    }>;
    resetSession: (args_0: {
        session: string;
    }) => Promise<object & {
        diagnostics: Diagnostic[];
    }>;
    getState: (args_0?: {
        key?: string;
    } | undefined) => Promise<{
        state: WorkState;
    } & {
        diagnostics: Diagnostic[];
    }>;
    updateState: (args_0: StateChange) => Promise<{
        state: WorkState;
        redactions: number;
    } & {
        diagnostics: Diagnostic[];
    }>;
    status: () => Promise<Status & {
        diagnostics: Diagnostic[];
    }>;
    history: (options: NameOptions) => Promise<{
        name: string;
        versions: Version[];
    } & {
        diagnostics: Diagnostic[];
    }>;
    restore: (args_0?: RestoreOptions | undefined) => Promise<{
        restored: string[];
    } & {
        diagnostics: Diagnostic[];
    }>;
    export: () => Promise<Archive & {
        diagnostics: Diagnostic[];
    }>;
    import: (args_0: ImportOptions) => Promise<{
        imported: string[];
        redactions: number;
    } & {
        diagnostics: Diagnostic[];
    }>;
    extract: (options: ExtractOptions) => Promise<Extracted & {
        diagnostics: Diagnostic[];
    }>;
    summarize: (options: SummaryOptions) => Promise<Summary & {
        diagnostics: Diagnostic[];
    }>;
    consolidate: (options?: ConsolidateOptions | undefined) => Promise<Consolidated & {
        diagnostics: Diagnostic[];
    }>;
    undoConsolidation: () => Promise<{
        undone: boolean;
        reverted: string[];
    } & {
        diagnostics: Diagnostic[];
    }>;
    clean: (args_0?: {
        dryRun?: boolean;
    } | undefined) => Promise<{
        removed: string[];
    } & {
        diagnostics: Diagnostic[];
    }>;
    plan: (args_0: {
        name: string;
    } & Partial<Pick<{
        criteria: string[];
        risks: string[];
        trials: string[];
        errors: string[];
        solutions: string[];
        outcomes: string[];
    }, "criteria" | "risks">> & {
        hypothesis: string;
    }) => Promise<CycleResult & {
        diagnostics: Diagnostic[];
    }>;
    do: (args_0: {
        name: string;
    } & Partial<Pick<{
        criteria: string[];
        risks: string[];
        trials: string[];
        errors: string[];
        solutions: string[];
        outcomes: string[];
    }, "errors" | "solutions" | "trials">>) => Promise<CycleResult & {
        diagnostics: Diagnostic[];
    }>;
    check: (args_0: {
        name: string;
    } & Partial<Pick<{
        criteria: string[];
        risks: string[];
        trials: string[];
        errors: string[];
        solutions: string[];
        outcomes: string[];
    }, "outcomes">> & {
        result?: Result;
    }) => Promise<CycleResult & {
        diagnostics: Diagnostic[];
    }>;
    act: (options: ActOptions) => Promise<Saved & {
        result: Result;
    } & {
        diagnostics: Diagnostic[];
    }>;
    decide: (options: {
        title: string;
        body: string;
        paths?: readonly string[];
    }) => Promise<Saved & {
        diagnostics: Diagnostic[];
    }>;
    share: (args_0: {
        name: string;
    }) => Promise<Saved & {
        stack: string[];
    } & {
        diagnostics: Diagnostic[];
    }>;
};

export {};
