import { Source } from "@lorewalk/source";

export interface Arrival<Entry> {
    realPath: string;
    entry: Entry;
    importedBy: string | undefined;
    share: number;
}

export interface Change {
    path: string;
    before: Content | undefined;
    after: Content | undefined;
    diff: string;
}

export type Content = Uint8Array | {
    link: string;
};

export type Edit = WholeEdit | {
    path: string;
    kind: "edit";
    edits: Replacement[];
};

export interface Failure {
    path: string;
    cause: "changed" | "no-links" | "other";
    reason: string;
}

export interface Journal {
    root: string;
    record: string;
}

export interface Replacement {
    line: number;
    column: number;
    remove: string;
    insert: string;
}

export interface Repository {
    source: Source;
    root: string;
}

interface Sent {
    realPath: string;
    inline?: true;
    globs?: readonly string[];
    cut?: {
        keptBytes: number;
        totalBytes: number;
    };
    importedBy?: string;
    inlined?: readonly {
        realPath: string;
        importedBy?: string;
    }[];
}

export type Shares<Id> = ReadonlyMap<Id, number>;

export interface Undone {
    changes: Change[];
    edited: string[];
    failures: Failure[];
}

export type WholeEdit = {
    path: string;
} & ({
    kind: "create";
    text: string;
} | {
    kind: "link";
    target: string;
} | {
    kind: "remove";
});

interface Write extends Omit<Change, "diff"> {
    mode?: number;
    needsEarlier?: boolean;
}

export declare function applyChanges(root: string, changes: readonly Write[], mayGo?: (folder: string) => boolean): Failure[];

export declare function applyUndoably({ root, record }: Journal, changes: readonly Write[]): Failure[];

export declare function arrivalsOf<Entry extends Sent>(session: {
    launch: readonly Entry[];
    onRead: readonly Entry[];
}): Arrival<Entry>[];

export declare function endOf({ line, column, remove }: Replacement): {
    line: number;
    column: number;
};

export declare function isWritable({ source, root }: Repository, path: string): boolean;

export declare function nearestAbove(source: Source, path: string): string;

export declare function planEdits(repository: Repository, edits: readonly Edit[]): Change[];

export declare function previewOf(source: Source, changes: Iterable<Change | WholeEdit>): Source;

export declare function sharesOf<Id>(arrivals: readonly Arrival<unknown>[], idsOf: (realPath: string) => Iterable<Id>): Shares<Id>;

export declare function textsLost<Id>(before: Shares<Id>, after: Shares<Id>): Id[];

export declare function undoLastRun({ root, record }: Journal, { dryRun }?: {
    dryRun?: boolean | undefined;
}): Undone | undefined;

export {};
