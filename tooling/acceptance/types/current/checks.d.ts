import { Agent } from "@lorewalk/agents/internal";
import { AgentContext } from "@lorewalk/agents";
import { AgentId } from "@lorewalk/agents";
import { AllFiles } from "@lorewalk/agents/manifests";
import { AuditKind } from "@lorewalk/agents/manifests";
import { DecodedText } from "@lorewalk/core";
import { Diagnostic } from "@lorewalk/core";
import { Edit } from "@lorewalk/edits";
import { Change as FileChange } from "@lorewalk/edits";
import { FileKind } from "@lorewalk/agents/internal/kinds";
import { FileKind as FileKind2 } from "@lorewalk/agents/manifests";
import { GitView } from "@lorewalk/walker";
import { Omission } from "@lorewalk/agents";
import { Place } from "@lorewalk/agents";
import { Replacement } from "@lorewalk/edits";
import { ResolveOptions } from "@lorewalk/agents";
import { Rule } from "@lorewalk/agents";
import { Severity } from "@lorewalk/core";
import { Source } from "@lorewalk/source";
import { Survey } from "@lorewalk/agents/internal";
import { SurveyedFile } from "@lorewalk/agents/internal";
import { Surveyor } from "@lorewalk/agents/internal";
import { WithCustomAgents } from "@lorewalk/agents";

type AnswerTo<Q extends Question> = Answers[Q["kind"]];

interface Answers {
    path: PathAnswer;
    name: Written & {
        path: string;
        isDefined: boolean;
    };
    target: Written & {
        path: string;
    };
    pin: Written & {
        pins: Pin[];
    };
    "lost-tools": {
        name: string;
        kind: FileKind;
        path: string;
    }[];
    "lost-dependencies": string[];
}

export interface AuditItem {
    kind: AuditKind;
    path: string;
    line: number;
    agents: AgentId[];
    detail: string;
    label: string;
    note?: string;
    value: string;
    scripts?: string[];
    plugin?: string;
    risks?: Risk[];
}

declare const BUILT_IN: ((Rule2 & {
    id: "broken-link";
}) | (Rule2 & {
    id: "budget-exceeded";
}) | (Rule2 & {
    id: "context-truncated";
}) | (Rule2 & {
    id: "dead-hook";
}) | (Rule2 & {
    id: "dead-permission";
}) | (Rule2 & {
    id: "dead-setting";
}) | (Rule2 & {
    id: "duplicate-load";
}) | (Rule2 & {
    id: "encoding";
}) | (Rule2 & {
    id: "file-too-large";
}) | (Rule2 & {
    id: "glob-matches-nothing";
}) | (Rule2 & {
    id: "import-cycle";
}) | (Rule2 & {
    id: "import-dropped";
}) | (Rule2 & {
    id: "import-eager";
}) | (Rule2 & {
    id: "import-keyword";
}) | (Rule2 & {
    id: "import-missing";
}) | (Rule2 & {
    id: "invisible-text";
}) | (Rule2 & {
    id: "mcp-config";
}) | (Rule2 & {
    id: "needs-new-version";
}) | (Rule2 & {
    id: "never-loaded";
}) | (Rule2 & {
    id: "parity";
}) | (Rule2 & {
    id: "personal-file-committed";
}) | (Rule2 & {
    id: "plugin-invalid";
}) | (Rule2 & {
    id: "repeated-text";
}) | (Rule2 & {
    id: "rule-frontmatter";
}) | (Rule2 & {
    id: "secret";
}) | (Rule2 & {
    id: "settings-invalid";
}) | (Rule2 & {
    id: "settings-not-inherited";
}) | (Rule2 & {
    id: "skill-budget";
}) | (Rule2 & {
    id: "skill-frontmatter";
}) | (Rule2 & {
    id: "skill-lost";
}) | (Rule2 & {
    id: "skill-misread";
}) | (Rule2 & {
    id: "stale-dependency";
}) | (Rule2 & {
    id: "stale-name";
}) | (Rule2 & {
    id: "stale-path";
}) | (Rule2 & {
    id: "stale-script";
}) | (Rule2 & {
    id: "stale-symbol";
}) | (Rule2 & {
    id: "stale-version";
}) | (Rule2 & {
    id: "twin-drift";
}) | (Rule2 & {
    id: "unclosed-fence";
}) | (Rule2 & {
    id: "wrong-name";
}) | (Rule2 & {
    id: "wrong-package-manager";
}))[];

export interface Change extends FileChange {
    descriptions: string[];
}

export interface CheckOptions extends RepositoryOptions {
    rules?: RuleLevels;
    overrides?: readonly {
        paths: readonly string[];
        rules: RuleLevels;
    }[];
    customRules?: readonly CustomRule[];
}

export interface CheckReport {
    agents: readonly AgentId[];
    files: number;
    unmodelled: {
        agent: AgentId;
        name: string;
        files: number;
    }[];
    findings: Finding[];
}

export type CheckedFile = Pick<Document, "path" | "text" | "kind" | "folders">;

export interface CheckedProject extends CheckedRepository {
    files: readonly CheckedFile[];
    starts: readonly AgentContext[];
}

export type CheckedRepository = Pick<Repository, "root" | "agents" | "source" | "name" | "read">;

interface Claim<Q extends Dated = Dated> {
    texts?: readonly string[];
    question?(homeOf: HomeOf): Q | undefined;
    signs(answer: AnswerTo<Q> | undefined, homeOf: HomeOf): Signs;
}

export type CustomReport = Pick<Report, "message"> & Partial<Omit<Report, "fix">> & {
    fix?: Pick<Extract<Fix, {
        kind: "edit";
    }>, "description" | "edits">;
};

export type CustomRule = {
    id: string;
    severity: Severity;
    summary: string;
} & ({
    scope: "file";
    kinds?: readonly CheckedFile["kind"][];
    check(file: CheckedFile, repository: CheckedRepository): Iterable<CustomReport>;
} | {
    scope: "project";
    check(project: CheckedProject): Iterable<CustomReport>;
});

type Dated = PathQuestion | NameQuestion | TargetQuestion | PinQuestion;

interface Document extends DecodedText {
    path: string;
    kind: FileKind | "import";
    folders: string[];
}

interface Effect {
    kind: AuditKind | "guards";
    label: string;
    note?: string;
    key: string;
    value: string;
    line(): number;
    identity?: string;
    amounts?: number[];
    names?: string;
    isProse?: true;
}

interface Fate {
    commit: string;
    now?: string;
    isCertain?: boolean;
    top: {
        path: string;
        now?: string;
    };
}

declare class FileIndex {
    #private;
    readonly files: readonly string[];
    constructor(source: Source, root: string, files?: readonly string[]);
    exists(route: string): boolean;
    some(literals: readonly string[], test: (route: string) => boolean): boolean;
    withStem(stem: string): string[];
    endingWith(tail: string): string[];
}

export interface Finding extends Diagnostic {
    subject?: string;
    agents?: AgentId[];
    fix?: Fix;
    suggestion?: Pick<Replacement, "remove" | "insert">;
    cause?: string;
    signal?: string;
    commit?: string;
    size?: {
        amount: number;
        unit: string;
    };
    causedBy?: {
        path: string;
        line: number;
    };
}

export type Fix = Edit & {
    description: string;
};

type HomeOf = (text: string) => string | null | undefined;

interface Input {
    path: string;
    text?: string;
}

interface Inventory {
    files: InventoryFile[];
    effects: {
        file: InventoryFile;
        effect: Effect;
        inputs: Input[];
        named: readonly string[];
    }[];
}

interface InventoryFile {
    path: string;
    foundAs: string;
    kind: FileKind2 | "import";
    agents: AgentId[];
    folder: string;
    isLink?: true;
    by?: Place;
    plugin?: string;
    runs?: string;
    problem?: string;
    mayRun?: true;
}

interface Loss extends Omission {
    agent: AgentId;
    directory: string;
}

interface LossQuestion {
    kind: "lost-tools" | "lost-dependencies";
    file: string;
    folder: string;
}

export declare const NEAR_NAMES: readonly string[];

interface NameQuestion extends Passage {
    kind: "name";
    name: string;
    in?: string;
}

interface Passage {
    file: string;
    words: string;
}

interface PathAnswer {
    path: string;
    went: "later" | "together" | "earlier";
    fate?: Fate;
}

interface PathQuestion extends Passage {
    kind: "path";
    routes: string[];
    bases: string[];
    within?: string;
    isFolder?: boolean;
    isGlob?: boolean;
}

interface Pin {
    name: string;
    version: string;
    isRuntime?: boolean;
    path: string;
}

interface PinQuestion extends Passage {
    kind: "pin";
    keys: string[];
    folder: string;
}

declare class Project extends Repository {
    #private;
    readonly options: RepositoryOptions;
    readonly files: readonly SurveyedFile[];
    readonly plainFiles: string[];
    readonly ruleFiles: {
        path: string;
        agent: AgentId;
    }[];
    readonly settingsFiles: string[];
    readonly folders: readonly string[];
    readonly starts: readonly AgentContext[];
    readonly losses: Loss[];
    readonly inventory: Inventory;
    constructor(surveyor: Surveyor, options: RepositoryOptions, survey: Survey);
    isJudged({ agents }: InventoryFile): boolean;
    documents(test?: (path: string) => boolean): Document[];
    wants(path: string): boolean;
    loads(agent: AgentId, path: string): boolean;
    isFixture(path: string): boolean;
}

type Question = Dated | LossQuestion;

export declare const RULES: Readonly<Record<RuleId, {
    severity: Severity;
    summary: string;
}>>;

type Report = Omit<Finding, "rule" | "severity"> & Partial<Pick<Finding, "rule" | "severity">>;

declare class Repository {
    #private;
    readonly surveyor: Surveyor;
    readonly source: Source;
    readonly root: string;
    readonly agents: readonly AgentId[];
    readonly hasListedAgents: boolean;
    constructor(surveyor: Surveyor, options: RepositoryOptions, agents: readonly AgentId[]);
    remember<T>(table: string, key: string, compute: () => T): T;
    get index(): FileIndex;
    name(path: string): string;
    get allFiles(): AllFiles;
    agent(id: AgentId): Agent;
    quirks(id: AgentId): NonNullable<Agent["quirks"]>;
    agentName(id: AgentId): string;
    real(path: string): string;
    linkTarget(path: string): string;
    folderOf(path: string): string;
    read(path: string): DecodedText | undefined;
    trimmed(path: string): string;
    ruleOwners({ known }: SurveyedFile): AgentId[];
    readRule(agent: AgentId, path: string): Rule | undefined;
    submodules(): string[];
    isExecutable(path: string): boolean;
    isTracked(path: string): boolean;
    isIgnored(path: string): boolean;
}

interface RepositoryOptions extends Pick<ResolveOptions, "source" | "home" | "env">, WithCustomAgents {
    root: string;
    dir?: string;
    only?: readonly string[];
    files: readonly string[];
    configured?: readonly {
        path: string;
        kind: "settings" | "note";
    }[];
    agents?: readonly AgentId[];
    git?: Pick<GitView, "isIgnored" | "isTracked">;
    submodules?: () => Iterable<string>;
    isExecutable?: (path: string) => boolean;
    listFiles?: () => readonly string[] | undefined;
    maxTokens?: number;
    fixStyle?: () => "link" | "import";
    parity?: {
        closed: readonly {
            path: string;
            agent: AgentId;
            directory: string;
            reason: string;
        }[];
        stale: readonly {
            path: string;
            reason: string;
        }[];
    };
    maxTotalTokens?: number;
    complete?(start: AgentContext): AgentContext;
}

export interface Risk {
    kind: "download-to-shell" | "encoded-command" | "unpinned-package";
    message: string;
    path?: string;
}

type Rule2 = RuleBase & ({
    scope: "file";
    kinds?: readonly Document["kind"][];
    check(file: Document, repository: Repository): Iterable<Suspicion>;
} | {
    scope: "path";
    check(file: SurveyedFile, repository: Repository): Iterable<Suspicion>;
} | {
    scope: "project";
    check(project: Project): Iterable<Suspicion>;
});

interface RuleBase {
    id: string;
    severity: Severity;
    summary: string;
    inFixtures?: "same" | "info";
    alsoReports?: readonly string[];
}

export type RuleId = (typeof BUILT_IN)[number]["id"];

export type RuleLevels = Partial<Record<RuleId | (string & {}), Severity | "off">>;

export interface SensitiveItem extends AuditItem {
    change: "added" | "changed" | "removed";
}

type Signal = (typeof TABLE)[number][0];

type Signs = Partial<Record<Signal, () => boolean | Partial<Report> | undefined>>;

type Suspicion = Report & {
    claim?: Claim;
    sweep?: Sweep;
};

interface Sweep<Q extends LossQuestion = LossQuestion> {
    question: Q;
    suspicions(lost: AnswerTo<Q>): Iterable<Suspicion>;
}

declare const TABLE: readonly [readonly ["installed", "excuse"], readonly ["said-gone", "excuse"], readonly ["ignored", "excuse"], readonly ["still-found", "excuse"], readonly ["sample-name", "doubt"], readonly ["advised-against", "doubt"], readonly ["dated-record", "doubt"], readonly ["from-outside", "doubt"], readonly ["still-in-source", "doubt"], readonly ["dates-a-feature", "doubt"], readonly ["patch-release", "doubt"], readonly ["wrong-case", "proof"], readonly ["moved", "proof"], readonly ["removed", "proof"], readonly ["left-file", "proof"], readonly ["upgraded", "proof"], readonly ["switched", "proof"], readonly ["example", "excuse"], readonly ["placeholder", "excuse"], readonly ["disowned", "excuse"], readonly ["other-project", "excuse"], readonly ["made-later", "excuse"], readonly ["shortened", "doubt"], readonly ["generic-text", "doubt"], readonly ["runs-anyway", "doubt"], readonly ["dead-link", "proof"], readonly ["not-english", "doubt"], readonly ["may-be-made-up", "doubt"], readonly ["removed-earlier", "proof"], readonly ["not-in-folder", "proof"], readonly ["not-in-tree", "proof"], readonly ["not-defined", "proof"], readonly ["defined-elsewhere", "proof"], readonly ["other-manager", "proof"], readonly ["other-version", "proof"], readonly ["no-longer-used", "guess"], readonly ["among-real-names", "guess"], readonly ["looks-like-path", "guess"], readonly ["not-in-file", "guess"], readonly ["older-version", "guess"]];

interface TargetQuestion extends Passage {
    kind: "target";
    name: string;
    in: string[];
}

export interface UnknownFile {
    path: string;
    reason: string;
    mayRun: boolean;
}

interface Written {
    written: string;
}

export declare function applyBaseline(findings: readonly Finding[], text: string, root: string, textAt?: (path: string) => string): Finding[];

export declare function defineRule(rule: CustomRule): CustomRule;

export declare function fingerprintOf({ rule, path, subject }: Finding, root: string): string;

export declare function formatBaseline(findings: readonly Finding[], root: string): string;

export declare function planFixes(options: CheckOptions, findings: readonly Finding[]): Change[];

export declare function runChecks(options: CheckOptions): CheckReport;

export {};
