import { AdapterOptions } from "@lorewalk/install";
import { AgentContext } from "@lorewalk/agents";
import { AgentDefinition } from "@lorewalk/agents";
import { AgentFlags } from "@lorewalk/agents";
import { AgentId } from "@lorewalk/agents";
import { AgentInfo } from "@lorewalk/agents";
import { AgentStatus } from "@lorewalk/install";
import { AllowState } from "@lorewalk/hooks";
import { AnswerOptions } from "@lorewalk/install";
import { AuditItem } from "@lorewalk/checks";
import { AuditKind } from "@lorewalk/agents/manifests";
import { BudgetOptions } from "@lorewalk/cost";
import { BudgetResult } from "@lorewalk/cost";
import { BudgetRow } from "@lorewalk/cost";
import { Cap } from "@lorewalk/agents";
import { Catalog } from "@lorewalk/agents/manifests";
import { ChangeGroup } from "@lorewalk/cost";
import { ChangedLine } from "@lorewalk/cost";
import { CheckReport } from "@lorewalk/checks";
import { CheckoutsOptions } from "@lorewalk/hooks";
import { ClaudeHook } from "@lorewalk/agents";
import { ClaudeSettings } from "@lorewalk/agents";
import { Comparison } from "@lorewalk/walker";
import { Comparison as Comparison2 } from "@lorewalk/cost";
import { CostlyFile } from "@lorewalk/cost";
import { CostlySection } from "@lorewalk/cost";
import { CoverageRow } from "@lorewalk/cost";
import { CustomAgent } from "@lorewalk/agents";
import { CustomRule } from "@lorewalk/checks";
import { Cut } from "@lorewalk/agents";
import { Diagnostic } from "@lorewalk/core";
import { DiffOptions } from "@lorewalk/cost";
import { DiffResult } from "@lorewalk/cost";
import { Discovery } from "@lorewalk/hooks";
import { DoctorResult } from "@lorewalk/install";
import { Entry } from "@lorewalk/agents";
import { Environment } from "@lorewalk/repo-root";
import { Evaluation } from "@lorewalk/hooks";
import { FileChange } from "@lorewalk/cost";
import { FileKind } from "@lorewalk/agents/manifests";
import { Finding } from "@lorewalk/checks";
import { Grant } from "@lorewalk/hooks";
import { GuardStatus } from "@lorewalk/install";
import { Hook } from "@lorewalk/hooks";
import { HookEvent } from "@lorewalk/hooks";
import { HookResult } from "@lorewalk/hooks";
import { HookTest } from "@lorewalk/hooks";
import { Hunk } from "@lorewalk/cost";
import { InstallOptions } from "@lorewalk/install";
import { InstallPart } from "@lorewalk/install";
import { InstallResult } from "@lorewalk/install";
import { LaunchChange } from "@lorewalk/cost";
import { Listed } from "@lorewalk/agents";
import { LostText } from "@lorewalk/cost";
import { Memory } from "@lorewalk/memory";
import { Omission } from "@lorewalk/agents";
import { OnReadChange } from "@lorewalk/cost";
import { Place } from "@lorewalk/agents";
import { Reach } from "@lorewalk/cost";
import { RepositoryLookup } from "@lorewalk/repo-root";
import { Risk } from "@lorewalk/checks";
import { SensitiveItem } from "@lorewalk/checks";
import { Source } from "@lorewalk/source";
import { SplitAgent } from "@lorewalk/split";
import { SplitChoices } from "@lorewalk/split";
import { SplitEvidence } from "@lorewalk/split";
import { SplitFailure } from "@lorewalk/split";
import { SplitMove } from "@lorewalk/split";
import { SplitSuggestion } from "@lorewalk/split";
import { Strategy } from "@lorewalk/walker";
import { Stripped } from "@lorewalk/agents";
import { SyncChange } from "@lorewalk/sync";
import { SyncCost } from "@lorewalk/sync";
import { SyncDuplicate } from "@lorewalk/sync";
import { SyncGap } from "@lorewalk/sync";
import { SyncLeftover } from "@lorewalk/sync";
import { SyncPart } from "@lorewalk/sync";
import { SyncPlan } from "@lorewalk/sync";
import { SyncStyle } from "@lorewalk/sync";
import { SyncTally } from "@lorewalk/sync";
import { TokenChange } from "@lorewalk/cost";
import { UninstallOptions } from "@lorewalk/install";
import { UnknownFile } from "@lorewalk/checks";
import { Unlisted } from "@lorewalk/agents";
import { Verdict } from "@lorewalk/agents";
import { WalkOptions } from "@lorewalk/walker";
import { WalkStats } from "@lorewalk/walker";
import { Widening } from "@lorewalk/cost";
import * as v from "valibot";

export { AdapterOptions as AdapterOptions };

export { AgentId as AgentId };

export { AgentInfo as AgentInfo };

export { AgentStatus as AgentStatus };

export interface AgentSummary {
    agent: AgentId;
    name: string;
    launchTokens: number;
    listedTokens: number;
    unknown: number;
    costliest?: {
        directory: string;
        launchTokens: number;
    };
    cutIn: number;
}

export interface AgentsApi {
    context(options?: ContextOptions): Promise<ContextResult>;
    contexts(options?: Omit<ContextOptions, "agent">): Promise<ContextsResult>;
    why(options: WhyOptions): Promise<WhyResult>;
    whyText(options: TextOptions): Promise<TextResult>;
    settings(options?: SettingsOptions): Promise<SettingsResult>;
}

export { AnswerOptions as AnswerOptions };

export interface AuditApi {
    audit(options?: AuditOptions): Promise<AuditResult>;
}

export { AuditItem as AuditItem };

export { AuditKind as AuditKind };

export interface AuditOptions {
    dir?: string;
    withPrivate?: boolean;
}

export interface AuditResult {
    root: string;
    items: AuditItem[];
    unknown: UnknownFile[];
    files: number;
    agentNames: Record<string, string>;
    diagnostics: Diagnostic[];
}

export interface BenchOptions extends Omit<ScanOptions, "cache" | "tracked" | "onProgress"> {
    peers?: boolean;
    own?: Strategy;
    runs?: number;
    onRun?: (done: number, total: number) => void;
}

export interface BenchResult extends Comparison {
    peers?: PeerResult[];
    fastest: {
        strategy: string;
        workers: number;
    } | undefined;
}

export { BudgetOptions as BudgetOptions };

export { BudgetResult as BudgetResult };

export { BudgetRow as BudgetRow };

export { Cap as Cap };

type CatchUp<T> = (last: T | undefined, changed: readonly string[] | undefined) => T;

export { ChangeGroup as ChangeGroup };

export { ChangedLine as ChangedLine };

export interface CheckApi {
    check(options?: CheckOptions): Promise<CheckResult>;
}

export interface CheckOptions {
    dir?: string;
    files?: readonly string[];
    overlay?: Readonly<Record<string, string>>;
    since?: string;
    agents?: readonly AgentId[];
    withPrivate?: boolean;
    parity?: boolean;
    maxTokens?: number;
    maxTotalTokens?: number;
    maxWarnings?: number;
    skipSymbols?: boolean;
    baseline?: string | false;
    updateBaseline?: boolean;
    fix?: boolean | "dry-run";
}

export interface CheckResult {
    root: string;
    agents: readonly AgentId[];
    files: number;
    unmodelled?: CheckReport["unmodelled"];
    passed: boolean;
    counts: {
        error: number;
        warning: number;
        info: number;
    };
    maxWarnings?: number;
    since?: string;
    baseline?: {
        path: string;
        accepted: number;
        written: boolean;
    };
    fixes?: FixResult[];
    withoutHistory?: HistoryLack;
    diagnostics: Finding[];
}

export { ClaudeHook as ClaudeHook };

export interface ClearCacheResult {
    directory: string | undefined;
    files: number;
    bytes: number;
    diagnostics: Diagnostic[];
}

export interface Completions {
    replaces: number;
    items: {
        label: string;
        kind: "file" | "folder" | "key";
        detail?: string;
    }[];
}

export type Config = v.InferOutput<ReturnType<typeof configSchemaFor>>;

export interface ContextOptions extends StartOptions {
    dir?: string;
    agent?: AgentId;
    read?: readonly string[];
    exact?: boolean;
}

export interface ContextResult extends AgentContext, Omit<AgentInfo, "id"> {
    subagent?: string;
    tokenizer: "estimate" | "o200k";
    notCounted: string[];
    totals: Record<"launch" | "onRead" | "listed" | "listedOnRead", {
        files: number;
        bytes: number;
        tokens: number;
    }>;
}

export interface ContextsResult {
    agent: "all";
    directory: string;
    agents: ContextResult[];
    diagnostics: Diagnostic[];
}

export interface CostApi {
    budget(options?: BudgetOptions): Promise<BudgetResult>;
    diff(options: DiffOptions): Promise<DiffResult>;
}

export { CostlyFile as CostlyFile };

export { CostlySection as CostlySection };

export interface CoverageOptions {
    files: readonly string[];
    from?: string;
    repoOnly?: boolean;
    explain?: boolean;
}

export { CoverageRow as CoverageRow };

export interface Cursor {
    path: string;
    text: string;
    offset: number;
}

export { Cut as Cut };

export { DiffOptions as DiffOptions };

export { DiffResult as DiffResult };

export interface Difference {
    path: string;
    kind: "missing" | "unexpected" | "early" | "text";
    reason: string;
    explanation?: string;
}

export { DoctorResult as DoctorResult };

export interface EditorApi {
    editor: {
        inspect(options: EditorOptions): Promise<Inspection>;
        definition(cursor: Cursor): Promise<{
            path: string;
            isFolder: boolean;
        } | undefined>;
        complete(cursor: Cursor): Promise<Completions>;
    };
}

export interface EditorOptions {
    path: string;
    overlay?: Readonly<Record<string, string>>;
}

export { Entry as Entry };

export { FileChange as FileChange };

export { FileKind as FileKind };

export interface FileUse {
    path: string;
    kind: FileKind | "import";
    sessions: number;
    inferred: number;
    uses: number;
    tokens: number;
}

export interface FindApi {
    scan(options?: ScanOptions): Promise<ScanResult>;
    merge(options?: MergeOptions): Promise<MergeResult>;
    graph(options?: GraphOptions): Promise<GraphResult>;
    bench(options?: BenchOptions): Promise<BenchResult>;
    clearCache(): Promise<ClearCacheResult>;
}

export { Finding as Finding };

export interface FixResult {
    path: string;
    descriptions: string[];
    diff: string;
    applied: boolean;
}

export interface GraphOptions extends Omit<ScanOptions, "globs" | "tracked" | "all"> {
    allowOutside?: boolean;
}

export interface GraphResult {
    root: string;
    nodes: {
        path: string;
    }[];
    edges: {
        from: string;
        to: string;
        line: number;
    }[];
    missing: {
        from: string;
        line: number;
        target: string;
        path?: string;
    }[];
    cycles: string[][];
    diagnostics: Diagnostic[];
}

export { GuardStatus as GuardStatus };

export interface HistoryLack {
    cause: "shallow" | "partial" | "failed";
    reason: string;
}

export { Hook as Hook };

export { HookEvent as HookEvent };

export { HookResult as HookResult };

export { HookTest as HookTest };

export interface HooksAllowOptions extends HooksOptions {
    revoke?: boolean;
    confirm?(files: HooksAllowResult["files"]): boolean | Promise<boolean>;
}

export interface HooksAllowResult {
    allowed: string[];
    revoked: string[];
    files: {
        path: string;
        grants: Grant[];
        scripts: string[];
    }[];
    diagnostics: Diagnostic[];
}

export interface HooksApi {
    hooks: {
        list(options?: HooksOptions): Promise<HooksListResult>;
        check(options?: HooksOptions): Promise<HooksListResult>;
        run(options: HooksRunOptions): Promise<HooksRunResult>;
        test(options?: HooksTestOptions): Promise<HooksTestResult>;
        allow(options?: HooksAllowOptions): Promise<HooksAllowResult>;
    };
}

export interface HooksListResult extends Discovery {
    root: string;
    invalidRoot: boolean;
    trust: HooksTrust[];
}

export interface HooksOptions {
    dir?: string;
    maxDepth?: number;
    exclude?: readonly string[];
}

export interface HooksRunOptions extends HooksOptions, Pick<CheckoutsOptions, "skipInvalidRoot" | "action" | "unreadable"> {
    point: string;
    event?: HookEvent;
    modelCommand?: string;
    notifyCommand?: string;
    timeoutMs?: number;
    print?(line: string): void;
    signal?: AbortSignal;
}

export type HooksRunResult = Evaluation;

export type HooksTestOptions = HooksOptions & Pick<HooksRunOptions, "timeoutMs" | "signal">;

export interface HooksTestResult {
    tests: HookTest[];
    diagnostics: Diagnostic[];
}

export interface HooksTrust {
    path: string;
    state: AllowState;
    grants: Grant[];
}

export { Hunk as Hunk };

export interface InitChange {
    path: string;
    reason: string;
}

export interface InitOptions {
    from?: string;
    fallback: string;
    dryRun?: boolean;
}

export interface InitResult {
    root: string;
    changes: InitChange[];
    kept: string[];
    applied: boolean;
    from?: string;
    todo: string[];
    diagnostics: Diagnostic[];
}

interface Inputs {
    since: number;
    entries: Map<string, number>;
    areUnknown: boolean;
}

export interface Inspection {
    isAgents: boolean;
    readers: Readers[];
    unsent: Unsent[];
}

export interface InstallApi {
    install(options: InstallOptions): Promise<InstallResult>;
    installAll(options: Omit<InstallOptions, "agent">): Promise<InstallResult[]>;
    uninstall(options: UninstallOptions): Promise<InstallResult>;
    doctor(options?: {
        dir?: string;
    }): Promise<DoctorResult>;
    answer(options: AnswerOptions): Promise<object>;
}

export { InstallOptions as InstallOptions };

export { InstallPart as InstallPart };

export { InstallResult as InstallResult };

declare class Kept {
    #private;
    constructor(disk: Source, root: string);
    keep<T>(key: string, compute: () => T, onEdit?: OnEdit<T>): T;
    follow<T>(key: string, catchUp: CatchUp<T>): T;
    invalidate(changed?: readonly string[]): void;
}

interface KnownIds {
    agents: readonly string[];
    rules: readonly string[];
}

export { LaunchChange as LaunchChange };

export { Listed as Listed };

export interface LoggedSession extends SessionHead {
    loaded: {
        path: string;
        when: "launch" | "on-read";
        inferred?: true;
        subagent?: string;
    }[];
    differences: Difference[];
    subagents: string[];
    compactions: number;
    skippedRows: number;
}

export { LostText as LostText };

export interface MemoryApi {
    memory: {
        [Name in keyof Memory]: Method<Name>;
    };
}

export interface MemoryTarget {
    dir?: string;
    store?: string;
    modelCommand?: string | false;
    modelTimeoutSeconds?: number;
    signal?: AbortSignal;
}

export interface MergeOptions extends GraphOptions {
    order?: "path" | "breadth";
    global?: boolean;
    subtree?: boolean;
    repoOnly?: boolean;
}

export interface MergeResult {
    files: {
        path: string;
        scope: MergeScope;
    }[];
    imports: {
        path: string;
        importedBy: string;
        line: number;
    }[];
    text: string;
    diagnostics: Diagnostic[];
}

export type MergeScope = "global" | "ancestor" | "subtree";

type Method<Name extends keyof Memory> = Memory[Name] extends (...args: infer Args) => infer Result ? [] extends Args ? (options?: (Args extends [] ? unknown : NonNullable<Args[0]>) & MemoryTarget) => Result : (options: Args[0] & MemoryTarget) => Result : never;

export interface NextStep {
    command: string;
    reason: string;
}

export type Observer = (folder: string, name?: string) => void;

export { Omission as Omission };

interface OnEdit<T> {
    lists?(value: T, path: string): boolean;
    view?(value: T): Source;
}

export { OnReadChange as OnReadChange };

export interface OverviewApi {
    overview: {
        agents(): Promise<readonly AgentInfo[]>;
        usedAgents(): Promise<readonly string[]>;
        files(): Promise<Pick<ScannedFile, "path" | "kind">[]>;
        graph(): Promise<GraphResult>;
        paths(): Promise<readonly string[]>;
        settingLine(setting: {
            keys: string[];
            value: unknown;
            origin: string;
        }): Promise<number | undefined>;
        coverage(options: CoverageOptions): Promise<CoverageRow[]>;
        sharedLaunch(options: Pick<ContextOptions, "dir" | "agent">): Promise<ContextResult>;
        folderOf(path: string): string;
        text(path: string): Promise<{
            text?: string;
            problem?: string;
        }>;
        realPath(path: string): string;
        isOwn(path: string): boolean;
        shared(): Promise<(path: string) => boolean>;
        entries(folder: string): {
            name: string;
            isFolder: boolean;
        }[] | undefined;
        visitFolders(top: string, enter: (folder: string) => void, signal?: AbortSignal): Promise<void>;
    };
}

export interface PeerResult {
    peer: string;
    skipped?: string;
    medianMs?: number;
    minMs?: number;
    maxMs?: number;
    files?: number;
}

export { Place as Place };

interface PluginOptions {
    agents?: readonly AgentDefinition[];
    rules?: readonly CustomRule[];
    plugins?: readonly string[];
}

interface Plugins {
    agents: readonly CustomAgent[];
    rules: readonly CustomRule[];
    diagnostics: Diagnostic[];
}

export { Reach as Reach };

export interface Readers {
    agents: AgentId[];
    how: "launch" | "on-read" | "listed" | "settings";
    folders: number;
    tokens: number;
}

export interface ReviewApi {
    review(options: ReviewOptions): Promise<ReviewResult>;
}

export interface ReviewOptions extends Pick<CheckOptions, "agents" | "maxTokens" | "maxTotalTokens" | "maxWarnings" | "baseline"> {
    base: string;
    head?: string;
    failOn?: readonly AuditKind[];
}

export interface ReviewResult extends Comparison2, Pick<CheckResult, "root" | "passed" | "counts" | "diagnostics"> {
    base: string;
    head: string | null;
    verdict: "fail" | "attention" | "pass";
    sensitive: SensitiveItem[];
    permissions: Widening[];
    markdown: string;
}

export { Risk as Risk };

export interface ScanOptions extends Pick<WalkOptions, "tracked" | "ignore" | "maxDepth" | "maxDirs" | "strategy" | "workers" | "signal" | "onProgress"> {
    dir?: string;
    names?: readonly string[];
    globs?: readonly string[];
    exclude?: readonly string[];
    hidden?: boolean;
    cache?: boolean;
    all?: boolean;
}

export interface ScanResult {
    root: string;
    files: ScannedFile[];
    stats: WalkStats;
    diagnostics: Diagnostic[];
}

export interface ScannedFile {
    path: string;
    kind: FileKind | "import" | "other";
    agents: readonly string[];
    bytes: number;
    ignored: boolean;
    modelled?: false;
}

export { SensitiveItem as SensitiveItem };

interface Session extends Pick<Kept, "keep" | "follow" | "invalidate"> {
    dir: string;
    root: string;
    repository: RepositoryLookup;
    home: string | undefined;
    env: Environment;
    cacheDir: string | undefined;
    now: () => Date;
    config: Config;
    catalog: Catalog;
    plugins: Plugins;
    source: Source;
    inputs: Inputs;
    folder(path?: string): string;
    report(...diagnostics: (readonly Diagnostic[])[]): Diagnostic[];
}

export interface SessionHead {
    id: string;
    agent: AgentId;
    version: string | null;
    directory: string;
    started: string;
    log: string;
}

export interface SessionsApi {
    sessions(options?: SessionsOptions): Promise<SessionsResult>;
}

export interface SessionsOptions {
    since?: string;
    agents?: readonly AgentId[];
    logs?: readonly string[];
}

export interface SessionsResult {
    root: string;
    since: string | null;
    agents: AgentId[];
    sessions: LoggedSession[];
    starts: {
        directory: string;
        sessions: number;
    }[];
    files: FileUse[];
    neverUsed: string[];
    neverLoaded: string[];
    edits: {
        total: number;
        uninstructed: number;
        missed: {
            path: string;
            edits: number;
            sessions: number;
        }[];
    };
    differences: (Difference & Pick<SessionHead, "agent" | "version"> & {
        sessions: number;
    })[];
    skippedRows: number;
    diagnostics: Diagnostic[];
}

export interface SettingsOptions extends Pick<StartOptions, "repoOnly" | "settingsFile" | "settingSources"> {
    dir?: string;
    showSecrets?: boolean;
}

export type SettingsResult = ClaudeSettings;

export { SplitAgent as SplitAgent };

export interface SplitApi {
    split(options?: SplitOptions): Promise<SplitResult>;
    splitSaving(options?: Pick<SplitOptions, "agents">): Promise<SplitSaving>;
    undoSplit(options?: {
        dryRun?: boolean;
    }): Promise<UndoResult>;
}

export interface SplitChange {
    path: string;
    action: "edit" | "create" | "share" | "set";
    diff: string;
}

export { SplitEvidence as SplitEvidence };

export { SplitFailure as SplitFailure };

export { SplitMove as SplitMove };

export interface SplitOptions extends SplitChoices {
    file?: string;
    agents?: readonly AgentId[];
    write?: boolean;
}

export interface SplitResult {
    root: string;
    moves: SplitMove[];
    suggestions: SplitSuggestion[];
    agents: SplitAgent[];
    changes: SplitChange[];
    proof: {
        passed: boolean;
        failures: SplitFailure[];
    };
    applied: boolean;
    diagnostics: Diagnostic[];
}

export interface SplitSaving {
    tokens: number;
    moves: number;
}

export { SplitSuggestion as SplitSuggestion };

export interface StartApi {
    status(options?: StatusOptions): Promise<StatusResult>;
    init(options: InitOptions): Promise<InitResult>;
}

interface StartOptions extends AgentFlags {
    repoOnly?: boolean;
}

export interface StatusOptions {
    dir?: string;
    onStep?: (step: string) => void;
}

export interface StatusResult extends Pick<CheckResult, "root" | "files" | "counts" | "baseline" | "withoutHistory"> {
    directory: string;
    agents: AgentSummary[];
    problems: (Finding & {
        count: number;
    })[];
    audit: {
        counts: Record<AuditKind, number>;
        runs: {
            label: string;
            count: number;
        }[];
        risky: AuditItem[];
        unknown: number;
    };
    unmodelled: NonNullable<CheckResult["unmodelled"]>;
    next: NextStep[];
    diagnostics: Diagnostic[];
}

export { Stripped as Stripped };

export interface SyncApi {
    sync(options?: SyncOptions): Promise<SyncResult>;
    undoSync(options?: {
        dryRun?: boolean;
    }): Promise<UndoResult>;
}

export { SyncChange as SyncChange };

export { SyncCost as SyncCost };

export { SyncDuplicate as SyncDuplicate };

export { SyncGap as SyncGap };

export { SyncLeftover as SyncLeftover };

export interface SyncOptions {
    dir?: string;
    agents?: readonly AgentId[];
    style?: SyncStyle;
    only?: readonly SyncPart[];
    exclude?: readonly string[];
    dryRun?: boolean;
}

export { SyncPart as SyncPart };

export interface SyncResult extends SyncPlan {
    root: string;
    applied: boolean;
}

export { SyncStyle as SyncStyle };

export { SyncTally as SyncTally };

export interface TextOptions extends Omit<WhyOptions, "file" | "line"> {
    text: string;
    signal?: AbortSignal;
}

export interface TextResult {
    session?: SessionHead;
    directory: string;
    matches: {
        path: string;
        line: number;
        endLine: number;
        verdicts: Verdict[];
    }[];
    total: number;
    diagnostics: Diagnostic[];
}

export { TokenChange as TokenChange };

export interface UndoResult {
    root: string;
    found: boolean;
    changes: {
        path: string;
        action: "remove" | "restore";
        diff: string;
    }[];
    edited: string[];
    applied: boolean;
    diagnostics: Diagnostic[];
}

export { UninstallOptions as UninstallOptions };

export { UnknownFile as UnknownFile };

export { Unlisted as Unlisted };

export interface Unsent {
    line: number;
    column: number;
    endLine?: number;
    endColumn?: number;
    reason: string;
}

export { Verdict as Verdict };

export interface WhyOptions extends StartOptions {
    file: string;
    line?: number;
    read?: readonly string[];
    from?: string;
    agent?: AgentId;
    session?: string;
}

export interface WhyResult {
    session?: SessionHead;
    file: string;
    line?: number;
    exists: boolean;
    directory: string;
    verdicts: Verdict[];
    diagnostics: Diagnostic[];
}

export { Widening as Widening };

export interface Workspace extends Pick<Session, "dir" | "root" | "repository" | "config" | "invalidate">, StartApi, FindApi, AgentsApi, SessionsApi, AuditApi, CheckApi, CostApi, SyncApi, SplitApi, ReviewApi, HooksApi, MemoryApi, OverviewApi, EditorApi, InstallApi {
    agents: readonly AgentInfo[];
}

export interface WorkspaceOptions extends PluginOptions {
    home?: string;
    env?: Environment;
    now?: () => Date;
    observer?: Observer;
    build?: () => string;
}

declare const configSchemaFor: (ids: KnownIds) => v.StrictObjectSchema<{
    readonly agents: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.PicklistSchema<readonly string[], undefined>, undefined>, v.DescriptionAction<string[], string>]>, undefined>;
    readonly check: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
        readonly rules: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
            [k: string]: v.OptionalSchema<v.PicklistSchema<["error", "warning", "info", "off"], undefined>, undefined>;
        }, undefined>, v.DescriptionAction<{
            [x: string]: "error" | "info" | "off" | "warning" | undefined;
            [x: number]: "error" | "info" | "off" | "warning" | undefined;
        }, string>]>, undefined>;
        readonly overrides: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.StrictObjectSchema<{
            readonly paths: v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, undefined>;
            readonly rules: v.StrictObjectSchema<{
                [k: string]: v.OptionalSchema<v.PicklistSchema<["error", "warning", "info", "off"], undefined>, undefined>;
            }, undefined>;
        }, undefined>, undefined>, v.DescriptionAction<{
            paths: string[];
            rules: {
                [x: string]: "error" | "info" | "off" | "warning" | undefined;
                [x: number]: "error" | "info" | "off" | "warning" | undefined;
            };
        }[], string>]>, undefined>;
        readonly maxTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly maxTotalTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly maxWarnings: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly baseline: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
    }, undefined>, v.DescriptionAction<{
        rules?: {
            [x: string]: "error" | "info" | "off" | "warning" | undefined;
            [x: number]: "error" | "info" | "off" | "warning" | undefined;
        } | undefined;
        overrides?: {
            paths: string[];
            rules: {
                [x: string]: "error" | "info" | "off" | "warning" | undefined;
                [x: number]: "error" | "info" | "off" | "warning" | undefined;
            };
        }[] | undefined;
        maxTokens?: number | undefined;
        maxTotalTokens?: number | undefined;
        maxWarnings?: number | undefined;
        baseline?: string | undefined;
    }, string>]>, undefined>;
    readonly walk: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
        readonly exclude: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, undefined>, v.DescriptionAction<string[], string>]>, undefined>;
        readonly excludeUnlessTracked: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, undefined>, v.DescriptionAction<string[], string>]>, undefined>;
        readonly hidden: v.OptionalSchema<v.SchemaWithPipe<readonly [v.BooleanSchema<undefined>, v.DescriptionAction<boolean, string>]>, undefined>;
        readonly maxDepth: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly maxDirs: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
    }, undefined>, v.DescriptionAction<{
        exclude?: string[] | undefined;
        excludeUnlessTracked?: string[] | undefined;
        hidden?: boolean | undefined;
        maxDepth?: number | undefined;
        maxDirs?: number | undefined;
    }, string>]>, undefined>;
    readonly limits: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
        readonly fileBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly outputBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly importHops: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
    }, undefined>, v.DescriptionAction<{
        fileBytes?: number | undefined;
        outputBytes?: number | undefined;
        importHops?: number | undefined;
    }, string>]>, undefined>;
    readonly hooks: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
        readonly maxDepth: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly exclude: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, undefined>, v.DescriptionAction<string[], string>]>, undefined>;
    }, undefined>, v.DescriptionAction<{
        maxDepth?: number | undefined;
        exclude?: string[] | undefined;
    }, string>]>, undefined>;
    readonly memory: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
        readonly folders: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
            readonly team: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
            readonly patterns: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
            readonly mistakes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
            readonly decisions: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, v.DescriptionAction<string, string>]>, undefined>;
        }, undefined>, v.DescriptionAction<{
            team?: string | undefined;
            patterns?: string | undefined;
            mistakes?: string | undefined;
            decisions?: string | undefined;
        }, string>]>, undefined>;
        readonly noteBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.MaxValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly indexLines: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly indexBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly recallNotes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly recallLines: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly recallBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly sessionBytes: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly versions: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly extractEveryTurns: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly consolidateHours: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly consolidateSessions: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly summaryFirstTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly summaryEveryTokens: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly contextWindow: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
        readonly cleanDays: v.OptionalSchema<v.SchemaWithPipe<readonly [v.SchemaWithPipe<readonly [v.NumberSchema<undefined>, v.IntegerAction<number, undefined>, v.MinValueAction<number, number, undefined>]>, v.DescriptionAction<number, string>]>, undefined>;
    }, undefined>, v.DescriptionAction<{
        folders?: {
            team?: string | undefined;
            patterns?: string | undefined;
            mistakes?: string | undefined;
            decisions?: string | undefined;
        } | undefined;
        noteBytes?: number | undefined;
        indexLines?: number | undefined;
        indexBytes?: number | undefined;
        recallNotes?: number | undefined;
        recallLines?: number | undefined;
        recallBytes?: number | undefined;
        sessionBytes?: number | undefined;
        versions?: number | undefined;
        extractEveryTurns?: number | undefined;
        consolidateHours?: number | undefined;
        consolidateSessions?: number | undefined;
        summaryFirstTokens?: number | undefined;
        summaryEveryTokens?: number | undefined;
        contextWindow?: number | undefined;
        cleanDays?: number | undefined;
    }, string>]>, undefined>;
    readonly sync: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StrictObjectSchema<{
        readonly style: v.OptionalSchema<v.SchemaWithPipe<readonly [v.PicklistSchema<["link", "import"], undefined>, v.DescriptionAction<"import" | "link", string>]>, undefined>;
        readonly only: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.PicklistSchema<["links", "rules", "skills", "settings"], undefined>, undefined>, v.DescriptionAction<("links" | "rules" | "settings" | "skills")[], string>]>, undefined>;
        readonly exclude: v.OptionalSchema<v.SchemaWithPipe<readonly [v.ArraySchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.MinLengthAction<string, 1, undefined>]>, undefined>, v.DescriptionAction<string[], string>]>, undefined>;
    }, undefined>, v.DescriptionAction<{
        style?: "import" | "link" | undefined;
        only?: ("links" | "rules" | "settings" | "skills")[] | undefined;
        exclude?: string[] | undefined;
    }, string>]>, undefined>;
    readonly $schema: v.OptionalSchema<v.SchemaWithPipe<readonly [v.StringSchema<undefined>, v.DescriptionAction<string, string>]>, undefined>;
    readonly version: v.OptionalSchema<v.SchemaWithPipe<readonly [v.LiteralSchema<1, undefined>, v.DescriptionAction<1, string>]>, undefined>;
}, undefined>;

export declare function openWorkspace(dir: string, options?: WorkspaceOptions): Promise<Workspace>;

export {};
