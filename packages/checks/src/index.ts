import { catalogOf } from "@lorewalk/agents/manifests";

export type { AuditItem, Risk, SensitiveItem, UnknownFile } from "./audit/types.ts";
export { applyBaseline, fingerprintOf, formatBaseline } from "./baseline.ts";
export {
  type CheckedFile,
  type CheckedProject,
  type CheckedRepository,
  type CustomReport,
  type CustomRule,
  defineRule,
} from "./custom.ts";
export type { Finding, Fix } from "./finding.ts";
export { type Change, planFixes } from "./fixes.ts";
export type { CheckOptions, RuleLevels } from "./options.ts";
export { RULES, type RuleId } from "./rules/index.ts";
export { type CheckReport, runChecks } from "./run.ts";

/** What to search for besides the agents' own names, as the walker's `names`. */
export const NEAR_NAMES: readonly string[] = catalogOf().nearNames;
