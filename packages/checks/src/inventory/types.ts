import type { AgentId, Place } from "@lorewalk/agents";
import type { AuditKind, FileKind } from "@lorewalk/agents/manifests";

/** A file that an agent reads or runs, or a link on the way to one. */
export interface InventoryFile {
  /** Where it really is. */
  path: string;
  /** The path under which an agent finds it, which decides how it is read. */
  foundAs: string;
  kind: FileKind | "import";
  /** None for lorewalk's own files. */
  agents: AgentId[];
  /** The folder whose sessions it concerns. */
  folder: string;
  isLink?: true;
  /** The setting, skill or script that brings it in. */
  by?: Place;
  /** The folder of the plug-in that it is a part of. */
  plugin?: string;
  /** For a script that needs no setting to run: when it does. */
  runs?: string;
  /** Why it is not understood. It completes a sentence that starts with the file's name. */
  problem?: string;
  /** It is not understood, and lies where agents run things. */
  mayRun?: true;
}

/** One thing that a file makes an agent do. Nothing in it is masked yet. */
export interface Effect {
  kind: AuditKind | "guards";
  /** What it is, such as "PreToolUse hook", or else the setting's key. */
  label: string;
  /** When it runs, or what it does. */
  note?: string;
  /** The setting's keys, joined by dots. */
  key: string;
  value: string;
  line(): number;
  /** All that decides what it does, where `value` shows only a part. */
  identity?: string;
  /** Limits, of which a smaller one is no change for the worse. */
  amounts?: number[];
  /** Text that may name files which it runs or reads, where that is not just `value`. */
  names?: string;
  /** `value` is no command line. */
  isProse?: true;
}

/** A script that an effect runs, or the part of a file that it does. */
export interface Input {
  path: string;
  text?: string;
}

/** What a command leads to. */
export interface Named {
  /** Scripts, which are followed in turn, and other files. */
  files: string[];
  /** The tasks of a manifest. */
  parts: Input[];
  /** Files that count whole, and are not followed. */
  taskFiles: string[];
  /** There was more than could be followed. */
  isCut?: boolean;
}

export interface Inventory {
  /** By path. */
  files: InventoryFile[];
  /** `named` are all the files that its command names, be they scripts or not. */
  effects: { file: InventoryFile; effect: Effect; inputs: Input[]; named: readonly string[] }[];
}
