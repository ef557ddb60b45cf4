interface ConfigContext {
    home: string | undefined;
    env: Environment;
}

export type Environment = Readonly<Record<string, string | undefined>>;

export interface FoundRoot {
    root: string;
    marker: string;
}

export interface NoRepository {
    kind: "none";
    root: undefined;
    reason: string;
}

type Place = Pick<Repository, "gitDir" | "commonDir"> & {
    root?: string | undefined;
};

export interface Repository {
    kind: "checkout" | "worktree" | "submodule" | "bare";
    root: string | undefined;
    gitDir: string;
    commonDir: string;
    mainRoot: string | undefined;
}

export type RepositoryLookup = Repository | NoRepository;

export declare const findProjectRoot: (dir: string) => FoundRoot | undefined;

export declare function findRepository(path: string, { env }?: {
    env?: Environment;
}): RepositoryLookup;

export declare function findUp(names: string | readonly string[], dir: string, options?: {
    stopAt?: string;
}): string[];

export declare const findWorkspaceRoot: (dir: string) => FoundRoot | undefined;

export declare function gitBoolean(value: string | undefined): boolean;

export declare function readGitConfig(repository: Place | undefined, context: ConfigContext): ReadonlyMap<string, string>;

export {};
