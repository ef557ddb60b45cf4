import { AgentId } from "@lorewalk/agents";
import { Cap } from "@lorewalk/agents";
import { Diagnostic } from "@lorewalk/core";
import { Source } from "@lorewalk/source";
import { Verdict } from "@lorewalk/agents";

export interface BudgetOptions extends CostOptions {
    by?: "folder" | "section";
}

export interface BudgetResult {
    rows: BudgetRow[];
    files: CostlyFile[];
    sections?: CostlySection[];
    assumptions: string[];
    tokenizer: "estimate" | "o200k";
    window?: {
        tokens: number;
        usable: number;
    };
    diagnostics: Diagnostic[];
}

export interface BudgetRow {
    directory: string;
    agent: AgentId;
    files: number;
    bytes: number;
    tokens: number;
    listedTokens: number;
    totalTokens: number;
    unknown: number;
    truncated: boolean;
    caps: Cap[];
    share?: number;
    totalShare?: number;
}

export interface ChangeGroup extends Pick<LaunchChange, "agent" | "added" | "removed" | "changed" | "recut"> {
    directories: string[];
    tokens: number;
    listedTokens: number;
    linesLost: number;
}

export interface ChangedLine {
    change: "added" | "removed" | "same";
    text: string;
    moved?: string;
}

export interface Comparison {
    changes: FileChange[];
    tokens: TokenChange[];
    lost: LostText[];
}

interface CostOptions {
    dir?: string;
    agent?: AgentId;
    withPrivate?: boolean;
    exact?: boolean;
    window?: number;
}

export interface CostlyFile {
    path: string;
    tokens: number;
    folders: number;
    agents: AgentId[];
}

export interface CostlySection extends CostlyFile {
    line: number;
    heading: string;
}

export interface CoverageRow {
    path: string;
    from: string;
    reach: (Verdict["loaded"] | "cut")[];
    dropped?: AgentId[];
    verdicts?: Verdict[];
}

export interface DiffOptions extends CostOptions {
    base: string;
    head?: string;
}

export interface DiffResult {
    root: string;
    base: string;
    head: string | null;
    changes: LaunchChange[];
    groups: ChangeGroup[];
    onRead: OnReadChange[];
    tokenizer: "estimate" | "o200k";
    diagnostics: Diagnostic[];
}

export interface FileChange {
    path: string;
    change: "added" | "removed" | "changed" | "renamed";
    from?: string;
    kind: string;
    link?: string;
    unknown?: string;
    hunks: Hunk[];
    tokens: number;
    reach: Reach[];
    reachBefore: Reach[];
}

export interface Hunk {
    line: number;
    lines: ChangedLine[];
}

export interface Inventoried {
    path: string;
    kind: string;
    agents: readonly AgentId[];
    folder: string;
    plugin?: string;
    foundAs: string;
    isLink?: boolean;
    problem?: string;
}

export interface LaunchChange {
    directory: string;
    agent: AgentId;
    added: string[];
    removed: string[];
    changed: string[];
    recut: string[];
    tokensBefore: number;
    tokensAfter: number;
    listedTokensBefore: number;
    listedTokensAfter: number;
    linesLostBefore: number;
    linesLostAfter: number;
}

export interface LostText {
    agents: AgentId[];
    path: string;
    from?: string;
    lines: string[];
    directories: string[];
    reason: string;
}

export interface MeasureOptions {
    source: Source;
    root: string;
    files: readonly string[];
    agents?: readonly AgentId[];
    window?: number;
}

export interface NamedByHook {
    path: string;
    key: string;
    named: readonly string[];
}

export interface OnReadChange {
    agent: AgentId;
    path: string;
    change: "added" | "removed" | "changed";
    tokensBefore: number;
    tokensAfter: number;
}

export interface Reach {
    agents: AgentId[];
    how: "launch" | "on-read" | "on-request" | "listed" | "settings" | "injected" | "run" | "unmodelled";
    directories: string[];
}

export interface TokenChange {
    agents: AgentId[];
    directories: string[];
    least: number;
    most: number;
}

export interface Widening {
    path: string;
    line: number;
    key: string;
    change: "added" | "removed";
    value: string;
}

export declare function measureBudget(options: MeasureOptions): BudgetResult;

export {};
