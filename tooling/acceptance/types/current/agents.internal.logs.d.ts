import { Diagnostic } from "@lorewalk/core";
import { Memo } from "@lorewalk/source/internal";
import { ParseFailure } from "@lorewalk/core";
import { Row } from "@lorewalk/transcript";
import { Source } from "@lorewalk/source";

declare const AUDIT_KINDS: readonly ["runs", "allows", "redirects", "silences"];

interface Agent extends Manifest {
    rules?: RuleDialect;
    settings?: SettingsRules;
    sharing?: Sharing;
    older?: readonly OlderBehaviour[];
    logs?(): Promise<LogFormat>;
    borrowedHooksOffBy?(run: Run): string | undefined;
    start(run: Run): (read: Read) => void;
}

interface AgentContext {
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

interface AgentFlags {
    settingsFile?: string;
    settingSources?: readonly ("user" | "project" | "local")[];
    addDirs?: readonly string[];
    profile?: string;
    overrides?: readonly string[];
    untrusted?: boolean;
    window?: number;
    subagent?: string;
}

type AgentId = string & {};

interface AgentInfo {
    id: AgentId;
    name: string;
    version: string;
    evidence: "recorded" | "documented";
}

type ArgumentNames = Partial<Record<"command" | "workdir" | "path" | "paths" | "urls" | "pattern" | "glob", string | readonly string[]>>;

interface Arrival extends Moment {
    path?: string;
    text: string;
    when: When;
}

type AuditKind = (typeof AUDIT_KINDS)[number];

interface Cap {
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

type ConfigParse = ParsedConfig | ParseFailure;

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

interface Cut {
    cap: string;
    line: number;
    keptBytes: number;
    totalBytes: number;
    reason: string;
    remedy: string;
}

type Draft = Omit<Entry, "path" | "realPath" | "bytes" | "tokens" | "truncated">;

interface Entry {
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

type Environment = Readonly<Record<string, string | undefined>>;

interface Facts {
    kind: string;
    top: string;
    by: string;
    cause: string;
    head: string;
    afterImport: string;
    setting: string;
    settings: string;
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

interface InlinedImport {
    path: string;
    realPath: string;
    importedBy: string;
    line: number;
    bytes: number;
}

type KeyPath = readonly (string | number)[];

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

export type ListName = "skill" | "subagent";

interface Listed extends Place {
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

type ListedKind = "skill" | "subagent" | "command" | "output-style" | "mcp" | "hook";

interface Listing {
    listed: readonly Listed[];
    unlisted: readonly Unlisted[];
    caps: readonly Cap[];
    diagnostics: readonly Diagnostic[];
}

interface LogFormat {
    find(search: LogSearch): string[];
    recognises(row: Row): boolean;
    reader(log: {
        path: string;
        head: LogHead;
        thread: Thread;
        aside(id: string): Thread;
    }): RowReader;
    subagentsOf?(path: string): {
        path: string;
        name: string;
    }[];
    shows?(entry: Entry): boolean;
    worktreeOf?(directory: string): string | undefined;
}

export interface LogHead {
    id?: string;
    version?: string;
    directory?: string;
    revision?: string;
}

type LogResult = SessionLog | "unwanted" | "empty";

interface LogSearch {
    home: string | undefined;
    env: Environment;
    roots: readonly string[];
}

export interface Logger {
    agent: Agent;
    format: LogFormat;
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

interface MentionStyle {
    prefix: string;
    from: "file" | "root";
    effect?: "loads" | "points";
    scheme?: string;
}

interface Misreading {
    code: "cut-at-hash"
     | "front-matter-dropped" | "no-description"
     | "switch-ignored";
    line: number;
    reason: string;
    remedy: string;
}

export interface Moment {
    step: number;
    at: string | undefined;
}

interface Offer extends Moment {
    list: ListName;
    name: string;
    path?: string;
    text: string;
    when: When;
    times: number;
}

interface OlderBehaviour {
    what: string;
    seenIn: string;
    goneIn: string;
    shows: "missing" | "unexpected" | "early" | "text";
    where: Partial<Record<keyof Facts, RegExp>>;
    remedy?: string;
}

interface Omission {
    path: string;
    cause: OmissionCause;
    reason: string;
    by?: Place;
    remedy?: string;
    written?: string;
    chain?: string[];
    globs?: readonly string[];
}

type OmissionCause = 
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

interface ParsedConfig {
    ok: true;
    value: Record<string, unknown>;
    lineOf(keys: KeyPath): number;
}

interface Place {
    path: string;
    line?: number;
}

interface PluginFault extends Place {
    subject: string;
    message: string;
    hint?: string;
    isFatal?: boolean;
}

interface ProjectSettings extends ParsedConfig {
    path: string;
    folder: string;
}

interface Protections {
    guards: string[];
    hooks: string[];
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

interface ResolveOptions extends AgentFlags {
    source: Source;
    cwd: string;
    home?: string;
    env?: Environment;
    root?: string;
    read?: readonly string[];
    explore?: readonly string[];
}

type RowReader = (row: Row) => boolean;

interface Rule {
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

interface RuleDialect {
    read(bytes: Uint8Array): Rule;
    matcher(globs: readonly string[]): (path: string) => boolean;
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

type Scope = "managed" | "user" | "project" | "local" | "memory" | "extension";

type Selector = "name" | "plain-name" | "path" | "glob";

type SensitiveSetting = readonly [
    kind: AuditKind | "guards",
    pattern: string,
    note?: string
];

export interface SessionLog extends Logger, LogHead {
    path: string;
    id: string;
    directory: string;
    started: string;
    ended: string;
    threads: [Thread, ...Thread[]];
    skipped: number;
    faults: {
        path: string;
        message: string;
    }[];
}

type SessionMemo = Pick<Memo, "lacks" | "table">;

interface SettingsRules {
    parse(bytes: Uint8Array, path: string): ConfigParse | undefined;
    unused?(file: ProjectSettings, around: Surroundings): Iterable<Unused>;
    selectors?: readonly (readonly [KeyPath, Selector])[];
    commandKeys?: readonly string[];
    startFolder?: {
        name: string;
        protections(file: ProjectSettings): Protections;
    };
    inFrontMatter?: readonly string[];
    inspectPlugins?(run: Run, path: string): {
        faults: PluginFault[];
        hooks: ProjectSettings[];
    };
    disabledHooks?(run: Run): {
        command: string;
        by: Place;
    }[];
}

interface Sharing {
    neverReads?: "above" | "below";
    ignoresImports?: boolean;
    legacyNames?: readonly string[];
    grants?: readonly string[];
    grantFiles?: readonly string[];
    bans?: {
        file: string;
        namesIn(settings: unknown): string[];
    };
    mentions?: MentionStyle;
}

interface Stripped {
    what: "comment" | "front-matter";
    line: number;
    column: number;
    endLine: number;
    endColumn: number;
}

interface Surroundings {
    root: string;
    source: Source;
    isIgnored(path: string): boolean;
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

export declare class Thread {
    #private;
    readonly subagent: string | undefined;
    readonly arrivals: Arrival[];
    readonly offers: Map<string, Offer>;
    readonly uses: Map<string, Use>;
    readonly reads: Map<string, Moment>;
    readonly edits: Map<string, {
        path: string;
        step: number;
        times: number;
    }>;
    readonly compactions: Moment[];
    readonly lists: Set<ListName>;
    hasLaunch: boolean;
    answered: number;
    at: string | undefined;
    constructor(subagent?: string);
    load(when: When, path: string | undefined, logged: string): void;
    offer(list: ListName, name: string, text: string, path?: string): void;
    use(list: ListName, name: string, path?: string): Use;
    read(path: string): void;
    edit(path: string): void;
    compact(): void;
    answer(): void;
}

interface Unlisted extends Place {
    kind: ListedKind;
    cause: OmissionCause | "invalid" | "misplaced" | "broken-link";
    reason: string;
    remedy?: string;
    by?: Place;
    globs?: readonly string[];
}

interface Unused extends Verdict {
    keys: KeyPath;
    kind: "hook" | "permission" | "setting";
    subject: string;
    isPlain?: boolean;
    isHarmless?: boolean;
}

interface Use extends Moment {
    list: ListName;
    name: string;
    path?: string;
    times: number;
}

interface Verdict {
    reason: string;
    remedy: string;
}

export type When = "launch" | "on-read";

export declare function loggerOf(path: string, loggers: readonly Logger[]): Logger;

export declare function loggers(): Promise<Logger[]>;

export declare function readLog(logger: Logger, path: string, wants: (head: LogHead) => boolean): LogResult;

export {};
