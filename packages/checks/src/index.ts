export { applyBaseline, fingerprintOf, formatBaseline } from "./baseline.ts";
export { RULES, type RuleId } from "./catalog.ts";
export { type Change, planFixes } from "./fixes.ts";
export { NEAR_NAMES } from "./rules/wrong-name.ts";
export { type CheckReport, runChecks } from "./run.ts";
export type { CheckOptions, Edit, Finding, Fix, RuleLevels } from "./types.ts";
