import type { RuleId } from "../catalog.ts";
import type { Rule } from "../rule.ts";
import { brokenLink } from "./broken-link.ts";
import { budgetExceeded } from "./budget-exceeded.ts";
import { contextTruncated } from "./context-truncated.ts";
import { duplicateLoad } from "./duplicate-load.ts";
import { encoding } from "./encoding.ts";
import { fileTooLarge } from "./file-too-large.ts";
import { globMatchesNothing } from "./glob-matches-nothing.ts";
import { importCycle } from "./import-cycle.ts";
import { importDropped } from "./import-dropped.ts";
import { importEager } from "./import-eager.ts";
import { importMissing } from "./import-missing.ts";
import { invisibleText } from "./invisible-text.ts";
import { neverLoaded } from "./never-loaded.ts";
import { personalFileCommitted } from "./personal-file-committed.ts";
import { ruleFrontmatter } from "./rule-frontmatter.ts";
import { secret } from "./secret.ts";
import { settingsInvalid } from "./settings-invalid.ts";
import { settingsNotInherited } from "./settings-not-inherited.ts";
import { stalePath } from "./stale-path.ts";
import { staleScript } from "./stale-script.ts";
import { twinDrift } from "./twin-drift.ts";
import { wrongName } from "./wrong-name.ts";

export const CHECKS: Record<RuleId, Rule> = {
  "context-truncated": contextTruncated,
  "never-loaded": neverLoaded,
  "import-missing": importMissing,
  "import-cycle": importCycle,
  "import-dropped": importDropped,
  "import-eager": importEager,
  "rule-frontmatter": ruleFrontmatter,
  "glob-matches-nothing": globMatchesNothing,
  "stale-path": stalePath,
  "stale-script": staleScript,
  "settings-invalid": settingsInvalid,
  "settings-not-inherited": settingsNotInherited,
  "broken-link": brokenLink,
  encoding,
  "wrong-name": wrongName,
  "duplicate-load": duplicateLoad,
  "twin-drift": twinDrift,
  "file-too-large": fileTooLarge,
  "budget-exceeded": budgetExceeded,
  secret,
  "invisible-text": invisibleText,
  "personal-file-committed": personalFileCommitted,
};
