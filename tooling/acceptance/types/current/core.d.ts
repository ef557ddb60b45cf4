export interface DecodedText {
    text: string;
    encoding: Encoding;
    bom: boolean;
    newline: "\n" | "\r\n" | "\r";
    binary: boolean;
    doubtful?: boolean;
}

export interface Diagnostic {
    rule: string;
    severity: Severity;
    path: string;
    line?: number;
    column?: number;
    message: string;
    hint?: string;
}

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

export interface FrontMatter {
    yaml: string | undefined;
    body: string;
    bodyLine: number;
}

export declare const LIMITS: {
    readonly fileBytes: number;
    readonly outputBytes: number;
    readonly importHops: 5;
    readonly nesting: 100;
    readonly yamlAliases: 100;
};

export interface ParseFailure extends Position {
    ok: false;
    message: string;
}

export interface ParsedYaml {
    ok: true;
    value: unknown;
    lineOf(path: readonly (string | number)[]): number;
}

export interface Position {
    line: number;
    column: number;
}

export interface Secret {
    kind: string;
    start: number;
    end: number;
}

export type Severity = "error" | "warning" | "info";

export declare class UsageError extends Error {
    name: string;
    readonly code?: "not-found";
    constructor(message?: string, options?: ErrorOptions & {
        code?: "not-found";
    });
}

interface YamlOptions {
    duplicateKeys?: "error" | "last-wins";
    maxNesting?: number;
    maxAliases?: number;
}

export declare function decodeText(bytes: Uint8Array): DecodedText;

export declare function encodeText(text: string, { encoding, bom, newline }: Pick<DecodedText, "encoding" | "bom" | "newline">): Uint8Array;

export declare function estimateTokens(text: string): number;

export declare function findSecrets(text: string): Secret[];

export declare function parseJson(text: string, { maxNesting }?: {
    maxNesting?: number;
}): {
    ok: true;
    value: unknown;
} | ParseFailure;

export declare function parseYaml(text: string, options?: YamlOptions): ParsedYaml | ParseFailure;

export declare function printable(text: string, { multiline }?: {
    multiline?: boolean | undefined;
}): string;

export declare function redactSecrets(text: string): {
    text: string;
    secrets: Secret[];
};

export declare function splitFrontMatter(text: string): FrontMatter;

export declare function uniqueDiagnostics(diagnostics: Iterable<Diagnostic>): Diagnostic[];

export declare const usableWindow: (windowTokens: number) => number;

export {};
