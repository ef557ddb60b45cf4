import type { RuleId } from "@lorewalk/checks";
import * as v from "valibot";
import { count, key, names } from "../config/fields.ts";

const level = v.optional(v.picklist(["error", "warning", "info", "off"]));

/** Spelled out, so that reading a configuration does not load the rules. */
const rules = v.strictObject({
  "context-truncated": level,
  "never-loaded": level,
  "import-missing": level,
  "import-cycle": level,
  "import-dropped": level,
  "import-eager": level,
  "rule-frontmatter": level,
  "glob-matches-nothing": level,
  "stale-path": level,
  "stale-script": level,
  "settings-invalid": level,
  "settings-not-inherited": level,
  "broken-link": level,
  encoding: level,
  "wrong-name": level,
  "duplicate-load": level,
  "twin-drift": level,
  "file-too-large": level,
  "budget-exceeded": level,
  secret: level,
  "invisible-text": level,
  "personal-file-committed": level,
} satisfies Record<RuleId, unknown>);

/** This folder's keys of lorewalk.config.json. */
export const checkKeys = {
  check: key(
    "What check reports, and when it fails.",
    v.strictObject({
      rules: key("A severity for each rule, or off.", rules),
      overrides: key(
        "Severities for the files that match globs from the root. A later item wins.",
        v.array(v.strictObject({ paths: names(), rules })),
      ),
      maxTokens: key("The token budget: the most that a start in any folder may load.", count(1)),
      maxWarnings: key("Fail when there are more warnings than this.", count()),
      baseline: key(
        "The file of accepted findings, from the root. Default: lorewalk.baseline.json.",
        v.pipe(v.string(), v.minLength(1)),
      ),
    }),
  ),
};
