import type { Diagnostic } from "@lorewalk/core";
import type { MergedSettings } from "@lorewalk/merger";
import type { Place } from "../types.ts";

/** `flag` is the file given with `--settings`. */
export type SettingsScope = "user" | "project" | "local" | "flag" | "managed";

/** A settings file that is there and counts for nothing. */
export interface IgnoredSettings extends Place {
  cause: "void" | "not-in-start-folder" | "switched-off";
  /** Completes a sentence that starts with the file's name. */
  reason: string;
}

/** One of Claude Code's hooks, at the place where it is set. */
export interface ClaudeHook extends Place {
  scope: SettingsScope | "plugin";
  event: string;
  matcher?: string;
  type: string;
  /** The command, or the prompt, URL or tool of another type of hook. */
  command: string;
  /** With these, `command` is one program, and no shell is used. */
  args?: string[];
  /** A permission rule that the call must match too. */
  if?: string;
  /** In seconds. */
  timeout?: number;
  /** The variables that Claude Code adds for it. */
  env: Record<string, string>;
}

/** A key, permission rule or part of a hook that Claude Code accepts, and that does nothing. */
export interface UnusedSetting extends Place {
  kind: "hook" | "permission" | "setting";
  /** As it is written. */
  subject: string;
  /** Completes a sentence that starts with `subject`. */
  reason: string;
  remedy: string;
}

/** A plug-in that the settings enable. */
export interface ClaudePlugin {
  /** `name@marketplace`. */
  id: string;
  by: Place;
  root?: string;
  /** The folders and files that its skills, commands, sub-agents, styles, hooks and servers come from. */
  parts: string[];
  /** Why it adds nothing here. It completes a sentence that starts with its id. */
  reason?: string;
}

export interface ClaudeSettings extends MergedSettings {
  directory: string;
  /** Where its auto memory is kept. Unknown without a home. */
  memoryDirectory: string | undefined;
  /** A setting or a variable switches auto memory off. */
  memoryOff?: true;
  /** The files that count, weakest first. */
  layers: { scope: SettingsScope; path: string }[];
  ignored: IgnoredSettings[];
  plugins?: ClaudePlugin[];
  /** The hooks that will run. */
  hooks: ClaudeHook[];
  /** The hooks that a setting switches off, or that can never fire, and then with the `reason`. */
  disabledHooks: (ClaudeHook & { by: Place; reason?: string })[];
  /** What has no effect. Such keys and rules are left out of `settings`. */
  unused?: UnusedSetting[];
  diagnostics: Diagnostic[];
}
