// What lorewalk's own packages share. It may change in any release.

export { type Audited, auditOf, openAudit, unknownOf } from "./audit/audit.ts";
export { sensitiveIn } from "./audit/compare.ts";
export { History } from "./history/history.ts";
export { Log } from "./history/log.ts";
export type { Suspect } from "./history/question.ts";
export { withHistory, withoutHistory } from "./history/settle.ts";
export type { InventoryFile } from "./inventory/types.ts";
export { checkWith } from "./run.ts";
export { findingsSince, worstFirst } from "./since.ts";
