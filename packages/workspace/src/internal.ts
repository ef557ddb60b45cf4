// What lorewalk's own apps share. It may change in any release.

export { WORTH_SPLITTING } from "./split/worth.ts";
export { gapCause, SYNC_TALLY, SYNC_TALLY_NOTE, SYNC_VERBS } from "./sync/wording.ts";
export { Tracker } from "./watch/tracker.ts";
export { type Changed, Changes, WarmWorkspace } from "./watch/warm-workspace.ts";
