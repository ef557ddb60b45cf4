export type FileKind = keyof typeof TABLE;

export declare const KINDS: Readonly<Record<FileKind, KindTraits>>;

export interface KindTraits {
    noun: string;
    heading?: string;
    sent: "whole" | "entry" | "on-request" | "nothing";
    isData?: boolean;
    isListed?: boolean;
    isOnDemand?: boolean;
    canRun?: boolean;
    keys?: Readonly<Record<string, string>>;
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

export declare const isOnDemand: (file: {
    kind: string;
}) => boolean;

export declare const isSentWhole: (file: {
    kind: string;
}) => boolean;

export declare const kindsWith: (test: (traits: KindTraits) => unknown) => FileKind[];

export declare const traitsOf: ({ kind }: {
    kind: string;
}) => Partial<KindTraits>;

export {};
