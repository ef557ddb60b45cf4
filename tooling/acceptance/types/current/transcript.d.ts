export interface Event {
    role: "user" | "assistant" | "compaction" | "other";
    text: string;
    tools: ToolUse[];
    size: number;
    tokens?: number;
    session?: string;
    isSubAgent: boolean;
    isGenerated: boolean;
    row: Row;
}

export interface Line {
    text: string | undefined;
    start: number;
    end: number;
    complete: boolean;
}

export declare const MAX_LINE_BYTES: number;

export type Row = Record<string, unknown>;

export interface ToolUse {
    name: string;
    input: Row;
}

export declare class TranscriptFile {
    #private;
    readonly path: string;
    readonly size: number;
    readonly modified: number;
    readonly isJson: boolean;
    constructor(path: string);
    close(): void;
    endsAt(offset: number): Buffer;
    lines(from: number): Generator<Line>;
}

export declare function eventOf(row: Row): Event;

export declare function rowOf(line: string): Row | undefined;

export declare function rowsOf(path: string): Generator<Row | undefined>;

export {};
