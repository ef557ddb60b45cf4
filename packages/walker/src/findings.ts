import type { Diagnostic } from "@lorewalk/core";
import { addFolders, type FolderList, noFolders } from "./folder-list.ts";
import type { Scope } from "./ignore/scope.ts";
import type { PartialMatch } from "./patterns/names.ts";
import type { Folder } from "./types.ts";

/** A folder to visit, with all that it inherits. Plain data, so any thread can take it. */
export interface Task extends Folder {
  depth: number;
  scope: Scope | undefined;
  /** An ignore rule matches it, or a folder above it. */
  ignored: boolean;
  /** It is searched in its own right. If not, it is entered only for `partial`. */
  searched: boolean;
  /** The names that began above it, and go on in it. */
  partial: readonly PartialMatch[] | undefined;
  /** The key of its `GlobState`. */
  globs: string;
}

/** `task` under other rules. A spread would give it another shape to V8, and undo optimised code. */
export function inherit(task: Task, scope: Scope | undefined, ignored: boolean): Task {
  const { path, depth, searched, partial, globs } = task;
  return { path, depth, scope, ignored, searched, partial, globs };
}

/** A folder whose visit waits until the real tree is done: a link, or one that must be tracked. */
export interface Deferred {
  task: Task;
  link: boolean;
}

export interface Hit {
  entry: string;
  /** Its index in `names` and `globs`, taken as one list. */
  pattern: number;
  owner: string;
  /** An ignore rule matches it, or a folder above it. */
  ignored: boolean;
  /** An ignore rule matches the entry itself. */
  matched: boolean;
  /** It was asked for by its very name, so to be of the wrong type is a problem. */
  exact: boolean;
  /** If the listing gave it. A snapshot never holds one. */
  size: number | undefined;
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
  /** The rules of a repository that starts here. Empty if its `.git` is none. */
  repository?: string;
  /** It or its rules could not be read, so a snapshot cannot vouch for it. */
  volatile?: true;
  /** The key of the partial matches that it was entered for. */
  partial?: string;
  /** It was entered for nothing else. */
  partialOnly?: true;
}

/** With every field, so that all the notes of a walk have one shape to V8. */
export const blankNote = (path: string): Note => ({
  path,
  hits: undefined,
  problems: undefined,
  cut: undefined,
  ignoreFiles: undefined,
  repository: undefined,
  volatile: undefined,
  partial: undefined,
  partialOnly: undefined,
});

/** What some visits found, in no particular order. */
export interface Findings {
  folders: FolderList;
  /** `STAMP_SIZE` numbers for each folder, if the plan asks for them. */
  stamps: number[];
  notes: Note[];
  deferred: Deferred[];
}

export const noFindings = (): Findings => ({
  folders: noFolders(),
  stamps: [],
  notes: [],
  deferred: [],
});

export function addFindings(into: Findings, more: Findings): void {
  addFolders(into.folders, more.folders);
  into.stamps = into.stamps.concat(more.stamps);
  into.notes = into.notes.concat(more.notes);
  into.deferred = into.deferred.concat(more.deferred);
}

export const partialKey = (matches: readonly PartialMatch[]): string =>
  matches.map(({ step }) => step).join();
