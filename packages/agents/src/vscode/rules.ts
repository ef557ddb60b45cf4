import { oncePer } from "@lorewalk/core/internal";
import { oncePerFile } from "@lorewalk/source/internal";
import { globMatcher, type Matcher, splitGlobs } from "../engine/globs.ts";
import { scopedBy } from "../engine/rule.ts";
import { stringsOf } from "../engine/text.ts";
import { headOf, lenientKeys } from "../listing/head.ts";
import type { Rule } from "../types.ts";

const EVERYTHING = ["**", "**/*", "*"];

/** Its own YAML parser gives what it can of broken front matter. */
function ruleBy(key: string, unscoped: Rule["applies"]): (bytes: Uint8Array) => Rule {
  return oncePerFile((bytes) => {
    const head = headOf(bytes);
    const globs = stringsOf(lenientKeys(head)[key]).flatMap(splitGlobs);
    const { lines: keys } = head;
    if (globs.length === 0) return { applies: unscoped, keys };
    return globs.some((glob) => EVERYTHING.includes(glob))
      ? { applies: "always", keys, line: keys[key] }
      : { applies: "on-match", keys, ...scopedBy(globs, keys[key]) };
  });
}

export const ruleOf = ruleBy("applyTo", "on-request");

/** For a file in `.claude/rules`. */
export const borrowedRuleOf = ruleBy("paths", "always");

/** It tests the whole path, in any letter case, so a glob matches at any depth. */
export const matcher = oncePer((globs: readonly string[]): Matcher => {
  const tests = globs
    .filter((glob) => !glob.startsWith("./"))
    .map((glob) => (/^(?:\*\*)?\//.test(glob) ? glob : `**/${glob}`))
    .map((glob) => globMatcher(glob.toLowerCase(), { basic: true }));
  return (path) => tests.some((test) => test(path.toLowerCase()));
});
