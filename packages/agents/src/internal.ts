// What lorewalk's own packages share. It may change in any release.

export { type SettingValue, settingLine, settingRows } from "./claude/setting-rows.ts";
export { copiedBody } from "./copy.ts";
export type { Agent } from "./engine/agent.ts";
export type { KeyPath } from "./engine/config-file.ts";
export { type ParsedConfig, parseJsonConfig, valueAt } from "./engine/config-file.ts";
export { filesBelow } from "./engine/folders.ts";
export { globMatcher } from "./engine/globs.ts";
export { mask } from "./engine/mask.ts";
export type { ProjectSettings, Protections, Selector } from "./engine/settings.ts";
export { stringsOf } from "./engine/text.ts";
export type { Unused } from "./engine/unused.ts";
export { isNotes } from "./listing/list.ts";
export { readMark, withMark, withoutMark } from "./mark.ts";
export { isOlder, type OlderBehaviour, olderBehaviours, type Piece, piecesOf } from "./older.ts";
export { parseSettings } from "./parse-settings.ts";
export {
  PLUGIN_PARTS,
  type Plugin,
  type PluginPart,
  partPaths,
  pluginFolderOf,
  pluginsIn,
} from "./plugin-layout.ts";
export { borrowedHooksOffBy, disabledHooksOf, openRun, startSession } from "./registry.ts";
export { ignoredScope, ruleFrontMatter, rulesFolderOf } from "./rule-files.ts";
export { strippedLines } from "./stripped.ts";
export {
  agentsInUse,
  isFixtureFolder,
  type PlanOptions,
  planSurvey,
  runSurvey,
  type Survey,
  type SurveyPlan,
} from "./survey/survey.ts";
export { type AgentView, type SurveyedFile, Surveyor } from "./survey/surveyor.ts";
export { explainWith, fileExplainer } from "./why/explain.ts";
