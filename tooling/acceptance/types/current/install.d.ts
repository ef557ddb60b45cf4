import { AgentId } from "@lorewalk/agents";
import { AllowState } from "@lorewalk/hooks";
import { CheckoutsOptions } from "@lorewalk/hooks";
import { Diagnostic } from "@lorewalk/core";
import { Discovery } from "@lorewalk/hooks";
import { Environment } from "@lorewalk/repo-root";
import { Evaluation } from "@lorewalk/hooks";
import { Grant } from "@lorewalk/hooks";
import { Manifest } from "@lorewalk/agents/manifests";
import { Memory } from "@lorewalk/memory";
import { RepositoryLookup } from "@lorewalk/repo-root";
import { Source } from "@lorewalk/source";

export interface AdapterOptions {
    event: Record<string, unknown>;
    unreadable?: string;
    signal?: AbortSignal;
    without?: readonly InstallPart[];
    print?(line: string): void;
}

export interface AgentStatus {
    agent: AgentId;
    inUse: boolean;
    unshared?: string;
    installed: boolean;
    path?: string;
    reason?: string;
    guards: GuardStatus[];
}

export interface AnswerOptions extends AdapterOptions {
    agent: AgentId;
}

export interface CheckedHooks extends Discovery {
    root: string;
    trust: {
        path: string;
        state: AllowState;
        grants: Grant[];
    }[];
}

export interface DoctorResult {
    allLive: boolean;
    agents: AgentStatus[];
    diagnostics: Diagnostic[];
}

export interface GuardStatus {
    name: string;
    live: boolean;
    reason?: string;
    blocks: boolean;
    unshared?: string;
    _source: string;
    _line: number;
}

export interface Host extends Place {
    root: string;
    source: Source;
    memory: HostMemory;
    recallNotes?: number;
    hooks: {
        check(): Promise<CheckedHooks>;
        run(options: Omit<CheckoutsOptions, "optionsFor"> & {
            modelCommand?: string;
            notifyCommand?: string;
            print?(line: string): void;
            signal?: AbortSignal;
        }): Promise<Evaluation>;
    };
    scan(options: {
        maxDirs: number;
        cache: false;
    }): Promise<{
        files: readonly {
            path: string;
            kind: string;
            agents: readonly string[];
        }[];
        stats: {
            truncated?: unknown;
        };
    }>;
}

export type HostMemory = Pick<Memory, "resetSession" | "getState" | "index"> & {
    [Name in "recall" | "extract" | "summarize" | "consolidate"]: Targeted<Name>;
};

export interface InstallOptions extends UninstallOptions {
    command: readonly string[];
    without?: readonly InstallPart[];
    with?: readonly "guards"[];
}

export type InstallPart = "instructions" | "index" | "state" | "recall" | "guards" | "extract" | "summary" | "consolidate";

export interface InstallResult {
    agent: AgentId;
    path?: string;
    changed: boolean;
    diff: string;
    changes: {
        path: string;
        diff: string;
    }[];
    instructions?: string;
    diagnostics: Diagnostic[];
}

export interface Place {
    dir: string;
    repository: RepositoryLookup;
    home: string | undefined;
    env: Environment;
    agents?: readonly Manifest[];
    platform?: NodeJS.Platform;
}

type Targeted<Name extends keyof Memory> = (options: Parameters<Memory[Name]>[0] & {
    dir?: string;
    modelCommand?: false;
    signal?: AbortSignal;
}) => ReturnType<Memory[Name]>;

export interface UninstallOptions {
    agent: AgentId;
    dir?: string;
    scope?: "local" | "project" | "user";
    dryRun?: boolean;
}

export declare function answer(host: Host, options: AnswerOptions): Promise<object>;

export declare function doctor(host: Host, inUse?: readonly string[]): Promise<DoctorResult>;

export declare function install(place: Place, options: InstallOptions): Promise<InstallResult>;

export declare function installAll(host: Host, used: readonly string[], options: Omit<InstallOptions, "agent">): Promise<InstallResult[]>;

export declare function uninstall(place: Place, options: UninstallOptions): Promise<InstallResult>;

export {};
