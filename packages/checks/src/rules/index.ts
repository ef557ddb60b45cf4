import type { Severity } from "@lorewalk/core";
import { brokenLink } from "./broken-link.ts";
import { budgetExceeded } from "./budget-exceeded.ts";
import { contextTruncated } from "./context-truncated.ts";
import { deadHook } from "./dead-hook.ts";
import { deadPermission } from "./dead-permission.ts";
import { deadSetting } from "./dead-setting.ts";
import { duplicateLoad } from "./duplicate-load.ts";
import { encoding } from "./encoding.ts";
import { fileTooLarge } from "./file-too-large.ts";
import { globMatchesNothing } from "./glob-matches-nothing.ts";
import { importCycle } from "./import-cycle.ts";
import { importDropped } from "./import-dropped.ts";
import { importEager } from "./import-eager.ts";
import { importKeyword } from "./import-keyword.ts";
import { importMissing } from "./import-missing.ts";
import { invisibleText } from "./invisible-text.ts";
import { mcpConfig } from "./mcp-config.ts";
import { needsNewVersion } from "./needs-new-version.ts";
import { neverLoaded } from "./never-loaded.ts";
import { parity } from "./parity.ts";
import { personalFileCommitted } from "./personal-file-committed.ts";
import { pluginInvalid } from "./plugin-invalid.ts";
import { repeatedText } from "./repeated-text.ts";
import { ruleFrontmatter } from "./rule-frontmatter.ts";
import { secret } from "./secret.ts";
import { settingsInvalid } from "./settings-invalid.ts";
import { settingsNotInherited } from "./settings-not-inherited.ts";
import { skillBudget } from "./skill-budget.ts";
import { skillFrontmatter } from "./skill-frontmatter.ts";
import { skillLost } from "./skill-lost.ts";
import { skillMisread } from "./skill-misread.ts";
import { staleDependency } from "./stale-dependency.ts";
import { staleName } from "./stale-name.ts";
import { stalePath } from "./stale-path.ts";
import { staleScript } from "./stale-script.ts";
import { staleSymbol } from "./stale-symbol.ts";
import { staleVersion } from "./stale-version.ts";
import { twinDrift } from "./twin-drift.ts";
import { unclosedFence } from "./unclosed-fence.ts";
import { wrongName } from "./wrong-name.ts";
import { wrongPackageManager } from "./wrong-package-manager.ts";

/** The one list of rules. Findings on one line come in this order. */
export const BUILT_IN = [
  contextTruncated,
  neverLoaded,
  parity,
  importMissing,
  importCycle,
  importDropped,
  importEager,
  importKeyword,
  needsNewVersion,
  ruleFrontmatter,
  globMatchesNothing,
  stalePath,
  staleScript,
  staleSymbol,
  staleName,
  staleVersion,
  staleDependency,
  wrongPackageManager,
  unclosedFence,
  settingsInvalid,
  settingsNotInherited,
  deadHook,
  deadPermission,
  deadSetting,
  brokenLink,
  encoding,
  wrongName,
  duplicateLoad,
  repeatedText,
  twinDrift,
  fileTooLarge,
  budgetExceeded,
  secret,
  invisibleText,
  personalFileCommitted,
  skillLost,
  skillMisread,
  skillFrontmatter,
  skillBudget,
  mcpConfig,
  pluginInvalid,
];

export type RuleId = (typeof BUILT_IN)[number]["id"];

/** Each rule's usual severity. It reports a case that may well be intended as `info`. */
export const RULES = Object.fromEntries(
  BUILT_IN.map(({ id, severity, summary }) => [id, { severity, summary }]),
) as Readonly<Record<RuleId, { severity: Severity; summary: string }>>;
