import type { Comparison, Widening } from "@lorewalk/cost";
import type { AuditKind, SensitiveItem } from "../audit/index.ts";
import type { CheckOptions, CheckResult } from "../check/types.ts";

export type {
  ChangedLine,
  FileChange,
  Hunk,
  LostText,
  Reach,
  TokenChange,
  Widening,
} from "@lorewalk/cost";

export interface ReviewOptions
  extends Pick<
    CheckOptions,
    "agents" | "maxTokens" | "maxTotalTokens" | "maxWarnings" | "baseline"
  > {
  /** The change starts where `head` left this revision. `a..b` compares the two as they are. */
  base: string;
  /** Default: the working tree. */
  head?: string;
  /** Do not pass a change that adds or alters an item of one of these kinds. */
  failOn?: readonly AuditKind[];
}

export interface ReviewResult
  extends Comparison,
    Pick<CheckResult, "root" | "passed" | "counts" | "diagnostics"> {
  /** Commit ids. `head` is null for the working tree. */
  base: string;
  head: string | null;
  /** `attention` is for a sensitive item, a new warning or lost text. `failOn` changes only `passed`. */
  verdict: "fail" | "attention" | "pass";
  /** The items of `audit` that the change adds or alters, and the guards that it removes. */
  sensitive: SensitiveItem[];
  /** The same by the settings' keys, for those that are settings. */
  permissions: Widening[];
  /** The comment. */
  markdown: string;
}
