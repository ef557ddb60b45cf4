import { AgentId } from "@lorewalk/agents";
import { Diagnostic } from "@lorewalk/core";
import { Repository } from "@lorewalk/edits";
import { Source } from "@lorewalk/source";
import { WholeEdit } from "@lorewalk/edits";
import { WithCustomAgents } from "@lorewalk/agents";

export type Account = Pick<SyncGap, "cause" | "reason" | "remedy">;

export interface PlanSyncOptions extends WithCustomAgents {
    source: Source;
    root: string;
    files: readonly string[];
    dir?: string;
    agents?: readonly AgentId[];
    style?: SyncStyle;
    only?: readonly SyncPart[];
    exclude?: readonly string[];
    listFiles?: () => readonly string[] | undefined;
    obstacle?: (path: string) => string | undefined;
    isPrivate?: (path: string) => boolean;
    hasPrivateSkill?: (folder: string) => boolean;
}

export interface SyncChange {
    path: string;
    action: "link" | "import" | "translate" | "set" | "remove";
    reason: string;
    replaces: boolean;
    sources: string[];
    target?: string;
    text?: string;
    diff: string;
}

export interface SyncCost {
    path: string;
    agents: AgentId[];
    tokens: number;
}

export interface SyncDuplicate {
    path: string;
    agent: AgentId;
    directory: string;
    tokens: number;
    sharedWith?: string;
}

export type SyncEdit = WholeEdit & Pick<SyncChange, "action" | "reason" | "sources">;

export interface SyncGap {
    path: string;
    agent: AgentId;
    directory: string;
    kind: "guide" | "import" | "rule" | "skill";
    cause: "below-start" | "above-start"
     | "import-outside"
     | "second-guide" | "cap"
     | "not-read" | "no-rules" | "no-imports"
     | "globs"
     | "switched-off" | "manual" | "private" | "permission" | "agent-specific"
     | "near-copy"
     | "would-warn"
     | "left-out"
     | "other";
    reason: string;
    remedy: string;
}

export interface SyncLeftover {
    path: string;
    agents: AgentId[];
}

export type SyncPart = "links" | "rules" | "skills" | "settings";

export interface SyncPlan {
    style: SyncStyle;
    agents: {
        agent: AgentId;
        before: SyncTally;
        after: SyncTally;
    }[];
    changes: SyncChange[];
    gaps: SyncGap[];
    gapsBefore: SyncGap[];
    duplicates: SyncDuplicate[];
    large: SyncCost[];
    unneeded: SyncLeftover[];
    diagnostics: Diagnostic[];
}

export type SyncStyle = "link" | "import";

export interface SyncTally {
    received: number;
    missed: number;
    duplicatedTokens: number;
    launchTokens: number;
    listedTokens: number;
}

export declare function applySync(repository: Repository & {
    record?: string;
}, changes: readonly SyncChange[]): Diagnostic[];

export declare function planSync(options: PlanSyncOptions): SyncPlan;

export {};
