// What lorewalk's own packages share. It may change in any release.

export { type Audited, auditOf, openAudit, unknownOf } from "./audit/audit.ts";
export { sensitiveIn } from "./audit/compare.ts";
export { FileIndex } from "./file-index.ts";
export { History, type Known } from "./history/history.ts";
export { Log } from "./history/log.ts";
export type { InventoryFile } from "./inventory/types.ts";
export { MAX_FILE_CHARACTERS } from "./rules/file-too-large.ts";
export { checkWith } from "./run.ts";
export { findingsSince, worstFirst } from "./since.ts";
export type { Suspect } from "./stale/claim.ts";
export { provenByChange, settle, withoutHistory } from "./stale/settle.ts";
export { SourceSearch, type WorkingTree } from "./stale/source-search.ts";
export { mayHoldNames } from "./stale/source-text.ts";
