export { applySync } from "./changes.ts";
export { planSync } from "./plan.ts";
export type * from "./types.ts";
