import { oncePer } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import { expandBraces } from "@lorewalk/syntax/glob";
import { gitignoreMatcher, splitGlobs } from "../engine/globs.ts";
import { keyLines, parseKeys, repair, scopedBy } from "../engine/rule.ts";
import { stringsOf } from "../engine/text.ts";
import type { Rule } from "../types.ts";
import { documentOf } from "./document.ts";

/** Without its trailing `/**`, `src/**` is `src`, which matches at any depth. */
function patternsOf(globs: readonly string[]): string[] {
  return (expandBraces(globs) ?? globs).map((glob) => glob.replace(/\/\*\*$/, "")).filter(Boolean);
}

export const isEverything = (globs: readonly string[]): boolean =>
  patternsOf(globs).every((pattern) => pattern === "**");

/** Only `paths` scopes a rule. If the YAML is beyond repair, the rule always loads. */
export const ruleOf = oncePerFile((bytes): Rule => {
  const yaml = documentOf(bytes).frontMatter ?? "";
  const first = parseKeys(yaml);
  const parsed = "keys" in first ? first : parseKeys(repair(yaml));
  const keys = keyLines(yaml);
  const recovered = "keys" in parsed;
  const broken = recovered ? first : parsed;
  const fault = "fault" in broken && { fault: { ...broken.fault, recovered } };
  const globs = recovered ? stringsOf(parsed.keys.paths).flatMap(splitGlobs) : [];
  if (isEverything(globs)) return { applies: "always", keys, ...fault };
  return { applies: "on-match", keys, ...scopedBy(globs, keys.paths), ...fault };
});

export const matcher = oncePer((globs: readonly string[]) => gitignoreMatcher(patternsOf(globs)));
