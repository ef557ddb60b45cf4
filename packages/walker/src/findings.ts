import type { Diagnostic } from "@lorewalk/core";
import type { Scope } from "./ignore/scope.ts";
import type { Trail } from "./names.ts";
import type { Folder } from "./types.ts";

/** A folder to visit, with all that it inherits. Plain data, so any thread can take it. */
export interface Task extends Folder {
  depth: number;
  scope: Scope | undefined;
  /** An ignore rule matches it, or a folder above it. */
  ignored: boolean;
  /** It is searched in its own right. If not, it is entered only to follow `trails`. */
  searched: boolean;
  trails: readonly Trail[] | undefined;
}

/** A folder whose visit waits until the real tree is done: a link, or one that must be tracked. */
export interface Deferred {
  task: Task;
  link: boolean;
}

export interface Hit {
  entry: string;
  /** Its index in `names`. */
  name: number;
  owner: string;
  ignored: boolean;
}

/** What one folder held. Most folders hold nothing of note, and get none. */
export interface Note {
  path: string;
  hits?: Hit[];
  problems?: Diagnostic[];
  /** The depth limit kept a subfolder out. */
  cut?: true;
  /** The text of each ignore file here. */
  ignoreFiles?: Record<string, string>;
  /** The rules of a repository that starts here. */
  repository?: string;
  /** Its result rests on more than its own entries, so a snapshot cannot vouch for it. */
  volatile?: true;
  /** It was entered to follow these trails. */
  trails?: string;
  /** It was entered for nothing else. */
  trailsOnly?: true;
}

/** What some visits found, in no particular order. */
export interface Findings {
  folders: string[];
  /** `STAMP_SIZE` numbers for each folder, if the plan asks for them. */
  stamps: number[];
  notes: Note[];
  deferred: Deferred[];
}

export const noFindings = (): Findings => ({ folders: [], stamps: [], notes: [], deferred: [] });

export function addFindings(into: Findings, more: Findings): void {
  into.folders = into.folders.concat(more.folders);
  into.stamps = into.stamps.concat(more.stamps);
  into.notes = into.notes.concat(more.notes);
  into.deferred = into.deferred.concat(more.deferred);
}

export const trailsKey = (trails: readonly Trail[]): string =>
  trails.map(({ name, segment }) => `${name}:${segment}`).join();
