import type { AuditKind } from "@lorewalk/agents/manifests";
import type { AuditItem, Risk, SensitiveItem, UnknownFile } from "@lorewalk/checks";
import type { Diagnostic } from "@lorewalk/core";

export type { AuditItem, AuditKind, Risk, SensitiveItem, UnknownFile };

export interface AuditOptions {
  /** Only what concerns a session in this folder, or below it. */
  dir?: string;
  /** Also the ignored files, such as your own local settings. */
  withPrivate?: boolean;
}

export interface AuditResult {
  root: string;
  /** By kind, then by file and line. */
  items: AuditItem[];
  unknown: UnknownFile[];
  /** How many files were read. */
  files: number;
  /** The name of each agent of `items`, by its id. */
  agentNames: Record<string, string>;
  diagnostics: Diagnostic[];
}
