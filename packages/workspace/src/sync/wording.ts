/* How a plan is told, in the terminal and on the page alike. */
import type { SyncChange, SyncGap, SyncTally } from "@lorewalk/sync";

export const SYNC_VERBS: Record<SyncChange["action"], string> = {
  link: "link",
  import: "import",
  translate: "rule",
  set: "setting",
  remove: "remove",
};

export const SYNC_TALLY: readonly [key: keyof SyncTally, title: string][] = [
  ["received", "Received"],
  ["missed", "Missed"],
  ["launchTokens", "Tokens at launch"],
  ["duplicatedTokens", "Duplicated tokens"],
];

/** Gaps with one cause are shown once, by their first. */
export const gapCause = ({ kind, cause, reason }: SyncGap): string =>
  `${kind} ${cause} ${cause === "other" ? reason : ""}`;
