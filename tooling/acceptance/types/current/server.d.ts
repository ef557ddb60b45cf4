import { Readable } from "node:stream";
import { WorkspaceOptions } from "@lorewalk/workspace";
import { Writable } from "node:stream";

export interface CommonOptions extends Pick<WorkspaceOptions, "home" | "env" | "plugins"> {
    dir: string;
    withPrivate?: boolean;
    version?: string;
}

export interface RunningServer {
    url: string;
    port: number;
    close(): Promise<void>;
}

export interface ServerOptions extends CommonOptions {
    host?: string;
    port?: number;
    token?: string;
    allowedHosts?: readonly string[];
    maxWatches?: number;
    onNotice?(message: string): void;
}

export declare const isReport: (text: string) => boolean;

export declare function renderReport(options: Omit<CommonOptions, "withPrivate">): Promise<string>;

export declare function serveMcp(options: CommonOptions & {
    input: Readable;
    output: Writable;
    signal?: AbortSignal;
}): Promise<void>;

export declare function startServer(options: ServerOptions): Promise<RunningServer>;

export {};
