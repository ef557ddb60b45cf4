export declare function backtracks(pattern: string): boolean;

export declare function expandBraces(patterns: readonly string[]): string[] | undefined;

export declare function globMatcher(glob: string): (path: string) => boolean;

export declare function globPattern(glob: string): string;

export declare const hasWildcard: (glob: string) => boolean;

export declare const isBare: (glob: string) => boolean;

export declare const literalsOf: (glob: string) => string[];

export declare function prefixOf(glob: string): string;

export {};
