declare const AUDIT_KINDS: readonly ["runs", "allows", "redirects", "silences"];

export interface AgentEvent {
    name?: string;
    session?: string;
    cwd?: string;
    subagent?: string;
    subagentLabel?: string;
    prompt?: string;
    tool?: string;
    input?: unknown;
    response?: unknown;
    startedBy?: string;
    transcript?: string;
    window?: number;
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

type AgentId = string & {};

interface AgentInfo {
    id: AgentId;
    name: string;
    version: string;
    evidence: "recorded" | "documented";
}

type ArgumentNames = Partial<Record<"command" | "workdir" | "path" | "paths" | "urls" | "pattern" | "glob", string | readonly string[]>>;

type AuditKind = (typeof AUDIT_KINDS)[number];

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

export interface Dialect {
    read(event: EventFields): AgentEvent;
    write(answer: HookAnswer): object;
    refusalOf?(value: Record<string, unknown>): Refusal | undefined;
    guest?: {
        of: readonly string[];
        hasSent(event: EventFields, env: Readonly<Record<string, string | undefined>>): boolean;
        names?: Partial<HooksConnection>;
    };
}

type EventFields = Record<string, unknown>;

type FileKind = keyof typeof TABLE;

interface FileOwner extends Pick<AgentInfo, "id" | "name"> {
    files: readonly AgentFile[];
    ownFolders?: readonly string[];
    ignoresCase?: boolean;
    sensitive?: readonly SensitiveSetting[];
}

export type Guest = NonNullable<Dialect["guest"]> & {
    id: string;
    dialect: Dialect;
};

interface HookAnswer {
    name: string;
    context?: string;
    message?: string;
    denial?: string;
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

export interface Refusal {
    key: string;
    problem: string;
    remedy: string;
}

interface RuleFormat {
    list?: boolean;
    bare?: boolean;
    scoped?: readonly string[];
    always?: readonly string[];
    optOut?: readonly string[];
}

type SensitiveSetting = readonly [
    kind: AuditKind | "guards",
    pattern: string,
    note?: string
];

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

export declare const dialectOf: (agent: Manifest & {
    dialect?: Dialect;
}) => Dialect | undefined;

export declare const fieldText: (value: unknown) => string | undefined;

export declare function guestOf(agent: string, event: EventFields, env: Readonly<Record<string, string | undefined>>): Guest | undefined;

export {};
