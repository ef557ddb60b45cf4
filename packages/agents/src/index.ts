export { resolveSettings, type SettingsOptions } from "./claude/settings.ts";
export type * from "./claude/settings-types.ts";
export { folderServedBy } from "./engine/names.ts";
export {
  AGENTS,
  agentInfo,
  readRule,
  resolveContext,
  ruleMatcher,
  servedAgents,
} from "./registry.ts";
export type * from "./types.ts";
export { type ExplainOptions, explainFile } from "./why.ts";
