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

export const SYNC_TALLY_NOTE =
  "Files count once for each start folder, and rules once. Launch is at the root.";

/** Gaps with one cause are shown once, by their first. */
export const gapCause = ({ kind, cause, reason }: SyncGap): string =>
  `${kind} ${cause} ${cause === "other" ? reason : ""}`;
