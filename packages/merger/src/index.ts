export {
  type Document,
  type MergeDocumentsOptions,
  type MergedDocument,
  mergeDocuments,
  type Piece,
} from "./documents.ts";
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
