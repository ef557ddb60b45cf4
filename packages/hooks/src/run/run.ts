import type { Diagnostic } from "@lorewalk/core";
import type { EngineOptions, Hook, HookContext, HooksConfig } from "../types.ts";
import type { Places } from "./places.ts";

/** What the filters and actions of one evaluation share. */
export interface Run {
  context: HookContext;
  workspaceRoot: string;
  defaults: NonNullable<HooksConfig["defaults"]>;
  options: EngineOptions;
  /** Whether the hook's file may run code and touch any file. */
  isAllowed(hook: Hook): Promise<boolean>;
  /** The files and folders that the event is about. */
  places(): Places;
  /** The checkout inside the workspace that the hook belongs to, and is limited to. */
  checkoutOf(hook: Hook): string | undefined;
  /** Whether `pattern` is found in any of `subjects`. Throws a SyntaxError for a bad pattern. */
  test(pattern: string, subjects: readonly string[], flags?: string): boolean | "timeout";
  /** Those of `subjects` in which it is found. */
  filter(pattern: string, subjects: readonly string[]): Set<string> | "timeout";
  /** How many characters of files have been injected. */
  injected: number;
  diagnostics: Diagnostic[];
}

/** What an action returns in place of a result when its file is not allowed. */
export interface Skipped {
  /** What it would have done, such as `run "guard.sh"`. */
  skipped: string;
}

export const ALLOW_HINT = "Read the file, then run lorewalk hooks allow.";
