// What lorewalk's own packages share. It may change in any release.

export { SyncPlanner } from "./plan.ts";
export type { Checker } from "./vetoes.ts";
