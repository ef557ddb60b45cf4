import type { AgentId, ResolveOptions } from "@lorewalk/agents";
import type { Diagnostic, Severity } from "@lorewalk/core";
import type { GitView } from "@lorewalk/walker";
import type { RuleId } from "./catalog.ts";

/** Replaces text within one line. */
export interface Edit {
  line: number;
  column: number;
  remove: string;
  insert: string;
}

/** A change that is safe to make unasked. */
export type Fix = { path: string; description: string } & (
  | { kind: "link"; target: string }
  | { kind: "create"; text: string }
  | { kind: "edit"; edits: Edit[] }
);

export interface Finding extends Diagnostic {
  /** What it is about, in words that stay the same when lines move. A baseline goes by this. */
  subject?: string;
  /** The agents that it affects. */
  agents?: AgentId[];
  fix?: Fix;
}

export type RuleLevels = Partial<Record<RuleId, Severity | "off">>;

/** All paths are absolute. */
export interface CheckOptions extends Pick<ResolveOptions, "source" | "home" | "env"> {
  /** The repository's root, by its real path. */
  root: string;
  /** Findings in the repository's other folders are left out. Default: `root`. */
  dir?: string;
  /** The instruction, rule and settings files, and those that match `NEAR_NAMES`. */
  files: readonly string[];
  /** Default: the agents whose own files are among `files`. */
  agents?: readonly AgentId[];
  /** Without it, nothing counts as ignored or tracked. */
  git?: Pick<GitView, "isIgnored" | "isTracked">;
  /** Every file, from `root` and with `/`, if there is a faster way than listing `source`. */
  listFiles?: () => readonly string[] | undefined;
  /** The most tokens that a start may cost. */
  maxTokens?: number;
  rules?: RuleLevels;
  /** Levels for the files that match globs, from `root`. A later item wins. */
  overrides?: readonly { paths: readonly string[]; rules: RuleLevels }[];
}
