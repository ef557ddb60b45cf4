import type { Severity } from "@lorewalk/core";

const rule = (severity: Severity, summary: string) => ({ severity, summary });

/** Each rule's usual severity. It reports a case that may well be intended as `info`. */
export const RULES = {
  "context-truncated": rule("error", "Text that an agent cuts."),
  "never-loaded": rule("warning", "A file that a served agent gets from no start folder."),
  "import-missing": rule("warning", "An import of a file that does not exist."),
  "import-cycle": rule("warning", "Files that import each other."),
  "import-dropped": rule("warning", "An import whose target exists, but which the agent refuses."),
  "import-eager": rule("warning", "Imports meant to be read on demand, which load at every start."),
  "rule-frontmatter": rule("warning", "A rule that always or never applies by mistake."),
  "glob-matches-nothing": rule("warning", "A rule's glob that matches no file."),
  "stale-path": rule("warning", "A path or link that no longer exists."),
  "stale-script": rule("warning", "A package script that no longer exists."),
  "settings-invalid": rule("error", "A settings file that is void, or stops its agent."),
  "settings-not-inherited": rule("warning", "Guards that stop when the agent starts in a package."),
  "broken-link": rule("error", "A link that dangles, or was checked out as text."),
  encoding: rule("error", "A file that is not UTF-8."),
  "wrong-name": rule("warning", "A file whose name is nearly one that an agent reads."),
  "duplicate-load": rule("warning", "Text that is sent twice."),
  "twin-drift": rule("warning", "Near-copies that have drifted apart."),
  "file-too-large": rule("warning", "A file of over 40,000 characters."),
  "budget-exceeded": rule("error", "A start that costs more than the configured tokens."),
  secret: rule("warning", "A key or password."),
  "invisible-text": rule("warning", "Unicode that a reviewer cannot see and a model can."),
  "personal-file-committed": rule("warning", "One person's file, tracked by git."),
} as const;

export type RuleId = keyof typeof RULES;
