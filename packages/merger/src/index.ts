export {
  assemblePrompt,
  type Prompt,
  type PromptBlock,
  type PromptPart,
  type PromptSectionName,
  type PromptSections,
} from "./prompt.ts";
export {
  type MergedSettings,
  mergeSettings,
  type OverriddenSetting,
  type SettingsLayer,
} from "./settings.ts";
