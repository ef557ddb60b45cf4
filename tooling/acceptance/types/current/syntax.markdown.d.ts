import * as Marked from "marked";

export type Block = {
    line: number;
    endLine: number;
} & ({
    type: "front-matter" | "paragraph" | "comment" | "rule";
} | {
    type: "heading";
    depth: number;
    text: string;
} | {
    type: "code";
    fence: Fence;
} | {
    type: "list" | "item" | "quote";
    children: Block[];
});

export interface Fence {
    line: number;
    language: string;
    mark: string;
    isClosed: boolean;
}

export interface LexOptions {
    inlineWhere?: (blockText: string) => boolean;
    htmlWhere?: (rest: string) => boolean;
}

export interface Line {
    text: string;
    number: number;
    kind: "prose" | "code" | "other";
    heading: string;
    isHeading: boolean;
    fence?: Fence;
}

export declare const MAX_LINE = 8000;

export interface Section {
    heading: string;
    depth: number;
    line: number;
    endLine: number;
}

export interface Span {
    text: string;
    column: number;
}

export type Token = Marked.Token;

export declare const blocksOf: (key: {
    text: string;
}) => Block[] | undefined;

export declare const codeSpansIn: (line: string) => Span[];

export declare function lexMarkdown(text: string, options?: LexOptions): Token[] | undefined;

export declare const linesOf: (key: {
    text: string;
}) => Line[];

export declare const linksIn: (line: string) => Span[];

export declare function sectionsOf(document: {
    text: string;
}): Section[];

export declare function targetsIn(line: string): Span[];

export declare const withReplaced: (line: string, spans: readonly (Span & {
    insert: string;
})[]) => string;

export {};
