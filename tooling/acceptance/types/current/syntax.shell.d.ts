export interface Command {
    words: Word[];
    redirections: Redirection[];
    next?: string;
    feeds?: Command;
    isSubstituted: boolean;
}

export interface Redirection {
    operator: string;
    target: string;
}

export declare const SHELL_LIMITS: {
    readonly words: 50000;
    readonly characters: number;
    readonly nesting: 64;
    readonly seconds: 3;
};

export interface ShellOptions {
    cwd: string;
    env?: Readonly<Record<string, string | undefined>>;
    shell?: "bash" | "powershell";
    list?(folder: string): readonly string[] | undefined;
    rootOf?(folder: string): string | undefined;
}

export interface Step {
    words: string[];
    args: string[];
    written: string;
    whole?: string;
    folders: readonly string[];
    assigned: string[];
    files: {
        path: string;
        isWritten: boolean;
    }[];
    input: Stream;
    trees: Tree[];
}

export interface Steps {
    steps: Step[];
    overLimit?: string;
}

interface Stream {
    texts?: string[];
    trees?: Tree[];
    files?: string[];
}

export interface Tree {
    path: string;
    names: string[];
    listedBy?: string[];
}

export interface Word {
    text: string;
    offset: number;
}

export declare function commandsIn(line: string): Command[];

export declare const isInterpreter: (program: string) => boolean;

export declare function launchedBy(words: readonly string[]): string[] | undefined;

export declare function limitMet(line: string, read: () => void): string | undefined;

export declare const programName: (word: string) => string;

export declare function scriptOf(command: readonly Word[]): (Word & {
    direct: boolean;
}) | undefined;

export declare function stepsOf(line: string, options: ShellOptions): Steps;

export declare function unwrapped<T extends {
    text: string;
}>(words: readonly T[]): readonly T[];

export {};
