// What lorewalk's own packages share. It may change in any release.

export { editOf } from "./changes.ts";
export type { Veto } from "./job.ts";
export { type Draft, obstaclesFor, SyncPlanner } from "./plan.ts";
export { type Problem, VETO_STEPS, vetoesFor } from "./vetoes.ts";
