import { Diagnostic } from "@lorewalk/core";
import { Memo } from "@lorewalk/source/internal";
import { MergedSettings } from "@lorewalk/merger";
import { Source } from "@lorewalk/source";

export declare const AGENTS: readonly AgentInfo[];

declare const AUDIT_KINDS: readonly ["runs", "allows", "redirects", "silences"];

export interface AgentContext {
    agent: AgentId;
    directory: string;
    launch: Entry[];
    onRead: Entry[];
    omitted: Omission[];
    listed: Listed[];
    listedOnRead: Listed[];
    unlisted: Unlisted[];
    assumptions: string[];
    settingsFiles: string[];
    caps: Cap[];
    refusal?: Place & {
        reason: string;
    };
    diagnostics: Diagnostic[];
}

export type AgentDefinition = Pick<CustomAgent, "id" | "files"> & Partial<CustomAgent>;

interface AgentFile {
    name: string;
    kind: FileKind;
    borrowed?: boolean;
    personal?: boolean;
    special?: boolean;
    nearMisses?: readonly string[];
    runs?: string;
    onlyIf?: string;
}

export interface AgentFlags {
    settingsFile?: string;
    settingSources?: readonly ("user" | "project" | "local")[];
    addDirs?: readonly string[];
    profile?: string;
    overrides?: readonly string[];
    untrusted?: boolean;
    window?: number;
    subagent?: string;
}

export type AgentId = string & {};

export interface AgentInfo {
    id: AgentId;
    name: string;
    version: string;
    evidence: "recorded" | "documented";
}

export type AgentRun = Pick<Run, "source" | "cwd" | "gitRoot" | "home" | "env" | "name" | "open" | "send" | "omit">;

type ArgumentNames = Partial<Record<"command" | "workdir" | "path" | "paths" | "urls" | "pattern" | "glob", string | readonly string[]>>;

type AuditKind = (typeof AUDIT_KINDS)[number];

export interface Cap {
    name: string;
    description: string;
    unit: "bytes" | "characters" | "lines";
    limit: number;
    used: number;
    path?: string;
    by?: Place;
}

declare class Catalog<Agent extends FileOwner = Manifest> {
    #private;
    readonly agents: readonly Agent[];
    readonly files: Map<string, KnownFile>;
    readonly folders: readonly string[];
    readonly guides: readonly string[];
    constructor(agents: readonly Agent[]);
    agent(id?: string | AgentId): Agent;
    matching(path: string): KnownFile[];
    usedBy(paths: readonly string[]): AgentId[];
    get nearNames(): string[];
    nearMiss(path: string): {
        agent: AgentId;
        right: string;
    } | undefined;
    treeAt(path: string): number;
    folderOf(path: string, root?: string): string;
}

export interface ClaudeHook extends Place {
    scope: SettingsScope | "plugin";
    event: string;
    matcher?: string;
    type: string;
    command: string;
    args?: string[];
    if?: string;
    timeout?: number;
    env: Record<string, string>;
}

export interface ClaudePlugin {
    id: string;
    by: Place;
    root?: string;
    parts: string[];
    reason?: string;
}

export interface ClaudeSettings extends MergedSettings {
    directory: string;
    memoryDirectory: string | undefined;
    memoryOff?: true;
    layers: {
        scope: SettingsScope;
        path: string;
    }[];
    ignored: IgnoredSettings[];
    plugins?: ClaudePlugin[];
    hooks: ClaudeHook[];
    disabledHooks: (ClaudeHook & {
        by: Place;
        reason?: string;
    })[];
    unused?: UnusedSetting[];
    diagnostics: Diagnostic[];
}

type ConnectFiles = Partial<Record<ConnectScope, readonly [string, ...string[]]>>;

type ConnectScope = "local" | "project" | "user";

interface Connection {
    userFolder: {
        path: string;
        variable?: string;
        below?: string;
    };
    tolerates?: readonly ("comments" | "trailing-commas")[];
    mcp?: McpConnection;
    hooks?: HooksConnection;
}

export interface CustomAgent extends Manifest {
    start?(run: AgentRun): ((read: Read) => void) | undefined;
}

export interface Cut {
    cap: string;
    line: number;
    keptBytes: number;
    totalBytes: number;
    reason: string;
    remedy: string;
}

type Draft = Omit<Entry, "path" | "realPath" | "bytes" | "tokens" | "truncated">;

export interface Entry {
    path: string;
    realPath: string;
    scope: Scope;
    reason: string;
    importedBy?: string;
    by?: Place;
    globs?: readonly string[];
    trigger?: string;
    imports?: string[];
    inlined?: InlinedImport[];
    inline?: true;
    text: string;
    bytes: number;
    tokens: number;
    truncated: boolean;
    cut?: Cut;
    stripped?: readonly Stripped[];
}

export type Environment = Readonly<Record<string, string | undefined>>;

export interface ExplainOptions extends Omit<ResolveOptions, "explore">, WithCustomAgents {
    file: string;
    span?: Span;
    folders?: readonly string[];
}

type FileKind = keyof typeof TABLE;

interface FileOwner extends Pick<AgentInfo, "id" | "name"> {
    files: readonly AgentFile[];
    ownFolders?: readonly string[];
    ignoresCase?: boolean;
    sensitive?: readonly SensitiveSetting[];
}

type HookMoment = "start" | "prompt" | "tool:pre" | "tool:post" | "subagent:pre" | "subagent:post" | "compact" | "stop";

interface HooksConnection {
    files: ConnectFiles;
    form: "groups" | "list" | "commands" | "plugin";
    events: Readonly<Record<string, HookMoment>>;
    tools: Readonly<Record<string, string>>;
    arguments?: Readonly<Record<string, ArgumentNames>>;
    defaults?: Readonly<Record<string, Readonly<Record<string, string>>>>;
    byDefault?: boolean;
    timeoutUnit?: "milliseconds";
    shellKey?: string;
    startVariable?: string;
    startFolderOnly?: boolean;
    guessesPaths?: Readonly<Record<string, string>>;
    hidesSubagents?: boolean;
    hidesMessages?: boolean;
    offSwitch?: {
        key: readonly string[];
        value: boolean;
        files?: ConnectFiles;
    };
    offList?: readonly string[];
    trustFile?: string;
}

export interface IgnoredSettings extends Place {
    cause: "void" | "not-in-start-folder" | "switched-off";
    reason: string;
}

export interface InlinedImport {
    path: string;
    realPath: string;
    importedBy: string;
    line: number;
    bytes: number;
}

interface KnownFile {
    name: string;
    kind: FileKind;
    agents: AgentId[];
    owner?: AgentId;
    personal?: boolean;
    special?: boolean;
    runs?: string;
    onlyIf?: string;
}

export interface Listed extends Place {
    realPath: string;
    kind: ListedKind;
    name: string;
    scope: Scope;
    text: string;
    tokens: number | null;
    truncated: boolean;
    cut?: {
        by: "budget" | "length" | "setting";
        nameOnly: boolean;
        reason: string;
        remedy: string;
    };
    misread?: Misreading[];
    trigger?: string;
    globs?: readonly string[];
    omitsFiles?: true;
    lorewalk?: string[];
}

export type ListedKind = "skill" | "subagent" | "command" | "output-style" | "mcp" | "hook";

interface Listing {
    listed: readonly Listed[];
    unlisted: readonly Unlisted[];
    caps: readonly Cap[];
    diagnostics: readonly Diagnostic[];
}

interface Manifest extends AgentInfo, FileOwner {
    files: readonly AgentFile[];
    otherFiles?: readonly AgentFile[];
    serverVariables?: readonly string[];
    looksFor: string;
    scoping?: {
        keys: readonly string[];
        from: readonly ("folder" | "root")[];
        writes?: RuleFormat;
    };
    frontMatter?: Partial<Record<FileKind, Readonly<Record<string, string>>>>;
    quirks?: Quirks;
    hasMemory?: boolean;
    listsPlugins?: boolean;
    subagents?: Readonly<Record<string, boolean>>;
    syncKeys?: readonly SyncKey[];
    connect?: Connection;
}

interface McpConnection {
    settings?: {
        files: ConnectFiles;
        key: string;
        form: "args" | "list";
        userArgs?: readonly string[];
    };
    resultBytes?: number;
}

export interface Misreading {
    code: "cut-at-hash"
     | "front-matter-dropped" | "no-description"
     | "switch-ignored";
    line: number;
    reason: string;
    remedy: string;
}

export interface Omission {
    path: string;
    cause: OmissionCause;
    reason: string;
    by?: Place;
    remedy?: string;
    written?: string;
    chain?: string[];
    globs?: readonly string[];
}

export type OmissionCause = 
"hidden"
 | "not-read"
 | "cap" | "too-large"
 | "excluded" | "switched-off" | "untrusted"
 | "subagent"
 | "link-outside" | "empty" | "unreadable"
 | "duplicate"
 | "conditional"
 | "on-request"
 | "stripped"
 | "remote"
 | "read-refused" | "import-missing" | "import-cycle" | "import-depth" | "import-extension" | "import-outside"
 | "import-syntax"
 | "import-unsupported";

export interface Place {
    path: string;
    line?: number;
}

interface Quirks {
    repeatsCycles?: boolean;
    marksMissingImports?: boolean;
    asksForOutsideImports?: boolean;
    eagerImports?: {
        rules: string;
    };
    readsEveryName?: boolean;
    fallsBackOn?: string;
    refusesDotSlash?: boolean;
    unscopedOnRequest?: boolean;
    needsGlobsIn?: string;
    forgivesSkills?: boolean;
    namesSkillsByFolder?: boolean;
    bareGlobs?: {
        reportedIn: string;
    };
    unsureOfDepth?: boolean;
    hooksFollowCd?: {
        except: readonly string[];
    };
    defersTools?: boolean;
}

interface Read {
    path: string;
    kind: "file" | "directory" | "missing" | "any";
}

export interface ResolveOptions extends AgentFlags {
    source: Source;
    cwd: string;
    home?: string;
    env?: Environment;
    root?: string;
    read?: readonly string[];
    explore?: readonly string[];
}

export interface Rule {
    applies: "always" | "on-match" | "on-request" | "never";
    globs?: readonly string[];
    line?: number;
    skipped?: readonly string[];
    keys: Readonly<Record<string, number>>;
    fault?: {
        line: number;
        message: string;
        recovered: boolean;
    };
}

interface RuleFormat {
    list?: boolean;
    bare?: boolean;
    scoped?: readonly string[];
    always?: readonly string[];
    optOut?: readonly string[];
}

declare class Run {
    #private;
    readonly agent: Manifest;
    readonly catalog: Catalog;
    readonly options: ResolveOptions;
    readonly source: Source;
    readonly cwd: string;
    readonly home: string | undefined;
    readonly env: Environment;
    readonly root: string | undefined;
    readonly gitRoot: string | undefined;
    readonly launch: Entry[];
    readonly onRead: Entry[];
    readonly listed: Listed[];
    readonly listedOnRead: Listed[];
    readonly assumptions: string[];
    readonly settingsFiles: string[];
    readonly diagnostics: Diagnostic[];
    trigger: string | undefined;
    refusal: AgentContext["refusal"];
    wantsLists: boolean;
    constructor(agent: Manifest, options: ResolveOptions, catalog: Catalog, memo?: SessionMemo);
    name(path: string): string;
    at({ path, line }: Place): string;
    userFolder(name: string, fallback: string): string | undefined;
    systemFolder(name: string, elsewhere?: {
        darwin?: string;
        win32?: string;
    }): string;
    lacks(folder: string, name: string): boolean;
    present(folder: string, names: readonly string[]): string[];
    isFile(path: string): boolean;
    open(path: string): TextFile | undefined;
    send(file: Omit<TextFile, "text">, draft: Draft): void;
    sendText(file: Omit<TextFile, "text">, draft: Omit<Draft, "text">, sent: string): void;
    allow<T>(path: string, imports: readonly T[]): readonly T[];
    beginRead(path: string): void;
    omit(omission: Omission): void;
    omitIfPresent(path: string, why: () => Omit<Omission, "path">): void;
    omitIfIn(folder: string, name: string, why: () => Omit<Omission, "path">): void;
    omitEmpty(path: string): void;
    omitDuplicate(path: string, first: string, sameness?: string): void;
    refuseRead(path: string, why: string, remedy?: string): void;
    shared<T>(key: string, compute: () => T): T;
    addListing({ listed, unlisted, caps, diagnostics }: Listing): void;
    unlist(lost: Unlisted): void;
    useCap(cap: Cap): void;
    context(): AgentContext;
}

export type Scope = "managed" | "user" | "project" | "local" | "memory" | "extension";

type SensitiveSetting = readonly [
    kind: AuditKind | "guards",
    pattern: string,
    note?: string
];

type SessionCause = "written-later" | "compaction" | "version" | "unexplained";

type SessionMemo = Pick<Memo, "lacks" | "table">;

export interface SettingsOptions extends Omit<ResolveOptions, "read" | "explore"> {
    showSecrets?: boolean;
}

export type SettingsScope = "user" | "project" | "local" | "flag" | "managed";

export interface Span {
    line: number;
    column?: number;
    endLine?: number;
    endColumn?: number;
}

export interface Stripped {
    what: "comment" | "front-matter";
    line: number;
    column: number;
    endLine: number;
    endColumn: number;
}

interface SyncKey {
    key: string;
    files: readonly string[];
    takes: "cap" | "names" | "paths";
    spareName?: string;
}

declare const TABLE: {
    instructions: {
        noun: string;
        sent: "whole";
    };
    rule: {
        noun: string;
        sent: "whole";
    };
    settings: {
        noun: string;
        sent: "nothing";
        isData: true;
        canRun: true;
    };
    skill: {
        sent: "entry";
        isListed: true;
        isOnDemand: true;
        canRun: true;
        noun: string;
        heading: string;
        keys: {
            name: string;
            description: string;
        };
    };
    subagent: {
        sent: "entry";
        isListed: true;
        isOnDemand: true;
        canRun: true;
        noun: string;
        heading: string;
        keys: {
            name: string;
            description: string;
            tools: string;
            model: string;
        };
    };
    command: {
        sent: "entry";
        isListed: true;
        isOnDemand: true;
        canRun: true;
        noun: string;
        heading: string;
        keys: {
            description: string;
        };
    };
    "output-style": {
        noun: string;
        heading: string;
        sent: "entry";
        isListed: true;
        keys: {
            name: string;
            description: string;
            "keep-coding-instructions": string;
        };
    };
    mcp: {
        noun: string;
        heading: string;
        sent: "nothing";
        isData: true;
        isListed: true;
        canRun: true;
    };
    hooks: {
        noun: string;
        heading: string;
        sent: "nothing";
        isData: true;
        isListed: true;
        canRun: true;
    };
    plugin: {
        noun: string;
        sent: "nothing";
        isData: true;
        canRun: true;
    };
    setup: {
        noun: string;
        sent: "nothing";
        isData: true;
        canRun: true;
    };
    script: {
        noun: string;
        sent: "nothing";
        canRun: true;
    };
    resource: {
        noun: string;
        sent: "on-request";
    };
    note: {
        noun: string;
        sent: "on-request";
    };
    ignore: {
        noun: string;
        sent: "nothing";
    };
    unknown: {
        noun: string;
        sent: "nothing";
    };
};

interface TextFile {
    path: string;
    realPath: string;
    bytes: Uint8Array;
    text: string;
}

export interface Unlisted extends Place {
    kind: ListedKind;
    cause: OmissionCause | "invalid" | "misplaced" | "broken-link";
    reason: string;
    remedy?: string;
    by?: Place;
    globs?: readonly string[];
}

export interface UnusedSetting extends Place {
    kind: "hook" | "permission" | "setting";
    subject: string;
    reason: string;
    remedy: string;
}

export interface Verdict {
    agent: AgentId;
    loaded: "launch" | "on-read" | "never";
    reason: string;
    chain: Place[];
    by?: Place;
    globs?: readonly string[];
    cut?: Cut;
    cause?: Unlisted["cause"] | "not-instructions" | SessionCause;
    observed?: string;
    inferred?: string;
    at?: string;
    as?: ListedKind | "settings";
    remedy?: string;
    subagentsWithout?: string[];
    instructions?: (Pick<Entry, "path" | "reason" | "tokens"> & {
        loaded: "launch" | "on-read";
    })[];
}

export interface WithCustomAgents {
    customAgents?: readonly CustomAgent[];
}

export declare function agentInfo(id: string): AgentInfo;

export declare function defineAgent(definition: AgentDefinition): CustomAgent;

export declare function explainFile(agent: AgentId, options: ExplainOptions): Verdict;

export declare const folderServedBy: (path: string, root?: string) => string;

export declare function readRule(agent: AgentId, bytes: Uint8Array): Rule | undefined;

export declare function resolveContext(agent: AgentId, options: ResolveOptions & WithCustomAgents): AgentContext;

export declare function resolveSettings(options: SettingsOptions): ClaudeSettings;

export declare function ruleMatcher(agent: AgentId, globs: readonly string[]): (path: string) => boolean;

export declare function servedAgents(root: string, paths: readonly string[], source?: Source): AgentId[];

export {};
