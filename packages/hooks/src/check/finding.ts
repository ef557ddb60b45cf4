import type { Severity } from "@lorewalk/core";
import type { FieldPath } from "../load/validate.ts";
import type { Hook } from "../types.ts";

export interface Finding {
  rule: string;
  severity: Severity;
  /** From the hook, or from the file for a rule about the file. */
  field: FieldPath;
  message: string;
  hint?: string | undefined;
}

export interface Surroundings {
  workspaceRoot: string;
  /** Whether some guard of the workspace gives sub-agents the same protection as `hook`. */
  guardsSubAgents(hook: Hook): boolean;
}

export type HookRule = (hook: Hook, surroundings: Surroundings) => Finding[];

const finding =
  (severity: Severity) =>
  (rule: string, field: FieldPath, message: string, hint?: string): Finding => ({
    rule,
    severity,
    field,
    message,
    hint,
  });

/** The hook does not do what it says. */
export const error = finding("error");
/** The hook may do less than its author thinks. */
export const warning = finding("warning");

export const didYouMean = (meant: string | undefined): string | undefined =>
  meant && `Did you mean "${meant}"?`;
