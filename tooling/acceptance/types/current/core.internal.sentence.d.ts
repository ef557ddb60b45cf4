export declare const MAX_PLACES = 50;

interface Position {
    line: number;
    column: number;
}

export interface SentencePlace extends Position {
    endLine: number;
    endColumn: number;
}

export declare function sentenceFinder(sentence: string): (text: string) => SentencePlace[];

export {};
