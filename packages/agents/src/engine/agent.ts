import type { LogFormat } from "../logs/format.ts";
import type { Manifest } from "../manifest.ts";
import type { OlderBehaviour } from "../older.ts";
import type { Sharing } from "../sharing.ts";
import type { RuleDialect } from "./rule.ts";
import type { Run } from "./run.ts";
import type { SettingsRules } from "./settings.ts";

/** A file that the agent reads after launch. */
export interface Read {
  path: string;
  /** `any` is an imagined file in the folder of `path`, which exists and matches every glob. */
  kind: "file" | "directory" | "missing" | "any";
}

export interface Agent extends Manifest {
  /** How it reads a rule's front matter, if it has rules. */
  rules?: RuleDialect;
  settings?: SettingsRules;
  sharing?: Sharing;
  /** What its older versions did otherwise. */
  older?: readonly OlderBehaviour[];
  /** Loads the reader of its session logs. */
  logs?(): Promise<LogFormat>;
  /** The settings file that switches off the hooks which it takes from another agent's files. */
  borrowedHooksOffBy?(run: Run): string | undefined;
  /** Sends what loads at launch, and returns what to do on each read. */
  start(run: Run): (read: Read) => void;
}
