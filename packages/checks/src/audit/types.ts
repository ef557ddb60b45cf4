import type { AgentId } from "@lorewalk/agents";
import type { AuditKind } from "@lorewalk/agents/manifests";

/** One thing that opening a repository lets an agent do. No field holds a secret. */
export interface AuditItem {
  kind: AuditKind;
  path: string;
  line: number;
  agents: AgentId[];
  /** `label`, `note` and `value` as one line. */
  detail: string;
  /** What it is, such as "PreToolUse hook", or else the setting's key. */
  label: string;
  /** When it runs, or what it does. */
  note?: string;
  value: string;
  /** The repository's scripts that it runs. */
  scripts?: string[];
  /** The folder of the plug-in that it is a part of. It counts only where that is enabled. */
  plugin?: string;
  risks?: Risk[];
}

export interface Risk {
  kind: "download-to-shell" | "encoded-command" | "unpinned-package";
  /** Such as "runs the unpinned package left-pad". */
  message: string;
  /** The script that holds it, if the command itself does not. */
  path?: string;
}

/** A file that is not understood. */
export interface UnknownFile {
  path: string;
  /** Completes a sentence that starts with the file's name. */
  reason: string;
  /** It lies where agents run things. */
  mayRun: boolean;
}

/** An item that a change adds or alters. A guard that it removes is one that `silences`. */
export interface SensitiveItem extends AuditItem {
  change: "added" | "changed" | "removed";
}
