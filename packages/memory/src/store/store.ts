import { join } from "node:path";
import { type Diagnostic, redactSecrets, type Severity } from "@lorewalk/core";
import type { Environment } from "@lorewalk/repo-root";
import { MemoryError } from "../errors.ts";
import { MEMORY_LIMITS, type MemoryLimits } from "../limits.ts";
import type { MemoryLocation } from "../location.ts";
import { Backup } from "./backup.ts";
import { Folder } from "./folder.ts";
import type { Lock } from "./lock.ts";

/** A shell command that reads a prompt on stdin and prints the answer. */
export interface ModelCommand {
  command: string;
  cwd?: string;
  env?: Environment;
  /** Default: 15 for recall, which a prompt waits for, and 45 otherwise. */
  timeoutSeconds?: number;
  /** Ends a running command, and the call. Ctrl-C reaches the command in no other way. */
  signal?: AbortSignal;
}

export interface MemoryOptions extends MemoryLocation {
  limits?: Partial<MemoryLimits>;
  model?: ModelCommand;
  /** For git, which `consolidate` asks for the names of tracked files. */
  env?: Environment;
  now?: () => Date;
}

/** What the steps of one call share: the folders, the limits, and what they have to report. */
export class Store {
  readonly options: MemoryOptions;
  readonly limits: MemoryLimits;
  readonly folder: Folder;
  /** State, sessions and the like. They stay out of Claude's folder. */
  readonly records: Folder;
  readonly backup: Backup;
  readonly diagnostics: Diagnostic[] = [];
  /** How many secrets this call has redacted. */
  redactions = 0;
  /** The texts that this call has replaced, to update the index by where no backup can be kept. */
  readonly replaced = new Map<string, string>();
  lock: Lock | undefined;

  constructor(options: MemoryOptions) {
    const { directory, base = directory, backup } = options;
    this.options = options;
    const given = Object.entries(options.limits ?? {}).filter(([, value]) => value !== undefined);
    this.limits = { ...MEMORY_LIMITS, ...Object.fromEntries(given) };
    this.folder = new Folder(directory, base);
    const copies = backup ? new Folder(backup) : new Folder(join(directory, ".backup"), base);
    this.backup = new Backup(copies, this.limits.versions);
    this.records = this.isAgents
      ? new Folder(copies.pathOf("records"), backup ?? base)
      : this.folder;
  }

  get isAgents(): boolean {
    return this.options.layout === "agent";
  }

  get isLocked(): boolean {
    return this.lock !== undefined;
  }

  now(): Date {
    return this.options.now?.() ?? new Date();
  }

  report(severity: Severity, rule: string, path: string, message: string, hint?: string): void {
    this.diagnostics.push({ rule, severity, path, message, ...(hint && { hint }) });
  }

  warn(rule: string, path: string, message: string, hint?: string): void {
    this.report("warning", rule, path, message, hint);
  }

  /** Takes the secrets out of `text`, and tells the user. `what` names the text for them. */
  redact(text: string, what: string, path = this.folder.path): string {
    const { text: clean, secrets } = redactSecrets(text);
    if (secrets.length === 0) return text;
    this.redactions += secrets.length;
    const kinds = [...new Set(secrets.map(({ kind }) => kind))].join(", ");
    const count = secrets.length === 1 ? "1 secret was" : `${secrets.length} secrets were`;
    this.warn("secret-redacted", path, `${count} redacted from ${what}: ${kinds}.`);
    return clean;
  }

  /** Every write but the backup's own goes through here, after its text has been redacted. */
  write(folder: Folder, file: string, data: string | Uint8Array): void {
    this.#holdOn();
    folder.write(file, data);
  }

  remove(folder: Folder, file: string): void {
    this.#holdOn();
    folder.remove(file);
  }

  #holdOn(): void {
    if (!this.lock) throw new MemoryError("The store was about to be changed without its lock.");
    this.lock.refresh();
  }
}
