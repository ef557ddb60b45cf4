// What lorewalk's own packages share. It may change in any release.

export type { Veto } from "./job.ts";
export { type Draft, SyncPlanner } from "./plan.ts";
export { type Problem, VETO_STEPS, vetoesFor } from "./vetoes.ts";
