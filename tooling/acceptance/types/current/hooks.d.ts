import { Diagnostic } from "@lorewalk/core";
import { Environment } from "@lorewalk/repo-root";
import { UsageError } from "@lorewalk/core";

export interface ActionResult {
    passed: boolean;
    message?: string;
    injectedContent?: string;
    modifiedParams?: Record<string, unknown>;
}

export interface AllowList {
    stateOf(file: FileToAllow): AllowState;
    allow(approval: Approval): void;
    revoke(path: string): void;
}

export type AllowState = "allowed" | "changed" | "not-allowed";

export interface Approval {
    path: string;
    hash: string;
    scripts: string[];
}

export interface CheckoutsOptions extends Pick<EngineOptions, "cwd" | "home" | "env" | "now"> {
    point: string;
    event: HookEvent;
    optionsFor(root: string): EngineOptions | Promise<EngineOptions>;
    skipInvalidRoot?: boolean;
    action?: string;
    unreadable?: string;
}

type CommandOptions = Pick<EngineOptions, "env" | "scriptTimeoutMs" | "signal"> & {
    cwd: string;
};

export declare class ConfigValidationError extends UsageError {
    name: string;
    readonly field: string | undefined;
    readonly diagnostics: Diagnostic[];
    constructor({ path, field, diagnostics }: Omit<InvalidFile, "ok">);
}

export interface Conflict {
    type: "duplicate-name" | "overlapping-match";
    hookName?: string;
    message: string;
    sources: string[];
}

export declare const DEFAULT_EXCLUDE: readonly string[];

export interface Discovery {
    configs: {
        path: string;
        config: HooksConfig;
    }[];
    hooks: Hook[];
    conflicts: Conflict[];
    totalHooks: number;
    diagnostics: Diagnostic[];
}

export interface DiscoveryOptions {
    maxDepth?: number;
    exclude?: readonly string[];
    maxBytes?: number;
    cacheDir?: string;
    home?: string;
    env?: Environment;
}

export interface EngineOptions extends DiscoveryOptions {
    allow?: boolean | "root" | ((file: FileToAllow) => boolean | Promise<boolean>);
    summarize?(request: {
        context: HookContext;
        model?: string;
    }): string | Promise<string>;
    notify?(request: {
        message: string;
        context: HookContext;
        target?: string;
    }): unknown;
    print?(line: string): void;
    scriptTimeoutMs?: number;
    patternTimeoutMs?: number;
    cwd?: string;
    now?: () => Date;
    signal?: AbortSignal;
}

export interface Evaluation {
    blocked: boolean;
    decidedBy?: HookResult;
    results: HookResult[];
    skipped: HookOrigin[];
    context: string;
    modifiedParams?: Record<string, unknown>;
    diagnostics: Diagnostic[];
}

export declare const FILE_NAMES: readonly ["HOOKS.yaml", "HOOKS.yml"];

export interface FileToAllow {
    path: string;
    text: string;
    hooks: readonly Hook[];
    workspaceRoot: string;
}

export interface Grant {
    kind: "script" | "inline-script" | "module" | "write" | "inject";
    text: string;
    line: number;
}

export interface Hook {
    point: HookPoint | HookPoint[];
    action: string;
    match?: MatchFilter;
    name?: unknown;
    enabled?: unknown;
    target?: unknown;
    model?: unknown;
    source?: string;
    script?: string;
    lastN?: number;
    injectOutput?: boolean;
    notifyUser?: boolean;
    onFailure?: OnFailure;
    scope?: (typeof SCOPES)[number];
    _source: string;
    _line: number;
}

export interface HookContext extends HookEvent {
    point: HookPoint;
    sessionKey: string;
    timestamp: number;
    traceId: string;
}

export interface HookEvent {
    point?: HookPoint;
    sessionKey?: string;
    timestamp?: number | string;
    topicId?: string | number;
    prompt?: string;
    toolName?: string;
    toolAliases?: string[];
    toolArgs?: Record<string, unknown>;
    response?: string;
    subagentLabel?: string;
    cronJob?: string;
    heartbeatMeta?: unknown;
    raw?: unknown;
    traceId?: string;
    cwd?: string;
    chatId?: string | number;
    sender?: string;
}

export interface HookOrigin {
    action: string;
    name?: string;
    _source: string;
    _line: number;
}

export type HookPoint = (typeof POINTS)[number];

export interface HookResult extends ActionResult, HookOrigin {
    duration: number;
}

export interface HookTest {
    name: string;
    passed: boolean;
    reason?: string;
    _source: string;
    _line: number;
}

export interface HooksConfig {
    version: string;
    scope?: (typeof SCOPES)[number];
    defaults?: {
        model?: string;
        notificationTarget?: string;
        onFailure?: OnFailure;
    };
    hooks: Hook[];
}

export interface Inspection extends Discovery {
    invalidRoot: boolean;
    files: (FileToAllow & {
        grants: Grant[];
    })[];
}

interface InvalidFile {
    ok: false;
    path: string;
    field?: string;
    isBinary?: boolean;
    diagnostics: [Diagnostic, ...Diagnostic[]];
}

export declare class LifecycleGateEngine {
    #private;
    constructor(options?: EngineOptions);
    loadConfig(path: string): Promise<HooksConfig>;
    loadConfigWithDiscovery(rootConfigPath: string | undefined, workspaceRoot: string): Promise<Discovery>;
    reloadConfig(): Promise<HooksConfig | undefined>;
    getConfig(): HooksConfig | undefined;
    execute(point: HookPoint, context?: HookEvent): Promise<HookResult[]>;
    evaluate(point: HookPoint, event?: HookEvent): Promise<Evaluation>;
}

export interface MatchFilter {
    tool?: string | string[];
    paths?: string | string[];
    commandPattern?: string;
    topicId?: string | number;
    isSubAgent?: boolean;
    sessionPattern?: string;
    custom?: string;
}

export interface OnFailure {
    action: (typeof POLICIES)[number];
    retries?: number;
    notifyUser?: boolean;
    message?: string;
}

export declare const POINTS: readonly ["turn:pre", "turn:post", "turn:tool:pre", "turn:tool:post", "subagent:pre", "subagent:post", "subagent:tool:pre", "subagent:tool:post", "subagent:spawn:pre", "heartbeat:pre", "heartbeat:post", "cron:pre", "cron:post", "agent:error"];

declare const POLICIES: readonly ["block", "retry", "notify", "continue"];

declare const SCOPES: readonly ["workspace", "folder"];

export declare function approvalOf(file: FileToAllow): Approval;

export declare const clearParseCache: (cacheDir: string) => void;

export declare function evaluateInCheckouts(start: string, { point, event, optionsFor, cwd, home, env, now, ...choices }: CheckoutsOptions): Promise<Evaluation>;

export declare function inspectHooks(workspace: string, options?: DiscoveryOptions & {
    check?: boolean;
}): Promise<Inspection>;

export declare function notifyWith(command: string, options: CommandOptions): EngineOptions["notify"];

export declare function openAllowList(folder: string): AllowList;

export declare function summarizeWith(command: string, options: CommandOptions): EngineOptions["summarize"];

export declare function testHooks(workspace: string, options?: EngineOptions): Promise<{
    tests: HookTest[];
    diagnostics: Diagnostic[];
}>;

export {};
