import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "@lorewalk/core/internal";
import type { Row } from "@lorewalk/transcript";
import type { Entry, Environment } from "../types.ts";
import type { Thread } from "./thread.ts";

/** What a log says of its session as a whole. A reader fills it in as it goes. */
export interface LogHead {
  id?: string;
  version?: string;
  directory?: string;
  /** The commit or branch that was checked out. */
  revision?: string;
}

export interface LogSearch {
  home: string | undefined;
  env: Environment;
  /** The checkouts of one repository. */
  roots: readonly string[];
}

/** Takes one row, and says whether it is of a known kind. */
export type RowReader = (row: Row) => boolean;

/** How one agent logs its sessions. */
export interface LogFormat {
  /** The logs that may be of sessions in those checkouts. None is opened. */
  find(search: LogSearch): string[];
  /** Whether only this agent writes such a row. */
  recognises(row: Row): boolean;
  /** `aside` gives the thread of a sub-agent whose rows stand in the same log. */
  reader(log: {
    path: string;
    head: LogHead;
    thread: Thread;
    aside(id: string): Thread;
  }): RowReader;
  /** The logs of a session's sub-agents. */
  subagentsOf?(path: string): { path: string; name: string }[];
  /** Whether its log would show this entry of the launch. By default it shows all. */
  shows?(entry: Entry): boolean;
  /** The worktree of its own making that a folder is in. That may be gone by now. */
  worktreeOf?(directory: string): string | undefined;
}

/** The paths in `folder` whose names match. A folder that is not there has none. */
export function pathsIn(folder: string | undefined, name = /./): string[] {
  try {
    const names = folder ? readdirSync(folder) : [];
    return names.filter((one) => name.test(one)).map((one) => join(folder as string, one));
  } catch (error) {
    if (/^ENO(?:ENT|TDIR)$/.test((error as NodeJS.ErrnoException).code ?? "")) return [];
    throw error;
  }
}

export const textIn = (value: unknown): string | undefined =>
  typeof value === "string" ? value : undefined;

export const recordIn = (value: unknown): Row => (isRecord(value) ? value : {});

export const recordsIn = (value: unknown): Row[] =>
  Array.isArray(value) ? value.filter(isRecord) : [];
