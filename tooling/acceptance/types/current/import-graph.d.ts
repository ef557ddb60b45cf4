import { Diagnostic } from "@lorewalk/core";
import * as Graphology from "graphology";
import { LexOptions } from "@lorewalk/syntax/markdown";
import { Source } from "@lorewalk/source";
import { lexMarkdown } from "@lorewalk/syntax/markdown";

export interface FollowOptions {
    source: Source;
    dialect?: ImportDialect;
    home?: string;
    maxHops?: number;
    screen?: (target: string, importer: ImportedFile) => (Pick<Diagnostic, "rule" | "severity" | "message" | "hint"> & {
        allow: boolean;
    }) | undefined;
}

export interface Import {
    start: number;
    end: number;
    line: number;
    column: number;
    target: string;
}

export interface ImportContext {
    path: string;
    realPath: string;
    home: string | undefined;
}

export interface ImportDialect {
    maxHops: number;
    find(text: string): ImportToken[] | undefined;
    resolve(path: string, context: ImportContext): string[];
}

export interface ImportEdge {
    from: string;
    to: string;
    line: number;
}

export interface ImportGraph {
    graph: Graphology.DirectedGraph<{
        realPath: string;
    }, {
        line: number;
    }>;
    edges: ImportEdge[];
    missing: MissingImport[];
    cycles: string[][];
    diagnostics: Diagnostic[];
}

export interface ImportToken {
    start: number;
    readings: readonly {
        path: string;
        end: number;
    }[];
    certain: boolean;
}

export interface ImportedFile {
    path: string;
    realPath: string;
    text: string;
    hops: number;
    importedBy?: string;
    imports: Import[];
}

export interface ImportedFiles {
    missing: MissingImport[];
    files: ReadonlyMap<string, ImportedFile>;
    diagnostics: Diagnostic[];
}

export { LexOptions as LexOptions };

interface MissingImport {
    from: string;
    line: number;
    target: string;
    path?: string;
}

export declare function buildImportGraph(roots: readonly string[], options: FollowOptions): ImportGraph;

export declare function followImports(roots: readonly string[], options: FollowOptions): ImportedFiles;

export { lexMarkdown as lexMarkdown };

export declare const plainDialect: ImportDialect;

export {};
