import { Agent } from "@lorewalk/agents/internal";
import { AgentContext } from "@lorewalk/agents";
import { AgentId } from "@lorewalk/agents";
import { AllFiles } from "@lorewalk/agents/manifests";
import { AuditKind } from "@lorewalk/agents/manifests";
import { DecodedText } from "@lorewalk/core";
import { Diagnostic } from "@lorewalk/core";
import { Edit } from "@lorewalk/edits";
import { FileKind } from "@lorewalk/agents/internal/kinds";
import { FileKind as FileKind2 } from "@lorewalk/agents/manifests";
import { GitView } from "@lorewalk/walker";
import { Omission } from "@lorewalk/agents";
import { Place } from "@lorewalk/agents";
import { Replacement } from "@lorewalk/edits";
import { ResolveOptions } from "@lorewalk/agents";
import { Rule as Rule2 } from "@lorewalk/agents";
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

declare const BUILT_IN: ((Rule & {
    id: "broken-link";
}) | (Rule & {
    id: "budget-exceeded";
}) | (Rule & {
    id: "context-truncated";
}) | (Rule & {
    id: "dead-hook";
}) | (Rule & {
    id: "dead-permission";
}) | (Rule & {
    id: "dead-setting";
}) | (Rule & {
    id: "duplicate-load";
}) | (Rule & {
    id: "encoding";
}) | (Rule & {
    id: "file-too-large";
}) | (Rule & {
    id: "glob-matches-nothing";
}) | (Rule & {
    id: "import-cycle";
}) | (Rule & {
    id: "import-dropped";
}) | (Rule & {
    id: "import-eager";
}) | (Rule & {
    id: "import-keyword";
}) | (Rule & {
    id: "import-missing";
}) | (Rule & {
    id: "invisible-text";
}) | (Rule & {
    id: "mcp-config";
}) | (Rule & {
    id: "needs-new-version";
}) | (Rule & {
    id: "never-loaded";
}) | (Rule & {
    id: "parity";
}) | (Rule & {
    id: "personal-file-committed";
}) | (Rule & {
    id: "plugin-invalid";
}) | (Rule & {
    id: "repeated-text";
}) | (Rule & {
    id: "rule-frontmatter";
}) | (Rule & {
    id: "secret";
}) | (Rule & {
    id: "settings-invalid";
}) | (Rule & {
    id: "settings-not-inherited";
}) | (Rule & {
    id: "skill-budget";
}) | (Rule & {
    id: "skill-frontmatter";
}) | (Rule & {
    id: "skill-lost";
}) | (Rule & {
    id: "skill-misread";
}) | (Rule & {
    id: "stale-dependency";
}) | (Rule & {
    id: "stale-name";
}) | (Rule & {
    id: "stale-path";
}) | (Rule & {
    id: "stale-script";
}) | (Rule & {
    id: "stale-symbol";
}) | (Rule & {
    id: "stale-version";
}) | (Rule & {
    id: "twin-drift";
}) | (Rule & {
    id: "unclosed-fence";
}) | (Rule & {
    id: "wrong-name";
}) | (Rule & {
    id: "wrong-package-manager";
}))[];

interface CheckOptions extends RepositoryOptions {
    rules?: RuleLevels;
    overrides?: readonly {
        paths: readonly string[];
        rules: RuleLevels;
    }[];
    customRules?: readonly CustomRule[];
}

type CheckedFile = Pick<Document, "path" | "text" | "kind" | "folders">;

interface CheckedProject extends CheckedRepository {
    files: readonly CheckedFile[];
    starts: readonly AgentContext[];
}

type CheckedRepository = Pick<Repository, "root" | "agents" | "source" | "name" | "read">;

interface Claim<Q extends Dated = Dated> {
    texts?: readonly string[];
    question?(homeOf: HomeOf): Q | undefined;
    signs(answer: AnswerTo<Q> | undefined, homeOf: HomeOf): Signs;
}

type CustomReport = Pick<Report, "message"> & Partial<Omit<Report, "fix">> & {
    fix?: Pick<Extract<Fix, {
        kind: "edit";
    }>, "description" | "edits">;
};

type CustomRule = {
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

export interface ExpectedFinding extends Partial<Pick<Finding, "path" | "line" | "column" | "severity" | "subject">> {
    says?: string;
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

interface Finding extends Diagnostic {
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

type Fix = Edit & {
    description: string;
};

type HomeOf = (text: string) => string | null | undefined;

interface Input {
    path: string;
    text?: string;
}

export interface InvalidCase extends ValidCase {
    findings: readonly ExpectedFinding[];
    output?: Tree;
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
    readRule(agent: AgentId, path: string): Rule2 | undefined;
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

type Rule = RuleBase & ({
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

export interface RuleCases {
    valid?: readonly ValidCase[];
    invalid?: readonly InvalidCase[];
}

type RuleId = (typeof BUILT_IN)[number]["id"];

type RuleLevels = Partial<Record<RuleId | (string & {}), Severity | "off">>;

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

export interface TesterOptions {
    allProblems?: boolean;
}

export type Tree = Readonly<Record<string, string | Uint8Array | {
    link: string;
}>>;

export interface ValidCase {
    name: string;
    files: Tree;
    options?: Partial<Omit<CheckOptions, "root" | "source" | "files">>;
}

interface Written {
    written: string;
}

export declare function ruleTester(test: (name: string, run: () => void) => unknown, { allProblems }?: TesterOptions): (rule: CustomRule | RuleId, cases: RuleCases) => void;

export {};
