import { Agent } from "@lorewalk/agents/internal";
import { AgentId } from "@lorewalk/agents";
import { Diagnostic } from "@lorewalk/core";
import { Edit } from "@lorewalk/edits";
import { Surveyor } from "@lorewalk/agents/internal";

export interface Addition {
    to: Destination;
    text: string;
    imports: number[];
    pointer: string | undefined;
}

export interface Destination {
    path: string;
    folder: string;
    globs?: readonly string[];
    head?: string;
}

interface Passage extends Span {
    path: string;
    heading: string;
    tokens: number;
}

export type Place = {
    folders: readonly string[];
} | {
    globs: readonly string[];
    name?: string;
};

export interface Span {
    line: number;
    endLine: number;
}

export interface SplitAgent {
    agent: AgentId;
    before: {
        launchTokens: number;
    };
    after: {
        launchTokens: number;
    };
    pointedTo: string[];
    folders: {
        directory: string;
        before: number;
        after: number;
    }[];
}

export interface SplitChoices {
    only?: readonly string[];
    move?: readonly string[];
}

export interface SplitDraft {
    edits: Edit[];
    additions: Addition[];
}

export interface SplitEvidence {
    kind: "path" | "package" | "command" | "symbol" | "folder-name" | "file-type" | "choice";
    text: string;
}

export interface SplitFailure {
    to: string;
    cause: "lost" | "repeated" | "cap" | "check";
    excess?: number;
    text?: string;
    reason: string;
}

export interface SplitInput {
    surveyor: Surveyor;
    files: readonly string[];
    agents: readonly AgentId[];
    listFiles(): readonly string[];
    readSource(route: string, maxBytes: number): Uint8Array | undefined;
    obstacle(folder: string, path: string): string | undefined;
    file?: string;
}

export interface SplitMove extends Passage {
    to: string;
    laterHeadings: string[];
    globs?: readonly string[];
    evidence: SplitEvidence[];
}

export interface SplitSuggestion extends Passage {
    kind: "move" | "skill" | "import" | "duplicate";
    reason: string;
}

export declare class Splitter {
    #private;
    readonly diagnostics: Diagnostic[];
    readonly from: string;
    constructor(input: SplitInput, choices?: SplitChoices);
    get agents(): AgentId[];
    get paths(): string[];
    moves(): SplitMove[];
    draft(): SplitDraft;
    reroute(failures: readonly SplitFailure[]): boolean;
    drop(failures: readonly SplitFailure[]): void;
    suggestions(): SplitSuggestion[];
}

export interface Trial {
    before: Surveyor;
    after: Surveyor;
    from: string;
    additions: readonly Addition[];
}

export declare function costsOf({ agents, files }: SplitInput, { before, after, from, additions }: Trial): SplitAgent[];

export declare const prove: (input: SplitInput, trial: Trial) => SplitFailure[];

export declare const tokensIn: (view: Surveyor, agent: AgentId, folder: string) => number;

export declare function whyFixed({ surveyor: { root }, obstacle }: SplitInput, { syncKeys }: Agent): string;

export {};
